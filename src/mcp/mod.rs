//! A site's tools as an MCP server, for clients of the current revision and of earlier ones.
//!
//! `runtime/outside/mcp.js` decides what the tools and their answers look like. This adds the
//! protocol, through `rmcp`, and the two transports.

mod handler;
mod transports;

pub use handler::Handler;
pub use transports::{HttpServer, serve_stdio};
