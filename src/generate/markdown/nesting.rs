//! Finds nesting that the parser would run out of memory on.

use std::ops::Range;

use crate::limits::MARKDOWN_NESTING;

/// The first mark of the first line that opens too many quotes and lists.
pub fn first_too_deep(markdown: &str) -> Option<Range<usize>> {
    let mut starts = memchr::memchr_iter(b'\n', markdown.as_bytes()).map(|end| end + 1);
    let is_too_deep = |start: &usize| {
        let mut marks = std::iter::successors(Some(&markdown[*start..]), |rest| after_mark(rest));
        marks.nth(MARKDOWN_NESTING + 1).is_some()
    };
    Some(0).filter(is_too_deep).or_else(|| starts.find(is_too_deep)).map(|start| start..start + 1)
}

/// What follows the mark of a quote or of a list's item that `line` opens with.
fn after_mark(line: &str) -> Option<&str> {
    let line = line.trim_start_matches([' ', '\t']);
    let numbered =
        || line.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')']);
    let item = || line.strip_prefix(['-', '+', '*']).or_else(numbered)?.strip_prefix([' ', '\t']);
    line.strip_prefix('>').or_else(item)
}
