//! Recognises a source's text in a page by the first letters of its paragraphs.

use xxhash_rust::xxh3::xxh3_64;

pub(super) fn of_source(markdown: &str) -> Vec<u64> {
    const ENOUGH: usize = 6;
    let mut openings: Vec<u64> = of(markdown).take(ENOUGH).collect();
    openings.sort_unstable();
    openings.dedup();
    openings
}

/// A hash for each paragraph of prose. Markup and punctuation do not count, as rendering changes them.
pub(super) fn of(markdown: &str) -> impl Iterator<Item = u64> {
    let (mut offset, mut in_paragraph, mut in_code) = (0, false, false);
    markdown.split_inclusive('\n').filter_map(move |line| {
        let rest = &markdown[offset..];
        offset += line.len();
        let line = line.trim();
        let is_fence = line.starts_with("```") || line.starts_with("~~~");
        in_code ^= is_fence;
        let is_break = is_fence || in_code || line.is_empty() || line.starts_with('#');
        let continues = std::mem::replace(&mut in_paragraph, !is_break);
        let is_prose = line.starts_with(|c: char| c.is_alphanumeric() || "*_[\"“„`".contains(c))
            && !line.starts_with("import ");
        if is_break || continues || !is_prose { None } else { opening(rest) }
    })
}

fn opening(paragraph: &str) -> Option<u64> {
    const LEAST_BYTES: usize = 8;
    const MOST_BYTES: usize = 40;
    let mut letters = String::with_capacity(MOST_BYTES + 4);
    let lines = paragraph.lines().take_while(|line| !line.trim().is_empty());
    let mut chars = lines.flat_map(str::chars).peekable();
    while let Some(c) = chars.next().filter(|_| letters.len() < MOST_BYTES) {
        match (c, chars.peek()) {
            (']', Some('(')) => drop(chars.find(|c| *c == ')')),
            (']', Some('[')) => drop(chars.find(|c| *c == ']')),
            // A link's definition, a tag or a template: the page has something else there.
            (']', Some(':')) | ('<' | '{', _) => return None,
            _ if c.is_alphanumeric() => letters.push(c),
            _ => {}
        }
    }
    (letters.len() >= LEAST_BYTES).then(|| xxh3_64(letters.as_bytes()))
}
