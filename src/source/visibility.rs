//! Whether front matter keeps a page from agents. In doubt it does.

use crate::fields::{Document, Fields, Value};
use crate::{Diagnostic, Result};

/// Why a source keeps its page from agents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Withheld {
    Draft,
    /// `search: false`.
    Unsearchable,
    /// Its front matter cannot be read, so it may be either of the above.
    Unreadable,
    /// The generator made it as a list of other pages.
    Listing,
}

/// Every level and every repetition of a key counts: one that hides the page is enough.
pub(super) fn withheld(fields: &Fields) -> Option<Withheld> {
    let entries = || fields.levels().flat_map(|level| &level.0);
    if entries().any(|(key, value)| says_draft(key, value)) {
        return Some(Withheld::Draft);
    }
    entries().any(|(key, value)| says_unsearchable(key, value)).then_some(Withheld::Unsearchable)
}

/// Fails where code may decide whether the page is public or what tools there are.
pub(super) fn refuse_code(document: &Document) -> Result<()> {
    let matters = |key: &str| {
        is_one_of(key, DRAFT_KEYS) || is_one_of(key, &["published", "publish", "search", "webmcp"])
    };
    let Some(place) = document.code_that_sets(matters) else { return Ok(()) };
    let message = "this may decide what agents see, but it is code, and front matter is never run";
    let help = "write a plain value, as in `draft = true` or `draft: true`";
    Err(Diagnostic::error(message).at(place).help(help).into())
}

const DRAFT_KEYS: &[&str] = &["draft", "isDraft", "is_draft", "is-draft"];

fn is_one_of(key: &str, keys: &[&str]) -> bool {
    // A pasted key may bring along curly quotes or a zero-width space.
    let key = key.trim_matches(|c: char| !c.is_alphanumeric());
    keys.iter().any(|known| key.eq_ignore_ascii_case(known))
}

fn says_draft(key: &str, value: &Value) -> bool {
    if is_one_of(key, DRAFT_KEYS) {
        return !value.is_blank() && switch(value) != Some(false);
    }
    if is_one_of(key, &["published"]) && switch(value).is_none() {
        // It may hold a date. Any other word is no clear yes.
        let is_word = |text: &str| !text.contains(|c: char| c.is_ascii_digit());
        return !value.is_blank() && value.as_text().is_some_and(is_word);
    }
    is_one_of(key, &["published", "publish"]) && switch(value) == Some(false)
}

fn says_unsearchable(key: &str, value: &Value) -> bool {
    let excludes = |(key, value): &(String, Value)| {
        is_one_of(key, &["exclude"]) && !value.is_blank() && switch(value) != Some(false)
    };
    is_one_of(key, &["search"])
        && (switch(value) == Some(false)
            || value.as_text() == Some("exclude")
            || value.as_map().is_some_and(|options| options.0.iter().any(excludes)))
}

/// A yes or a no, in more spellings than a boolean field has.
pub(super) fn switch(value: &Value) -> Option<bool> {
    let text = value.as_text()?.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    match text.as_str() {
        "1" | "y" | "t" => Some(true),
        "0" | "n" | "f" => Some(false),
        _ => Value::Text(text).as_bool(),
    }
}
