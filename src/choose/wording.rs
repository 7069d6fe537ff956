//! Whether a stretch of text stands, word for word, on a given page.

use std::sync::OnceLock;

use super::Details;
use crate::built::Page;
use crate::fields::Value;
use crate::words::spaced_letters_of;

/// Teasers quote the start of a page, so its rest is read only when that does not settle it.
const OPENING_BYTES: usize = 4000;
/// A piece of this many bytes is not on a page by chance, and may have been cut within a word.
pub const SENTENCE_BYTES: usize = 24;

/// Where one piece of a block ends and the next begins.
const BREAKS: [char; 12] = ['\n', '[', '|', '·', '•', '…', '—', '»', '?', '!', '。', '！'];

pub struct Wording<'a> {
    page: &'a Page,
    details: &'a Details,
    /// A withheld page's front matter is as secret as its text.
    with_fields: bool,
    opening: OnceLock<String>,
    whole: OnceLock<String>,
}

impl<'a> Wording<'a> {
    pub fn new(page: &'a Page, details: &'a Details, with_fields: bool) -> Self {
        Self { page, details, with_fields, opening: OnceLock::new(), whole: OnceLock::new() }
    }

    /// Whether the page has the words of `piece` in that order. Case and punctuation do not count.
    pub fn has(&self, piece: &str) -> bool {
        let words = spaced_letters_of([piece]);
        let is_sentence = words.len() >= SENTENCE_BYTES;
        let words = match words.trim() {
            "" => return true,
            // Chinese and Japanese have no spaces around words.
            bare if bare.chars().all(|c| c >= '\u{e00}') => bare,
            _ if is_sentence => words.trim_end(),
            _ => &words,
        };
        let length = self.page.markdown().len();
        let is_in = |text: &OnceLock<String>, bytes| {
            memchr::memmem::find(text.get_or_init(|| self.read(bytes)).as_bytes(), words.as_bytes())
                .is_some()
        };
        is_in(&self.opening, OPENING_BYTES)
            || (length > OPENING_BYTES
                && (is_sentence || self.with_fields)
                && is_in(&self.whole, length))
    }

    fn read(&self, bytes: usize) -> String {
        let Details { title, other_title, description, tags, .. } = self.details;
        let fields =
            self.page.meta.iter().filter(|_| self.with_fields).flat_map(|meta| &meta.fields.0);
        let fields = fields.flat_map(|(_, value)| value.items()).filter_map(Value::as_text);
        let stated = self.page.document.metadata.description.iter().filter(|_| self.with_fields);
        let details =
            [title].into_iter().chain(other_title).chain(description).chain(stated).chain(tags);
        let text = &self.page.document.text;
        let text = text.readable(0..text.source().floor_char_boundary(bytes));
        spaced_letters_of(
            details.map(String::as_str).chain(fields).flat_map(|it| [it, " "]).chain(text),
        )
    }
}

/// The sentences of `text`, and the parts of a line such as `3 March · Kilns`.
pub fn pieces(text: &str) -> impl Iterator<Item = &str> {
    let pieces =
        text.split(BREAKS).flat_map(|line| line.split(". ")).flat_map(|it| it.split("..."));
    pieces.filter(|piece| piece.contains(char::is_alphanumeric))
}
