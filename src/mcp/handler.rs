//! Passes MCP's requests to the site's runtime.

use std::sync::Arc;

use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation,
    ListToolsResult, PaginatedRequestParams, ServerCapabilities, ServerConfig,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::Result;
use crate::quickjs::{Pool, Source};
use crate::wire::FailureReply;

#[derive(Clone)]
pub struct Handler {
    pool: Arc<Pool>,
    instructions: Arc<str>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Response<T> {
    Result(T),
    Error(ErrorData),
}

impl Handler {
    pub fn new(source: Source) -> Self {
        let site = source.deployed().map_or("one website".into(), |site| site.root.to_string());
        let instructions = format!(
            "These tools give what is published on {site}. No page is open, so name the one to read."
        );
        Self { pool: Arc::new(Pool::new(source)), instructions: instructions.into() }
    }

    /// Opens the site ahead of the first request.
    pub async fn warm(&self) -> Result<()> {
        self.pool.warm().await
    }

    /// `Err` says why the site's runtime gave no response.
    async fn ask<T: DeserializeOwned>(
        &self,
        method: &'static str,
        request: Value,
        context: &RequestContext<RoleServer>,
    ) -> Result<Response<T>, String> {
        let answer = context.ct.run_until_cancelled(self.pool.ask(method, request)).await;
        let answer = answer.ok_or("The call was cancelled.")?.map_err(|error| {
            let parts = error.diagnostics.into_iter().flat_map(|it| [Some(it.message), it.help]);
            Vec::from_iter(parts.flatten()).join("; ")
        })?;
        serde_json::from_value(answer)
            .map_err(|cause| format!("the site's answer is not valid: {cause}"))
    }
}

impl ServerHandler for Handler {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("toolmatter", env!("CARGO_PKG_VERSION")))
            .with_instructions(&*self.instructions)
    }

    async fn list_tools(
        &self,
        page: Option<PaginatedRequestParams>,
        context: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        if page.is_some_and(|page| page.cursor.is_some()) {
            return Err(ErrorData::invalid_params("The list of tools has only one page.", None));
        }
        match self.ask("tools/list", Value::Null, &context).await {
            Ok(Response::Result(tools)) => Ok(tools),
            Ok(Response::Error(error)) => Err(error),
            Err(message) => Err(ErrorData::internal_error(message, None)),
        }
    }

    async fn call_tool(
        &self,
        call: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let request = json!({ "name": call.name, "arguments": call.arguments });
        match self.ask::<CallToolResult>("tools/call", request, &context).await {
            Ok(Response::Result(result)) => Ok(result.into()),
            Ok(Response::Error(error)) => Err(error),
            Err(error) => {
                let reply = json!(FailureReply { error }).to_string();
                Ok(CallToolResult::error(vec![ContentBlock::text(reply)]).into())
            }
        }
    }
}
