//! One pass over the parser's events.
//!
//! In the result, the author's own HTML is `InlineHtml` and ours is `Html`.

use std::ops::Range;

use htmlize::{escape_attribute, escape_text};
use pulldown_cmark::{
    BlockQuoteKind, CodeBlockKind, CowStr, Event, HeadingLevel, LinkType, Parser, Tag, TagEnd,
};

use super::footnotes::Footnotes;
use super::headings::{self, Heading, Ids};
use super::hidden::{Hidden, Sight};
use super::notes::{EMPTY_COMMENT, Stripped};
use super::table::Table;
use super::{
    EXTENSIONS, LinkHandler, Options, Rendered, html, plain_text, raw_html, summary, template_tags,
};
use crate::generate::highlight;
use crate::limits;

/// Events are written in batches, as all those of a huge page would take many times its size.
const BATCH: usize = 512;
/// Highlighting can make code twenty times as long, so a page longer than this goes without.
const HIGHLIGHTED_BYTES: usize = 2 << 20;

/// The ranges that `link` gets and that the result holds are those of `markdown` as written.
pub fn render(markdown: &str, options: &Options, link: &mut LinkHandler) -> Rendered {
    let stripped = Stripped::new(markdown);
    let mut link = |written: &str, range: Option<Range<usize>>| {
        link(written, range.map(|range| stripped.as_written(range)))
    };
    let mut rendered = rewrite(&stripped.text, options, &mut link);
    rendered.template_tag = rendered.template_tag.map(|range| stripped.as_written(range));
    rendered
}

fn rewrite(markdown: &str, options: &Options, link: &mut LinkHandler) -> Rendered {
    let mut rewriter = Rewriter {
        markdown,
        options,
        link,
        events: Vec::with_capacity(BATCH.min(markdown.len() / 8)),
        open_images: 0,
        open: Vec::new(),
        verbatim: None,
        hidden: Hidden::new(markdown),
        sight: Sight::Public,
        named: Vec::new(),
        ids: Ids::default(),
        footnotes: Footnotes::default(),
        table: Table::default(),
        rendered: Rendered {
            html: String::with_capacity(markdown.len() / 2 * 3),
            minutes: summary::minutes(markdown),
            ..Rendered::default()
        },
    };
    options.reserved_id.map(|id| rewriter.ids.unique(id));
    for (event, range) in Parser::new_ext(markdown, EXTENSIONS).into_offset_iter() {
        rewriter.take(event, range);
        if rewriter.events.len() >= BATCH && rewriter.open.is_empty() && rewriter.open_images == 0 {
            rewriter.flush();
        }
        // The page is going to be refused.
        if rewriter.rendered.html.len() > limits::HTML_BYTES {
            break;
        }
    }
    rewriter.flush();
    let Rewriter { mut rendered, footnotes, .. } = rewriter;
    pulldown_cmark::html::push_html(
        &mut rendered.html,
        footnotes.into_events(options.words).into_iter(),
    );
    rendered
}

struct Rewriter<'a, 'r, 'l> {
    markdown: &'a str,
    options: &'r Options<'r>,
    link: &'r mut LinkHandler<'l>,
    events: Vec<Event<'a>>,
    /// The open tags that are rewritten at their end, each with the position of its first event.
    open: Vec<(Tag<'a>, usize)>,
    /// The writer needs an image's events in one batch.
    open_images: usize,
    /// The text so far of the open block of code or HTML.
    verbatim: Option<String>,
    hidden: Hidden<'a>,
    /// Who sees the open heading.
    sight: Sight,
    /// The events of the open heading that are as public as the heading itself, and so name it.
    named: Vec<Event<'a>>,
    ids: Ids,
    footnotes: Footnotes<'a>,
    table: Table,
    rendered: Rendered,
}

impl<'a> Rewriter<'a, '_, '_> {
    fn take(&mut self, event: Event<'a>, range: Range<usize>) {
        self.note_sight(&event, &range);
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
            Event::FootnoteReference(label) => self.footnotes.cite(&label),
            Event::TaskListMarker(is_done) => self.checkbox(is_done),
            other => other,
        };
        self.events.push(event);
    }

    fn note_sight(&mut self, event: &Event<'a>, range: &Range<usize>) {
        if matches!(event, Event::Start(Tag::Heading { .. })) {
            self.sight = self.hidden.sight(event, range);
        } else if matches!(self.open.last(), Some((Tag::Heading { .. }, _))) {
            if self.hidden.sight(event, range) <= self.sight {
                self.named.push(event.clone());
            }
        } else {
            self.hidden.watch(event);
        }
    }

    fn start(&mut self, mut tag: Tag<'a>, range: Range<usize>) {
        match &mut tag {
            Tag::Link { link_type: LinkType::Email, .. } => {}
            Tag::Link { dest_url, .. } => *dest_url = (self.link)(dest_url, Some(range)).into(),
            Tag::Image { dest_url, .. } => {
                *dest_url = (self.link)(dest_url, Some(range)).into();
                self.open_images += 1;
            }
            Tag::CodeBlock(_) | Tag::HtmlBlock => {
                self.verbatim = Some(String::new());
                return self.open.push((tag, self.events.len()));
            }
            Tag::Heading { .. } | Tag::FootnoteDefinition(_) => {
                return self.open.push((tag, self.events.len()));
            }
            Tag::BlockQuote(Some(kind)) => return self.events.push(self.callout(*kind)),

            _ => {}
        }
        self.events.push(Event::Start(tag));
    }

    fn end(&mut self, end: TagEnd, range: Range<usize>) {
        let Some((tag, start)) = self.open.pop_if(|(tag, _)| tag.to_end() == end) else {
            self.open_images -= usize::from(end == TagEnd::Image);
            return self.events.push(Event::End(end));
        };
        let inner = self.events.split_off(start);
        let text = self.verbatim.take().unwrap_or_default();
        match tag {
            Tag::Heading { level, .. } => self.heading(level, inner),
            // It would move to the end of the page, out of the element that hides it.
            Tag::FootnoteDefinition(_) if self.hidden.at(range.start) == Sight::Nobody => {}
            Tag::FootnoteDefinition(label) => self.footnotes.define(&label, inner),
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

    fn heading(&mut self, level: HeadingLevel, mut inner: Vec<Event<'a>>) {
        let stated = headings::take_stated_id(&mut inner);
        let mut named = std::mem::take(&mut self.named);
        if self.sight == Sight::Nobody {
            let id = stated.map(|id| format!(" id=\"{}\"", self.ids.unique(&id)));
            self.events.push(html(format!("<{level}{}>", id.unwrap_or_default())));
            self.events.extend(inner);
            return self.events.push(html(format!("</{level}>\n")));
        }
        named.pop_if(|last| matches!(last, Event::End(TagEnd::Heading(_))));
        headings::take_stated_id(&mut named);
        let text = plain_text(&named);
        let id = self.ids.unique(&stated.unwrap_or_else(|| headings::slug(&text)));
        let is_first = self.rendered.headings.is_empty() && self.rendered.title_id.is_none();
        if is_first && level == HeadingLevel::H1 && headings::reads_as(&text, self.options.title) {
            self.rendered.title_id = Some(id);
            return;
        }
        self.events.push(html(format!("<{level} id=\"{id}\">")));
        self.events.extend(inner);
        self.events.push(html(format!(
            "<a class=\"anchor\" href=\"#{id}\" aria-hidden=\"true\" tabindex=\"-1\" \
             data-toolmatter-ignore></a></{level}>\n"
        )));
        self.rendered.headings.push(Heading { level: level as usize, id, text });
    }

    fn raw_html(&mut self, html: CowStr<'a>, range: Range<usize>) -> Event<'a> {
        let mut searched = range.start;
        let mut link = |attribute: &str, written: &str| {
            let found = self.markdown[searched..range.end].find(written).map(|at| searched + at);
            // Links come in order, so each search goes on from the last. One that fails ends them.
            searched = found.unwrap_or(range.end);
            let place = found.map_or(range.start..range.start, |at| at..at + written.len());
            // A form may go to a path that only the host knows.
            (self.link)(written, (attribute != "action").then_some(place))
        };
        let html = raw_html::with_links(&html, &mut link).map_or(html, CowStr::from);
        let has_comment = html.contains(EMPTY_COMMENT);
        Event::InlineHtml(if has_comment { html.replace(EMPTY_COMMENT, "").into() } else { html })
    }

    fn checkbox(&self, is_done: bool) -> Event<'a> {
        let (word, state) = if is_done { ("done", " checked") } else { ("to_do", "") };
        let label = escape_attribute(self.options.words.get(word));
        html(format!("<input type=\"checkbox\" disabled{state} aria-label=\"{label}\"> "))
    }

    fn callout(&self, kind: BlockQuoteKind) -> Event<'a> {
        let name = format!("{kind:?}").to_lowercase();
        let title = escape_text(self.options.words.get(&name));
        html(format!(
            "<blockquote class=\"callout {name}\">\n<p class=\"callout-title\">{title}</p>\n"
        ))
    }

    fn look_for_template_tag(&mut self, range: Range<usize>) {
        if self.rendered.template_tag.is_none() {
            self.rendered.template_tag = template_tags::first(self.markdown, range);
        }
    }

    /// Writes the events so far.
    fn flush(&mut self) {
        if self.rendered.html.is_empty() {
            self.rendered.summary = summary::opening_words(&self.events);
        }
        pulldown_cmark::html::push_html(&mut self.rendered.html, self.events.drain(..));
    }
}
