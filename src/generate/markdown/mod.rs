//! Markdown to HTML: CommonMark with tables, footnotes, task lists and heading anchors, and
//! the [`dialect`] that people write beyond it.
//!
//! pulldown-cmark parses and writes. [`rewrite`] replaces the events in between for which its own
//! HTML would need inline styles, or lack ids, labels or the base path.

mod dialect;
mod footnotes;
mod formulas;
mod headings;
mod hidden;
mod idioms;
mod line;
mod markup;
mod nesting;
mod notes;
mod raw_html;
mod rewrite;
mod summary;
mod table;
mod template_tags;
mod tex;
mod title;

use std::ops::Range;

use pulldown_cmark::{Event, OffsetIter, Options as Extensions, Parser, Tag, TagEnd};

pub use headings::Heading;
pub use hidden::without_hidden;
pub use line::with_links;
pub use nesting::first_too_deep;
pub use title::first_heading;

use super::pictures::Picture;
use super::words::Words;

/// Smart punctuation would turn `--force` into a dash, and heading attributes would swallow any
/// braces at the end of a heading.
const EXTENSIONS: Extensions = Extensions::ENABLE_TABLES
    .union(Extensions::ENABLE_FOOTNOTES)
    .union(Extensions::ENABLE_STRIKETHROUGH)
    .union(Extensions::ENABLE_TASKLISTS);

pub struct Options<'a> {
    /// The theme shows it, so an opening `h1` that repeats it is dropped.
    pub title: &'a str,
    /// An id that the page's template uses.
    pub reserved_id: Option<&'a str>,
    pub words: &'a Words,
    pub picture: &'a PictureHandler<'a>,
}

/// Tells what is known of the picture at a link as written.
pub type PictureHandler<'a> = dyn Fn(&str) -> Picture + 'a;

/// Gives the URL for a link as written at a range of the Markdown. One without a range is not to be
/// checked.
pub type LinkHandler<'a> = dyn FnMut(&str, Option<Range<usize>>) -> String + 'a;

#[derive(Default)]
pub struct Rendered {
    pub html: String,
    pub headings: Vec<Heading>,
    /// The id of the opening `h1` that was dropped.
    pub title_id: Option<String>,
    /// The start of its first prose, as plain text.
    pub summary: String,
    pub minutes: usize,
    /// The first tag of another generator's templates, outside code.
    pub template_tag: Option<Range<usize>>,
    /// Each formula that could not be converted, and why.
    pub bad_formulas: Vec<(Range<usize>, String)>,
}

/// An event with its range in the Markdown.
type Placed<'a> = (Event<'a>, Range<usize>);

/// The ranges that `link` gets and that the result holds are those of `markdown` as written.
pub fn render(markdown: &str, options: &Options, link: &mut LinkHandler) -> Rendered {
    let stripped = notes::Stripped::new(markdown);
    let mut link = |written: &str, range: Option<Range<usize>>| {
        link(written, range.map(|range| stripped.as_written(range)))
    };
    let mut rendered = rewrite::rewrite(&stripped.text, options, &mut link);
    let ranges = rendered.bad_formulas.iter_mut().map(|(range, _)| range);
    for range in ranges.chain(&mut rendered.template_tag) {
        *range = stripped.as_written(range.clone());
    }
    rendered.html = raw_html::with_boxed_tables(&stripped.text, rendered.html);
    rendered
}

fn parse(markdown: &str) -> OffsetIter<'_> {
    Parser::new_ext(markdown, EXTENSIONS).into_offset_iter()
}

/// `text` with a line feed for each lone carriage return, which the parser misses in code fences.
/// No position in it changes.
pub fn with_line_feeds(text: String) -> String {
    let is_lone = |at: usize| text.as_bytes().get(at + 1) != Some(&b'\n');
    if !memchr::memchr_iter(b'\r', text.as_bytes()).any(is_lone) {
        return text;
    }
    text.char_indices().map(|(at, c)| if c == '\r' && is_lone(at) { '\n' } else { c }).collect()
}

fn plain_text(events: &[Event]) -> String {
    let mut text = String::new();
    let mut open_images = 0_usize;
    for event in events {
        match event {
            Event::Start(Tag::Image { .. }) => open_images += 1,
            Event::End(TagEnd::Image) => open_images = open_images.saturating_sub(1),
            Event::Text(part) | Event::Code(part) | Event::InlineMath(part) if open_images == 0 => {
                text.push_str(part)
            }
            Event::SoftBreak | Event::HardBreak => text.push(' '),
            _ => {}
        }
    }
    text.trim().to_owned()
}

fn html<'a>(html: impl Into<pulldown_cmark::CowStr<'a>>) -> Event<'a> {
    Event::Html(html.into())
}
