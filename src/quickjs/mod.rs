//! Runs a built site's own runtime in embedded QuickJS, so that the command line gives the very
//! answers that a browser does.
//!
//! ```no_run
//! use toolmatter::quickjs::Bundle;
//!
//! let runtime = Bundle::in_folder("public".as_ref())?.start()?;
//! let answer = runtime.call("search_site", &serde_json::json!({ "query": "kiln" }), None)?;
//! println!("{}", answer["total"]);
//! # Ok::<(), toolmatter::Error>(())
//! ```

// Without `mcp` there is no server that needs the pool.
#![cfg_attr(not(feature = "mcp"), allow(dead_code, unused_imports))]

mod bundle;
mod pool;
mod runtime;
mod source;
#[cfg(test)]
mod tests;
mod watchdog;

pub use crate::wire::{Definition, ListedTool, Manifest, OfferedOn, Outcome};
pub use bundle::Bundle;
pub(crate) use pool::Pool;
pub use runtime::Runtime;
pub(crate) use source::{Deployed, Source};
pub use watchdog::Limits;
