//! The search, as an agent meets it.

mod equivalents;
mod excerpts;
mod guesses;
mod honesty;
mod misses;
mod properties;
mod quality;
mod ranking;
mod words;

const NOTHING: [&str; 0] = [];
