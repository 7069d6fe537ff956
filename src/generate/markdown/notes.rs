//! Takes out what authors write for themselves: HTML comments, and `%%notes%%` as in Obsidian.

use std::borrow::Cow;
use std::ops::Range;

use pulldown_cmark::{Event, Tag};

use super::parse;
use super::raw_html::known_tag;

/// What is left of a comment until the page is parsed, since a comment also parts two lists.
pub const EMPTY_COMMENT: &str = "<!---->";
/// In these elements, `%%` is the author's code. So is `<!--`, except in the first two.
const VERBATIM: [&str; 5] = ["code", "pre", "script", "style", "textarea"];

pub struct Stripped<'a> {
    pub text: Cow<'a, str>,
    /// For each cut: its place in `text`, and how many bytes are missing from there on.
    cuts: Vec<(usize, usize)>,
}

impl<'a> Stripped<'a> {
    pub fn new(markdown: &'a str) -> Self {
        let last = |sign| memchr::memmem::find_iter(markdown.as_bytes(), sign).last();
        let Some(last_sign) = last("%%").max(last("<!--")) else {
            return Self { text: markdown.into(), cuts: Vec::new() };
        };
        let (mut text, mut cuts, mut from) = (String::new(), Vec::new(), 0);
        for cut in cuts_in(markdown, &signs(markdown, last_sign)) {
            text.push_str(&markdown[from..cut.start.max(from)]);
            from = cut.end.max(from);
            cuts.push((text.len(), from - text.len()));
        }
        Self { text: (text + &markdown[from..]).into(), cuts }
    }

    /// Where a range of the text stands in the author's file.
    pub fn as_written(&self, range: Range<usize>) -> Range<usize> {
        let shifted = |position: usize, last_cut: usize| {
            let passed = self.cuts.partition_point(|&(at, _)| at < last_cut);
            position + self.cuts[..passed].last().map_or(0, |&(_, missing)| missing)
        };
        let start = shifted(range.start, range.start + 1);
        start..shifted(range.end, range.end).max(start)
    }
}

enum Sign {
    Comment(usize),
    Percents(usize),
}

fn cuts_in(markdown: &str, signs: &[Sign]) -> Vec<Range<usize>> {
    let percents = |sign: &Sign| if let Sign::Percents(at) = sign { Some(*at) } else { None };
    let (mut cuts, mut read_to) = (Vec::new(), 0);
    for (index, sign) in signs.iter().enumerate() {
        match *sign {
            Sign::Comment(start) if start >= read_to => {
                // `<!-->` is a whole comment, and one without an end hides the rest of the page.
                let end = markdown[start + 2..].find("-->").map(|length| start + 2 + length);
                read_to = end.map_or(markdown.len(), |end| end + 3);
                cuts.push(end.map_or(start..read_to, |end| start + 4..end.max(start + 4)));
            }
            Sign::Percents(start) if start >= read_to => {
                let later = signs[index + 1..].iter().filter_map(percents);
                if let Some(end) = note_end(markdown, start, later) {
                    cuts.push(with_its_space(markdown, start..end));
                    read_to = end;
                }
            }
            _ => {}
        }
    }
    cuts
}

/// The end of the note that opens at `start`, given the later `%%`. Prose has these signs too, as
/// in `100%% sure` and `%%time`.
fn note_end(markdown: &str, start: usize, mut later: impl Iterator<Item = usize>) -> Option<usize> {
    let around = |at: usize| {
        let before = markdown[..at].chars().next_back().unwrap_or('\n');
        (before, markdown[at + 2..].chars().next().unwrap_or('\n'))
    };
    let (before, after) = around(start);
    if before.is_ascii_digit() || (before.is_alphanumeric() && after == ' ') || before == '\\' {
        return None;
    }
    let starts_word = |at| {
        let (before, after) = around(at);
        after.is_alphanumeric() && (before.is_whitespace() || "([\"'*_“‘/".contains(before))
    };
    let ends_number = |at| matches!(around(at), ('0'..='9', ' ' | ',' | '.'));
    if after.is_whitespace() {
        // A note that opens with a space ends with one, if it can.
        let first = later.next()?;
        let mut candidates = std::iter::once(first).chain(later.take(8));
        let end = candidates.find(|&at| !starts_word(at) && !ends_number(at));
        return Some(end.unwrap_or(first) + 2);
    }
    let end = later.next()?;
    let spans_paragraphs = markdown[start..end].lines().any(|line| line.trim().is_empty());
    let is_prose = starts_word(end) || (ends_number(end) && spans_paragraphs);
    (!is_prose).then_some(end + 2)
}

/// A note takes the spaces after it along, and its line if nothing else is on it.
fn with_its_space(markdown: &str, note: Range<usize>) -> Range<usize> {
    let before = markdown[..note.start].trim_end_matches([' ', '\t']);
    let after = markdown[note.end..].trim_start_matches([' ', '\t']);
    let starts_line = before.is_empty() || before.ends_with('\n');
    match after.strip_prefix("\r\n").or(after.strip_prefix('\n')) {
        Some(next_line) if starts_line => before.len()..markdown.len() - next_line.len(),
        _ if starts_line || before.len() < note.start => note.start..markdown.len() - after.len(),
        _ => note,
    }
}

/// The signs outside code and outside tags, in order.
fn signs(markdown: &str, last_sign: usize) -> Vec<Sign> {
    // Nothing after the paragraph of the last sign can tell whether a sign is in code.
    let end = markdown[last_sign..].find("\n\n").map_or(markdown.len(), |at| last_sign + at);
    let mut scanner = Scanner { markdown, signs: Vec::new(), read_to: 0, verbatim: None };
    for (event, range) in parse(&markdown[..end]) {
        match event {
            Event::Start(Tag::CodeBlock(_)) => scanner.read_to = scanner.read_to.max(range.end),
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => scanner.scan(range, true),
            Event::Text(_) => scanner.scan(range, false),
            _ => {}
        }
    }
    scanner.signs
}

struct Scanner<'a> {
    markdown: &'a str,
    signs: Vec<Sign>,
    read_to: usize,
    /// The open element whose content is code.
    verbatim: Option<&'static str>,
}

impl Scanner<'_> {
    fn scan(&mut self, range: Range<usize>, is_html: bool) {
        let bytes = self.markdown.as_bytes();
        let mut at = range.start.max(self.read_to);
        while at < range.end {
            at += match &bytes[at..] {
                [b'%', b'%', ..] if self.verbatim.is_none() => {
                    self.signs.push(Sign::Percents(at));
                    2
                }
                [b'<', b'!', b'-', b'-', ..] if is_html && !self.is_in_raw_text() => {
                    self.signs.push(Sign::Comment(at));
                    self.markdown[at + 2..].find("-->").map_or(bytes.len() - at, |end| end + 5)
                }
                [b'<', b'/' | b'a'..=b'z' | b'A'..=b'Z', ..] if is_html => {
                    self.tag(&bytes[at..range.end])
                }
                _ => 1,
            };
        }
        self.read_to = self.read_to.max(at);
    }

    fn is_in_raw_text(&self) -> bool {
        self.verbatim.is_some_and(|name| !matches!(name, "code" | "pre"))
    }

    /// Notes whether the tag that `html` starts with opens or ends code, and gives its length.
    fn tag(&mut self, html: &[u8]) -> usize {
        let (known, is_end) = known_tag(html, &VERBATIM);
        match self.verbatim {
            None if !is_end => self.verbatim = known,
            open if is_end && open == known => self.verbatim = None,
            _ if self.is_in_raw_text() => return 1,
            _ => {}
        }
        let mut quote = None;
        let ends_tag = |&byte: &u8| {
            if matches!(byte, b'"' | b'\'') && quote.is_none_or(|open| open == byte) {
                quote = quote.xor(Some(byte));
            }
            byte == b'>' && quote.is_none()
        };
        html.iter().position(ends_tag).map_or(html.len(), |end| end + 1)
    }
}
