//! HTTP: a client for deployed sites, and the server behind the preview and `mcp`.

mod client;
mod reach;
pub mod server;
#[cfg(test)]
mod tests;

pub use client::{Client, Fetched};
