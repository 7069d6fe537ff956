//! Reads YAML, TOML, JSON and plain JavaScript values, and knows nothing of what they mean.
//!
//! `split` finds the front matter, and one module for each syntax turns it into [`Value`]s.
//! Positions are worked out only when a message needs one.

mod cursor;
pub mod date;
mod document;
mod file;
mod literal;
mod outline;
mod split;
mod tokens;
mod toml;
mod value;
mod yaml;

pub use cursor::{Cursor, Faults, Located, Reading, known_keys, suggestion};
pub use document::Document;
pub use file::{decode, read_at_most, read_start};
pub use value::{Fields, Value, is_container};
