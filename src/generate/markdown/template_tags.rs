//! Finds the tags of other generators' templates, which we show as text.

use std::ops::Range;

/// How far from its opening a tag's end is looked for.
const TAG_BYTES: usize = 400;

/// The first `{{ … }}` or `{% … %}` that opens within `range` of `markdown`.
pub fn first(markdown: &str, range: Range<usize>) -> Option<Range<usize>> {
    let source = markdown.as_bytes();
    let tag_at = |start: usize| {
        let end: &[u8] = match source.get(start + 1)? {
            b'{' => b"}}",
            b'%' => b"%}",
            _ => return None,
        };
        let window = &source[start..source.len().min(start + TAG_BYTES)];
        let length = memchr::memmem::find(window, end)? + end.len();
        (!source[..start].ends_with(b"\\")).then_some(start..start + length)
    };
    memchr::memchr_iter(b'{', &source[range.clone()]).find_map(|at| tag_at(range.start + at))
}
