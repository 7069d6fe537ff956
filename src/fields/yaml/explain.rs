//! Turns the YAML parser's complaints into the mistakes that people make.

use std::ops::Range;

use crate::fields::outline::SyntaxError;

pub(super) fn error(text: &str, error: &serde_yaml::Error, limit: usize) -> SyntaxError {
    let message = error.to_string();
    if message.contains("repetition limit") {
        return SyntaxError::too_large("with aliases expanded, these fields are", limit);
    }
    // A forbidden character has no line in the message, only a position.
    if let Some((cause, position)) = message.split_once(" at position ") {
        return problem(text, cause, position.parse().unwrap_or(0));
    }
    let noticed = error.location().map_or(0, |location| location.index());
    let cause = message.split(" at line ").next().unwrap_or_default();
    problem(text, cause, unclosed_at(text, &message).unwrap_or(noticed))
}

/// An unclosed quote or bracket, or a missing colon, is noticed only further down.
fn unclosed_at(text: &str, message: &str) -> Option<usize> {
    let (_, context) = message.split_once(", while ")?;
    if !["quoted scalar", "simple key", "flow"].iter().any(|what| context.contains(what)) {
        return None;
    }
    let (_, position) = context.split_once(" at line ").unwrap_or(("", "1"));
    let line: usize = position.split(' ').next()?.parse().ok()?;
    Some(text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum())
}

pub(super) fn problem(text: &str, cause: &str, at: usize) -> SyntaxError {
    let mut range = line_at(text, at);
    // A line whose colon has no plain space after it runs on into the next.
    let above = line_at(text, range.start.saturating_sub(1));
    if text[above.clone()].contains(":\u{a0}") || text[above.clone()].starts_with("```") {
        range = above;
    }
    let help = advice(&text[range.clone()]);
    SyntaxError::new(format!("cannot read this as YAML: {cause}"), range, help)
}

pub(super) fn tag(text: &str, tag: &str) -> SyntaxError {
    let at = text.find(&format!("!{tag}")).or_else(|| text.find('!'));
    let range = line_at(text, at.unwrap_or(0));
    let help = advice(&text[range.clone()]);
    SyntaxError::new("YAML takes text that starts with `!` for a tag", range, help)
}

pub(super) fn not_fields(text: &str) -> SyntaxError {
    let range = line_at(text, text.len() - text.trim_start().len());
    SyntaxError::new("expected keys and values here", range, ONE_A_LINE)
}

const ONE_A_LINE: &str = "write one field a line, with a space after the colon: `title: Kiln`";

fn line_at(text: &str, at: usize) -> Range<usize> {
    let at = text.floor_char_boundary(at.min(text.trim_end().len()));
    let start = text[..at].rfind(['\n', '\r']).map_or(0, |end| end + 1);
    start..text[at..].find(['\n', '\r']).map_or(text.len(), |end| at + end)
}

fn advice(line: &str) -> String {
    const LONGEST_SHOWN: usize = 100;
    let content = line.trim_start();
    let indent = &line[..line.len() - content.len()];
    if indent.contains(|c| c != ' ') {
        return "indent with plain spaces: YAML allows no tabs or no-break spaces".to_owned();
    }
    let is_odd = |c: char| (c.is_control() && c != '\t') || (c.is_whitespace() && !c.is_ascii());
    if let Some(odd) = content.chars().find(|c| is_odd(*c)) {
        let name = if odd.is_control() { "control character" } else { "no-break or wide space" };
        return format!("type the line again: it has an unseen {name} (U+{:04X})", u32::from(odd));
    }
    if content.starts_with("```") {
        return "remove this line, which belongs to a Markdown code block".to_owned();
    }
    let item = content.strip_prefix("- ");
    let Some(value) = content.split_once(": ").map(|(_, value)| value).or(item).map(str::trim)
    else {
        return ONE_A_LINE.to_owned();
    };
    let quoted = |text: &str| match text.len() {
        0..=LONGEST_SHOWN => serde_json::Value::from(text).to_string(),
        _ => "\"…\"".to_owned(),
    };
    let is_glob = |word: &&str| word.starts_with(['*', '!']) && word.contains(['/', '.']);
    if let Some(glob) = value.split([' ', ',', '[', ']']).find(is_glob) {
        return format!("put the glob in quotes: {}", quoted(glob));
    }
    if value.starts_with(['"', '\'']) {
        return "close the quotes, and escape any quote or backslash inside them".to_owned();
    }
    if value.starts_with('[') && !value.contains(']') {
        return "close the list with `]`, or put the value in quotes".to_owned();
    }
    let is_special = value.starts_with(|c: char| c.is_ascii_punctuation() && c != '/');
    if is_special || value.contains(": ") || value.ends_with(':') {
        return format!("put the value in quotes: {}", quoted(value));
    }
    "indent this line as far as the keys that it belongs with, and check the line above".to_owned()
}
