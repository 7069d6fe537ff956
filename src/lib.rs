//! Gives a static site tools that a browser's AI agent can call through WebMCP.
//!
//! 1. [`source`] reads front matter and the configuration.
//! 2. [`declare`] turns `webmcp` entries into validated tools.
//! 3. [`pass`] reads built HTML, indexes it and adds one script to each page.
//! 4. [`output`] writes the result, and touches no file of anyone else's.
//!
//! The library neither prints nor exits: faults come back as [`Diagnostic`]s.

mod address;
#[cfg(feature = "cli")]
pub mod check;
pub mod declare;
pub mod diagnostic;
#[cfg(feature = "cli")]
pub mod generate;
mod html;
mod index;
pub mod inject;
pub mod limits;
pub mod output;
pub mod pass;
pub mod progress;
#[cfg(feature = "cli")]
pub mod quickjs;
mod runtime;
#[cfg(feature = "cli")]
pub mod serve;
pub mod source;
mod words;

pub use diagnostic::{Diagnostic, Error, Result};
