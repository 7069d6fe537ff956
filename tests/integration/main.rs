//! Tests that run the binary on small sites: a module for each topic.

#![cfg(feature = "cli")]

pub mod support;
