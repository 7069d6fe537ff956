//! Finds the places in the prose that CommonMark alone would misread.

use std::ops::Range;

use linkify::{LinkFinder, LinkKind};
use pulldown_cmark::{BlockQuoteKind, Event, Tag, TagEnd};

use super::raw_html::known_tag;
use super::tex;
use crate::paths::has_extension;

/// GitHub's name for each kind of callout, then Obsidian's. Any other name makes a note.
const CALLOUTS: [(BlockQuoteKind, &[&str]); 5] = [
    (BlockQuoteKind::Note, &["note"]),
    (BlockQuoteKind::Tip, &["tip", "hint", "success", "check", "done"]),
    (BlockQuoteKind::Important, &["important"]),
    (BlockQuoteKind::Warning, &["warning", "attention"]),
    (BlockQuoteKind::Caution, &["caution", "danger", "error", "failure", "fail", "bug"]),
];
/// A destination with spaces is a file only with one of these, since `a[i](x, y)` is no link.
const FILES: &[&str] = &[
    "avif", "csv", "docx", "gif", "heic", "html", "jpeg", "jpg", "md", "mp3", "mp4", "pdf", "png",
    "pptx", "svg", "txt", "webp", "xlsx", "zip",
];
/// The text of these elements is left as it is.
const LITERAL_ELEMENTS: [&str; 8] =
    ["a", "code", "kbd", "math", "pre", "samp", "script", "textarea"];
/// How far from its opening an idiom's end is looked for.
const REACH: usize = 2 * crate::limits::FORMULA_BYTES;
const FILE_NAME_BYTES: usize = 300;

pub struct Idiom {
    pub range: Range<usize>,
    pub meaning: Meaning,
}

pub enum Meaning {
    Formula {
        tex: String,
        is_display: bool,
    },
    Address(String),
    FileName,
    /// `quote` is where its quote starts. `title` stands in where neither the author nor the
    /// theme has one.
    Callout {
        kind: BlockQuoteKind,
        quote: usize,
        title: Option<String>,
    },
}

#[derive(Default)]
pub struct Finder<'a> {
    markdown: &'a str,
    pub idioms: Vec<Idiom>,
    read_to: usize,
    /// The open tags that no idiom may reach out of, each with its end.
    open: Vec<(TagEnd, usize)>,
    /// The open one of the [`LITERAL_ELEMENTS`].
    literal: Option<&'static str>,
}

impl<'a> Finder<'a> {
    pub fn new(markdown: &'a str) -> Self {
        Self { markdown, ..Self::default() }
    }

    pub fn take(&mut self, event: &Event, range: Range<usize>) {
        match event {
            Event::Start(tag) => self.start(tag, range),
            Event::End(end) => drop(self.open.pop_if(|(open, _)| open == end)),
            Event::InlineHtml(tag) => self.element(tag),
            Event::Text(_) if self.literal.is_none() => self.scan(range),
            _ => {}
        }
    }

    fn start(&mut self, tag: &Tag, range: Range<usize>) {
        match tag {
            Tag::CodeBlock(_) | Tag::HtmlBlock => self.read_to = self.read_to.max(range.end),
            Tag::Link { link_type: pulldown_cmark::LinkType::Autolink, .. } => {
                self.read_to = self.read_to.max(range.end);
            }
            Tag::BlockQuote(_) if range.start >= self.read_to => {
                callout(self.markdown, range.start).into_iter().for_each(|it| self.add(it));
            }
            Tag::Link { .. } | Tag::Image { .. } | Tag::TableCell => {
                self.open.push((tag.to_end(), range.end));
            }
            // A heading of several lines may be a formula that has `=` on a line of its own.
            Tag::Heading { .. } if !self.markdown[range.start..].starts_with('#') => {}
            Tag::Heading { .. } | Tag::Item => {
                self.literal = None;
                self.open.push((tag.to_end(), range.end));
            }
            Tag::Paragraph => self.literal = None,
            _ => {}
        }
    }

    fn element(&mut self, tag: &str) {
        match known_tag(tag.as_bytes(), &LITERAL_ELEMENTS) {
            (name, false) => self.literal = self.literal.or(name),
            (name, true) => self.literal = self.literal.filter(|open| Some(*open) != name),
        }
    }

    fn scan(&mut self, range: Range<usize>) {
        let bytes = self.markdown.as_bytes();
        // The parser leaves the backslash of an escape out of the text's range.
        let start = range.start - usize::from(bytes[..range.start].ends_with(b"\\"));
        let text = &bytes[start..range.end];
        // Most text has none of the signs, which is quicker to tell than where they are.
        if memchr::memchr3(b'$', b'\\', b']', text).or(memchr::memchr(b':', text)).is_none() {
            return;
        }
        for (at, byte) in (start..).zip(text) {
            if at >= self.read_to
                && matches!(byte, b'$' | b'\\' | b'h' | b']')
                && let Some(idiom) = self.idiom_at(at)
            {
                self.add(idiom);
            }
        }
    }

    fn add(&mut self, idiom: Idiom) {
        self.read_to = idiom.range.end;
        self.idioms.push(idiom);
    }

    fn idiom_at(&self, at: usize) -> Option<Idiom> {
        let end = self.open.last().map_or(usize::MAX, |(_, end)| *end).min(at + REACH);
        let before = &self.markdown[..at];
        let rest = self.markdown.get(at..self.markdown.floor_char_boundary(end))?;
        let is_in_link = || matches!(self.open.last(), Some((TagEnd::Link | TagEnd::Image, _)));
        let (range, meaning) = match rest.as_bytes() {
            _ if before.ends_with('\\') => return None,
            [b']', b'(', ..] => (at + 2..at + 2 + file_name(&rest[2..])?, Meaning::FileName),
            [b'h', b't', b't', b'p', ..] if !is_in_link() => {
                let written = address(before, rest)?;
                let url = written.replace('\\', "").replace("&amp;", "&");
                (at..at + written.len(), Meaning::Address(url))
            }
            [b'$' | b'\\', ..] => {
                let tex::Found { tex, is_display, length } = tex::find(before, rest)?;
                (at..at + length, Meaning::Formula { tex, is_display })
            }
            _ => return None,
        };
        Some(Idiom { range, meaning })
    }
}

/// The mark, such as `[!TIP]`, of the quote that starts at `quote`.
fn callout(markdown: &str, quote: usize) -> Option<Idiom> {
    let inside = markdown[quote..].trim_start_matches(' ').strip_prefix('>')?;
    let marked = inside.trim_prefix(' ');
    let named = marked.strip_prefix("[!")?;
    let (name, rest) = named.split_at(named.find(|c: char| !c.is_ascii_alphabetic())?);
    // Obsidian folds a callout that has one of these signs.
    let rest = rest.strip_prefix(']')?.trim_start_matches(['+', '-']);
    if name.is_empty() || rest.starts_with(['(', '[']) {
        return None;
    }
    let name = name.to_lowercase();
    let known = CALLOUTS.iter().find(|(_, names)| names.contains(&&*name));
    let has_title = !rest.lines().next().unwrap_or_default().trim().is_empty();
    let title = (!has_title && known.is_none_or(|(_, names)| names[0] != name))
        .then(|| name[..1].to_uppercase() + &name[1..]);
    let kind = known.map_or(BlockQuoteKind::Note, |(kind, _)| *kind);
    let range = markdown.len() - marked.len()..markdown.len() - rest.len();
    Some(Idiom { range, meaning: Meaning::Callout { kind, quote, title } })
}

/// The web address that `rest` starts with.
fn address<'a>(before: &str, rest: &'a str) -> Option<&'a str> {
    let is_web = rest.starts_with("https://") || rest.starts_with("http://");
    if !is_web || before.ends_with(|c: char| c.is_ascii_alphanumeric()) {
        return None;
    }
    let word = rest.split(|c: char| c.is_whitespace() || "。，、；）」“”…".contains(c)).next()?;
    let before_footnote = word.split("[^").next()?;
    let found = LinkFinder::new().kinds(&[LinkKind::Url]).links(before_footnote).next()?;
    (found.start() == 0).then(|| found.as_str().trim_end_matches(['_', '*', '~', '\\', '.']))
}

/// The length of the file name with spaces that `destination` starts with.
fn file_name(destination: &str) -> Option<usize> {
    let mut depth = 0;
    let ends = |byte: u8| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth < 0 || b"\"\n<`[*".contains(&byte)
    };
    let end = destination.bytes().take(FILE_NAME_BYTES).position(ends)?;
    let name = destination[..end].trim_end();
    let is_closed =
        destination[end..].starts_with(')') || destination[name.len()..].starts_with(" \"");
    let is_file = has_extension(name.split('#').next()?, FILES);
    (is_closed && is_file && name.trim_start().contains(' ')).then_some(name.len())
}
