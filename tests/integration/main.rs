//! Tests that run the binary on small sites: a module for each topic.

#![cfg(feature = "cli")]

mod faults;
mod limits;
mod output;
pub mod support;
