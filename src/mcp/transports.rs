//! Standard input and output, and Streamable HTTP.

use std::net::SocketAddr;
use std::sync::Arc;

use hyper::StatusCode;
use rmcp::ServiceExt;
use rmcp::service::ServerInitializeError;
use rmcp::transport::async_rw::AsyncRwTransport;
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::{StreamableHttpServerConfig, StreamableHttpService};
use tokio::net::TcpListener;

use super::Handler;
use crate::http::server::{self, Request};
use crate::limits::MCP_REQUEST_BYTES;
use crate::{Diagnostic, Result};

const ENDPOINT: &str = "/mcp";
const LOOPBACK_NAMES: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];

/// Returns at the end of the input.
pub async fn serve_stdio(handler: Handler) -> Result<()> {
    let (input, output) = rmcp::transport::io::stdio_pipes();
    let transport =
        AsyncRwTransport::new_server(input, output).with_max_line_length(MCP_REQUEST_BYTES);
    let failure = match handler.serve(transport).await {
        Ok(server) => server.waiting().await.err().map(|cause| cause.to_string()),
        Err(ServerInitializeError::ConnectionClosed(_)) => None,
        Err(cause) => Some(cause.to_string()),
    };
    failure.map_or(Ok(()), |cause| {
        Err(Diagnostic::error(format!("the MCP connection failed: {cause}")).into())
    })
}

pub struct HttpServer {
    listener: TcpListener,
    address: SocketAddr,
}

impl HttpServer {
    pub async fn listen(address: SocketAddr) -> Result<Self> {
        let (listener, address) = server::listen(address).await.map_err(|cause| {
            Diagnostic::error(format!("cannot listen on {address}: {cause}"))
                .help("choose another port; `--http 0` picks a free one")
        })?;
        Ok(Self { listener, address })
    }

    pub fn url(&self) -> String {
        format!("http://{}{ENDPOINT}", self.address)
    }

    /// Answers until the process ends. It keeps no sessions, so clients cost no memory.
    pub async fn serve(self, handler: Handler) -> ! {
        let config = StreamableHttpServerConfig::default()
            .with_legacy_session_mode(false)
            .with_json_response(true)
            .with_max_request_body_bytes(MCP_REQUEST_BYTES)
            .with_allowed_origins(LOOPBACK_NAMES.map(|name| format!("http://{name}:*")));
        // Any other name that leads to loopback belongs to a foreign site. Which names lead to
        // another address, only its owner knows.
        let own = self.address.ip();
        let config = match own.is_loopback() {
            true => {
                config.with_allowed_hosts(LOOPBACK_NAMES.into_iter().chain([&*own.to_string()]))
            }
            false => config.disable_allowed_hosts(),
        };
        let sessions = Arc::new(NeverSessionManager::default());
        let service =
            Arc::new(StreamableHttpService::new(move || Ok(handler.clone()), sessions, config));
        let answer = move |request: Request| {
            let service = service.clone();
            async move {
                match request.uri().path().trim_end_matches('/') {
                    ENDPOINT => service.handle(request).await,
                    _ => server::text(StatusCode::NOT_FOUND, "The MCP endpoint is /mcp."),
                }
            }
        };
        server::serve(self.listener, answer).await
    }
}
