//! The search, as an agent meets it.

mod honesty;
mod properties;
mod quality;
mod ranking;
mod words;

const NOTHING: [&str; 0] = [];
