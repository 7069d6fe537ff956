//! Gives a static site tools that a browser's AI agent can call through WebMCP.
//!
//! 1. [`source`] reads front matter and the configuration, with the tools that they [`declare`].
//! 2. [`pass`] reads built HTML, indexes it and adds one script to each page.
//! 3. [`output`] writes the result, and touches no file of anyone else's.
//!
//! [`inject`] does the first two steps for a site that is already on disk. The library neither
//! prints nor exits: faults come back as [`Diagnostic`]s.

// Some helpers serve only the command line. The build that has it finds what is really unused.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod address;
mod built;
#[cfg(feature = "cli")]
mod check;
mod choose;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod conventions;
pub mod declare;
pub mod diagnostic;
mod emit;
mod fields;
mod fit;
#[cfg(feature = "cli")]
mod generate;
mod html;
#[cfg(feature = "cli")]
mod http;
mod index;
pub mod inject;
mod items;
pub mod limits;
#[cfg(feature = "mcp")]
mod mcp;
pub mod output;
mod parallel;
pub mod pass;
mod paths;
#[cfg(feature = "cli")]
mod progress;
#[cfg(feature = "cli")]
pub mod quickjs;
mod runtime;
#[cfg(feature = "cli")]
mod serve;
pub mod source;
mod wire;
mod words;

pub use diagnostic::{Diagnostic, Error, Result};
