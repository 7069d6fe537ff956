//! One pass over the parser's events.
//!
//! In the result, the author's own HTML is `InlineHtml` and ours is `Html`.

use std::ops::Range;

use pulldown_cmark::html::push_html;
use pulldown_cmark::{BlockQuoteKind, CodeBlockKind, CowStr, Event, LinkType, Tag, TagEnd};

use super::dialect::Dialect;
use super::footnotes::Footnotes;
use super::formulas::Formulas;
use super::headings::Headings;
use super::hidden::{Hidden, Sight};
use super::notes::EMPTY_COMMENT;
use super::summary::Opening;
use super::table::Table;
use super::{
    LinkHandler, Options, Rendered, html, markup, plain_text, raw_html, summary, template_tags,
};
use crate::generate::highlight;
use crate::limits;

/// Events are written in batches, as all those of a huge page would take many times its size.
const BATCH: usize = 512;
/// Highlighting can make code twenty times as long, so a page longer than this goes without.
const HIGHLIGHTED_BYTES: usize = 2 << 20;

pub fn rewrite(markdown: &str, options: &Options, link: &mut LinkHandler) -> Rendered {
    let dialect = Dialect::new(markdown);
    let mut rewriter = Rewriter {
        markdown,
        options,
        link,
        events: Vec::with_capacity(BATCH.min(markdown.len() / 8)),
        callout: None,
        open: Vec::new(),
        verbatim: None,
        hidden: Hidden::new(&dialect),
        headings: Headings::new(options),
        opening: Opening::default(),
        formulas: Formulas::default(),
        footnotes: Footnotes::default(),
        table: Table::default(),
        rendered: Rendered {
            html: String::with_capacity(markdown.len() / 2 * 3),
            minutes: summary::minutes(markdown),
            ..Rendered::default()
        },
    };
    for (event, range) in dialect.events() {
        rewriter.take(event, range);
        if rewriter.events.len() >= BATCH && rewriter.open.is_empty() {
            rewriter.flush();
        }
        // So long a page is refused later, so the rest would be wasted work.
        if rewriter.rendered.html.len() > limits::HTML_BYTES {
            break;
        }
    }
    rewriter.flush();
    let Rewriter { mut rendered, footnotes, opening, headings, .. } = rewriter;
    (rendered.headings, rendered.title_id) = (headings.listed, headings.title_id);
    rendered.summary = opening.into_summary();
    push_html(&mut rendered.html, footnotes.into_events(options.words).into_iter());
    rendered
}

struct Rewriter<'a, 'r, 'l> {
    markdown: &'a str,
    options: &'r Options<'r>,
    link: &'r mut LinkHandler<'l>,
    events: Vec<Event<'a>>,
    /// The open tags that are rewritten at their end, each with the position of its first event.
    open: Vec<(Tag<'a>, usize)>,
    /// The kind of the callout whose title comes next.
    callout: Option<BlockQuoteKind>,
    /// The text so far of the open block of code or HTML.
    verbatim: Option<String>,
    hidden: Hidden<'a>,
    headings: Headings<'a>,
    opening: Opening<'a>,
    formulas: Formulas,
    footnotes: Footnotes<'a>,
    table: Table,
    rendered: Rendered,
}

impl<'a> Rewriter<'a, '_, '_> {
    fn take(&mut self, event: Event<'a>, range: Range<usize>) {
        self.hidden.watch(&event);
        if matches!(event, Event::Start(Tag::Heading { .. }))
            || matches!(self.open.last(), Some((Tag::Heading { .. }, _)))
        {
            self.headings.take(&event, self.hidden.sight(&event, &range));
        }
        if !self.opening.is_settled() {
            self.opening.take(&event, self.hidden.sight(&event, &range).is_public());
        }
        if let Some(kind) = self.callout {
            if event == Event::Start(Tag::Paragraph) {
                return;
            }
            let has_title = event != Event::End(TagEnd::Paragraph);
            self.events.push(markup::callout(kind, has_title, self.options.words));
            self.callout = None;
        }
        if let (Some(verbatim), Event::Text(text) | Event::Html(text)) =
            (&mut self.verbatim, &event)
        {
            return verbatim.push_str(text);
        }
        if let Some(markup) = self.table.markup(&event) {
            return self.events.push(html(markup));
        }
        let event = match event {
            Event::Start(tag) => return self.start(tag, range),
            Event::End(tag) => return self.end(tag, range),
            Event::Text(text) => {
                self.look_for_template_tag(range);
                Event::Text(text)
            }
            // The inside of Hugo's `{{<figure>}}` is no HTML.
            Event::InlineHtml(tag) if self.markdown[..range.start].ends_with("{{") => {
                Event::Text(tag)
            }
            Event::InlineHtml(tag) => self.raw_html(tag, range),
            Event::InlineMath(tex) if !self.is_in_image() => self.formula(&tex, false, range),
            Event::DisplayMath(tex) if !self.is_in_image() => self.formula(&tex, true, range),
            Event::FootnoteReference(label) => self.footnotes.cite(&label),
            Event::TaskListMarker(is_done) => markup::checkbox(is_done, self.options.words),
            other => other,
        };
        self.events.push(event);
    }

    fn start(&mut self, mut tag: Tag<'a>, range: Range<usize>) {
        match &mut tag {
            Tag::Link { link_type: LinkType::Email, .. } => {}
            Tag::Link { dest_url, .. } => *dest_url = (self.link)(dest_url, Some(range)).into(),
            Tag::CodeBlock(_) | Tag::HtmlBlock => {
                self.verbatim = Some(String::new());
                return self.open.push((tag, self.events.len()));
            }
            Tag::Heading { .. } | Tag::FootnoteDefinition(_) | Tag::Image { .. } => {
                return self.open.push((tag, self.events.len()));
            }
            Tag::BlockQuote(Some(kind)) => return self.callout = Some(*kind),
            _ => {}
        }
        self.events.push(Event::Start(tag));
    }

    fn end(&mut self, end: TagEnd, range: Range<usize>) {
        let Some((tag, start)) = self.open.pop_if(|(tag, _)| tag.to_end() == end) else {
            return self.events.push(Event::End(end));
        };
        let inner = self.events.split_off(start);
        let text = self.verbatim.take().unwrap_or_default();
        match tag {
            Tag::Heading { level, .. } => {
                self.events.extend(self.headings.finish(level, inner, self.options.title))
            }
            // A hidden footnote is dropped: at the end of the page, nothing would hide it.
            Tag::FootnoteDefinition(_) if self.hidden.at(range.start) == Sight::Nobody => {}
            Tag::FootnoteDefinition(label) => self.footnotes.define(&label, inner),
            Tag::Image { .. } if self.is_in_image() => self.events.extend(inner),
            Tag::Image { dest_url, title, .. } => {
                let source = (self.link)(&dest_url, Some(range));
                let picture = (self.options.picture)(&dest_url);
                self.events.push(markup::image(source, plain_text(&inner), &title, picture));
            }
            Tag::CodeBlock(CodeBlockKind::Fenced(info)) if info.trim() == "math" => {
                let formula = self.formula(text.trim(), true, range);
                self.events.extend([html("<p>"), formula, html("</p>\n")]);
            }
            Tag::CodeBlock(CodeBlockKind::Fenced(info)) => {
                let is_plain = self.markdown.len() > HIGHLIGHTED_BYTES;
                self.events.push(html(highlight::block(&text, &info, is_plain)));
            }
            Tag::CodeBlock(_) => self.events.push(html(highlight::block(&text, "", true))),
            _ => {
                self.look_for_template_tag(range.clone());
                let event = self.raw_html(text.into(), range);
                self.events.push(event);
            }
        }
    }

    fn raw_html(&mut self, html: CowStr<'a>, range: Range<usize>) -> Event<'a> {
        let mut searched = range.start;
        let mut link = |attribute: &str, written: &str| {
            let found = self.markdown[searched..range.end].find(written).map(|at| searched + at);
            // Links come in order, so each search starts where the last ended. After a miss none is tried.
            searched = found.unwrap_or(range.end);
            let place = found.map_or(range.start..range.start, |at| at..at + written.len());
            // A form may go to a path that only the host knows.
            (self.link)(written, (attribute != "action").then_some(place))
        };
        let html =
            raw_html::with_links(&html, &mut link, self.options.picture).map_or(html, CowStr::from);
        let has_comment = html.contains(EMPTY_COMMENT);
        Event::InlineHtml(if has_comment { html.replace(EMPTY_COMMENT, "").into() } else { html })
    }

    fn is_in_image(&self) -> bool {
        matches!(self.open.last(), Some((Tag::Image { .. }, _)))
    }

    fn formula(&mut self, tex: &str, is_display: bool, range: Range<usize>) -> Event<'a> {
        let (markup, fault) = self.formulas.html(tex, is_display);
        self.rendered.bad_formulas.extend(fault.map(|fault| (range, fault)));
        html(markup)
    }

    fn look_for_template_tag(&mut self, range: Range<usize>) {
        if self.rendered.template_tag.is_none() {
            self.rendered.template_tag = template_tags::first(self.markdown, range);
        }
    }

    /// Writes the events so far.
    fn flush(&mut self) {
        push_html(&mut self.rendered.html, self.events.drain(..));
    }
}
