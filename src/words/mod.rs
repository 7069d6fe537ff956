//! Words: how text is split into them, and which of them count as the same.

mod abbreviations;
mod compounds;
mod english;
mod language;
mod letters;
mod spelling;
mod split;
mod variants;

pub use abbreviations::{capitalised, is_abbreviation, spelled_out};
pub use compounds::{compound_parts, inner_ends};
pub use english::numeronyms;
pub use language::Language;
pub use letters::{letters, letters_of, spaced_letters_of};
pub use spelling::{fold, transliterate};
pub use split::{Splitter, Token, words_of};
