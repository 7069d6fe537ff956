//! `toolmatter mcp`.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use super::messages::{print_data, print_diagnostics, print_message};
use crate::Result;
use crate::http::server::event_loop;
use crate::mcp::{Handler, HttpServer, serve_stdio};
use crate::quickjs::Source;

pub const EXAMPLES: &str = "\
Examples:
  toolmatter mcp https://example.org/
  toolmatter mcp public --http 4748

Without --http it speaks MCP on stdin and stdout, so that a client can start it.";

/// How long a deployed site may take to open before clients are answered all the same.
const HEAD_START: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Args {
    /// A folder that `build` wrote or `inject` ran on, or the URL of a deployed site
    site: PathBuf,
    /// Serve Streamable HTTP at /mcp on this port; 0 picks a free one
    #[arg(long, value_name = "PORT")]
    http: Option<u16>,
    /// With --http: the IP address to listen on
    #[arg(long, value_name = "ADDRESS", requires = "http", default_value = "127.0.0.1")]
    bind: IpAddr,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let event_loop = event_loop()?;
    let outcome = event_loop.block_on(serve(args));
    // A read of the standard input cannot be interrupted, so nothing may wait for one.
    event_loop.shutdown_background();
    outcome
}

async fn serve(args: Args) -> Result<ExitCode> {
    let source = Source::named(&args.site)?;
    let is_deployed = source.deployed().is_some();
    let handler = Handler::new(source);
    if is_deployed {
        let _ = tokio::time::timeout(HEAD_START, tokio::spawn(warm_or_warn(handler.clone()))).await;
    } else {
        handler.warm().await?;
    }
    let Some(port) = args.http else {
        return serve_stdio(handler).await.map(|()| ExitCode::SUCCESS);
    };
    let server = HttpServer::listen(SocketAddr::new(args.bind, port)).await?;
    print_message(&format!("Serving the tools of {}. Press Ctrl+C to stop.", args.site.display()));
    print_data(&server.url());
    match server.serve(handler).await {}
}

/// A host or the network may come back while the server runs, unlike a wrong folder.
async fn warm_or_warn(handler: Handler) {
    if let Err(error) = handler.warm().await {
        print_diagnostics(&error.diagnostics);
        print_message("The site did not open. Each request will try again.");
    }
}
