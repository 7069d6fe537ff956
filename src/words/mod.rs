//! Words: how text is split into them, and which of them count as the same.

mod compounds;
mod language;
mod spelling;
mod split;

pub use compounds::compound_parts;
pub use language::Language;
pub use spelling::{fold, letters, transliterate};
pub use split::{Splitter, Token};
