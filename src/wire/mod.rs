//! The wire format: all that Rust writes for the runtime to read, and the answers that come back.
//!
//! This is its only definition. `npm run generate` makes the JavaScript's types and constants from
//! it, in `runtime/generated/`, and a test fails while those are stale.

mod answers;
mod constants;
mod files;
mod head;
mod tools;
#[cfg(test)]
mod typescript;

pub use {answers::*, constants::*, files::*, head::*, tools::*};
