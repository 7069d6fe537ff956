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

mod bundle;
mod runtime;
#[cfg(test)]
mod tests;

pub use crate::wire::{Definition, ListedTool, Manifest, OfferedOn, Outcome};
pub use bundle::Bundle;
pub use runtime::{Limits, Runtime};
