mod config;
mod fields;
mod properties;
mod syntax;

use std::path::Path;

use super::{PageMeta, Source};

#[track_caller]
fn source(text: &str) -> Source {
    Source::parse(Path::new("kiln.md"), text).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

#[track_caller]
fn meta(yaml: &str) -> PageMeta {
    source(&format!("---\n{yaml}\n---\n")).meta
}

/// Reading `text` fails at `line`, with a message that holds `words`.
#[track_caller]
fn assert_refused(text: &str, line: usize, words: &str) {
    let error = Source::parse(Path::new("kiln.md"), text).expect_err("was accepted").to_string();
    assert!(error.contains(&format!("kiln.md:{line}:")) && error.contains(words), "{error}");
}
