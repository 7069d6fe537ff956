//! Finds nesting that the parser would run out of memory on.

use std::ops::Range;

use crate::limits::MARKDOWN_NESTING;

/// The first mark of the first line that opens too many quotes and lists.
pub fn first_too_deep(markdown: &str) -> Option<Range<usize>> {
    let mut end = 0;
    markdown.split_inclusive('\n').find_map(|line| {
        let start = end;
        end += line.len();
        let mut marks = std::iter::successors(after_mark(line), |rest| after_mark(rest));
        (line.len() > MARKDOWN_NESTING && marks.nth(MARKDOWN_NESTING).is_some())
            .then_some(start..start + 1)
    })
}

/// What follows the mark of a quote or of a list's item that `line` opens with.
fn after_mark(line: &str) -> Option<&str> {
    let line = line.trim_start_matches([' ', '\t']);
    let numbered =
        || line.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')']);
    let item = || line.strip_prefix(['-', '+', '*']).or_else(numbered)?.strip_prefix([' ', '\t']);
    line.strip_prefix('>').or_else(item)
}
