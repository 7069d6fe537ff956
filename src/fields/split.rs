//! Finds the front matter of a file.

use std::ops::Range;

use super::outline::SyntaxError;
use super::{literal, tokens};
use crate::limits::FRONT_MATTER_BYTES;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Syntax {
    #[default]
    Yaml,
    Toml,
    Json,
    /// Eleventy's `---js`.
    JavaScript,
}

pub(super) struct Fenced {
    pub syntax: Syntax,
    /// Without its fences.
    pub range: Range<usize>,
    pub body_start: usize,
}

/// What looks like front matter but is not well fenced is an error: it may say `draft: true`.
pub(super) fn split(text: &str) -> Result<Option<Fenced>, SyntaxError> {
    if text.bytes().take(4).any(|byte| byte == 0) {
        return Err(SyntaxError::new("this file is not UTF-8", 0..0, "save it again as UTF-8"));
    }
    let start = text.len() - after_preamble(text).len();
    if opens_json(&text[start..]) {
        return json_block(text, start).map(Some);
    }
    let mut lines = lines(text, start);
    let Some((opening, inside)) = lines.next() else { return Ok(None) };
    let opening_range = start..start + opening.len();
    let holds_fields = || opens_with_field(&text[inside..]);
    // After a comment, a line of dashes is as likely to be a rule.
    if text[..start].contains('<') && !holds_fields() {
        return Ok(None);
    }
    let Some((syntax, fence)) = syntax_of(opening) else {
        if is_mistyped_fence(opening) && holds_fields() {
            let help = "open and close it with `---` for YAML or `+++` for TOML, alone on a line";
            return Err(SyntaxError::new("this does not open front matter", opening_range, help));
        }
        return Ok(None);
    };
    let mut end = inside;
    for (line, next) in lines {
        if line == fence || (line == "..." && syntax == Syntax::Yaml) {
            return Ok(Some(Fenced { syntax, range: inside..end, body_start: next }));
        }
        end = next;
    }
    if opening == "---" && !holds_fields() {
        return Ok(None);
    }
    let help = format!("end it with a line that holds only `{fence}`");
    Err(SyntaxError::new("this front matter is never closed", opening_range, help))
}

/// Skips blank lines and comments, such as a licence header.
fn after_preamble(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_blank);
        match text.strip_prefix("<!--").and_then(|comment| comment.split_once("-->")) {
            Some((_, rest)) => text = rest,
            None => return text,
        }
    }
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// Each line without trailing space, and where the next one starts.
fn lines(text: &str, mut start: usize) -> impl Iterator<Item = (&str, usize)> {
    std::iter::from_fn(move || {
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        start = (start + end + if rest[end..].starts_with("\r\n") { 2 } else { 1 }).min(text.len());
        Some((rest[..end].trim_end_matches(is_blank), start))
    })
}

/// The syntax that an opening line announces, and the line that closes it.
fn syntax_of(opening: &str) -> Option<(Syntax, &'static str)> {
    if opening == "+++" {
        return Some((Syntax::Toml, "+++"));
    }
    let syntax = match opening.strip_prefix("---")?.trim().to_ascii_lowercase().as_str() {
        "" | "yaml" | "yml" => Syntax::Yaml,
        "toml" => Syntax::Toml,
        "json" => Syntax::Json,
        "js" | "javascript" | "node" => Syntax::JavaScript,
        comment if comment.starts_with('#') => Syntax::Yaml,
        _ => return None,
    };
    Some((syntax, "---"))
}

fn is_mistyped_fence(line: &str) -> bool {
    let only_dashes = line.len() > 1 && line.chars().all(|c| "-+;–— ".contains(c));
    only_dashes || line.starts_with("---")
}

/// Whether the first line that is not blank or a comment sets a key.
fn opens_with_field(text: &str) -> bool {
    let mut lines = lines(text, 0).map(|(line, _)| line.trim_start());
    let line = lines.find(|line| !line.is_empty() && !line.starts_with('#'));
    line.and_then(|line| line.split_once([':', '='])).is_some_and(|(key, value)| {
        let key = key.trim().trim_matches(['"', '\'']);
        !key.is_empty()
            && key.chars().all(|c| tokens::is_word(c) || c == '-')
            && !value.starts_with("//")
    })
}

/// Template tags such as `{{<` and `{%` also open with a brace.
fn opens_json(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('{').map(str::trim_start) else { return false };
    inside.starts_with(['"', '\'', '“', '}'])
        || inside.starts_with("//")
        || (inside.starts_with(tokens::is_word) && opens_with_field(inside))
}

fn json_block(text: &str, start: usize) -> Result<Fenced, SyntaxError> {
    let limit = text.floor_char_boundary(start + FRONT_MATTER_BYTES);
    let length = literal::object_length(&text[start..limit]).map_err(|error| {
        if limit < text.len() && start + error.range.end >= limit {
            return SyntaxError::too_large("this front matter is", FRONT_MATTER_BYTES);
        }
        SyntaxError { range: start + error.range.start..start + error.range.end, ..error }
    })?;
    let end = start + length;
    let blank_rest = lines(text, end).next().filter(|(rest, _)| rest.is_empty());
    let body_start = blank_rest.map_or(end, |(_, next)| next);
    Ok(Fenced { syntax: Syntax::Json, range: start..end, body_start })
}
