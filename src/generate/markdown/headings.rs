//! Headings with their anchors. Ids are made as GitHub makes them, so that links written there keep
//! working.

use foldhash::HashMap;
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use unicode_normalization::char::is_combining_mark;

use super::hidden::Sight;
use super::{Options, html, plain_text};
use crate::paths::composed;

pub struct Heading {
    pub level: usize,
    pub id: String,
    pub text: String,
}

/// The headings of one page.
#[derive(Default)]
pub struct Headings<'a> {
    /// For the table of contents.
    pub listed: Vec<Heading>,
    /// The id of the opening `h1` that was dropped.
    pub title_id: Option<String>,
    /// Each id in use, with the last number that was tried after it.
    ids: HashMap<String, usize>,
    /// The title is the page's `h1`, so from the text's own first `h1` on, headings go one level down.
    demotes: bool,
    /// Who sees the open heading.
    sight: Sight,
    /// The events of the open heading that are as public as the heading itself, and so name it.
    name: Vec<Event<'a>>,
}

impl<'a> Headings<'a> {
    pub fn new(options: &Options) -> Self {
        let ids = options.reserved_id.into_iter().map(|id| (id.to_owned(), 0)).collect();
        Self { ids, ..Self::default() }
    }

    /// Takes the start of a heading, and each event in it.
    pub fn take(&mut self, event: &Event<'a>, sight: Sight) {
        match event {
            Event::Start(Tag::Heading { .. }) => (self.sight, self.name) = (sight, Vec::new()),
            Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Heading(_)) => {}
            _ if sight <= self.sight => self.name.push(event.clone()),
            _ => {}
        }
    }

    /// The open heading around its `inner` events; nothing if it only repeats the page's `title`.
    pub fn finish(
        &mut self,
        level: HeadingLevel,
        mut inner: Vec<Event<'a>>,
        title: &str,
    ) -> Vec<Event<'a>> {
        let stated = take_stated_id(&mut inner);
        let around = |start: String, end: String| {
            [html(start)].into_iter().chain(inner).chain([html(end)]).collect()
        };
        if self.sight == Sight::Nobody {
            let level = level.max(HeadingLevel::H2);
            let id = stated.map(|id| format!(" id=\"{}\"", self.unique(&id))).unwrap_or_default();
            return around(format!("<{level}{id}>"), format!("</{level}>\n"));
        }
        take_stated_id(&mut self.name);
        let text = plain_text(&self.name);
        let id = self.unique(&stated.unwrap_or_else(|| slug(&text)));
        let is_first = self.listed.is_empty() && self.title_id.is_none();
        if is_first && level == HeadingLevel::H1 && reads_as(&text, title) {
            self.title_id = Some(id);
            return Vec::new();
        }
        self.demotes |= level == HeadingLevel::H1;
        let level = (level as usize + usize::from(self.demotes)).min(6);
        let start = format!("<h{level} id=\"{id}\">");
        let end = format!(
            "<a class=\"anchor\" href=\"#{id}\" aria-hidden=\"true\" tabindex=\"-1\" \
             data-toolmatter-ignore></a></h{level}>\n"
        );
        self.listed.push(Heading { level, id, text });
        around(start, end)
    }

    fn unique(&mut self, wanted: &str) -> String {
        let mut id = wanted.to_owned();
        while self.ids.contains_key(&id) {
            let number = self.ids.entry(wanted.to_owned()).or_default();
            *number += 1;
            id = format!("{wanted}-{number}");
        }
        self.ids.insert(id.clone(), 0);
        id
    }
}

/// Whether a reader would take the two for the same words.
fn reads_as(heading: &str, title: &str) -> bool {
    let [heading, title] = [heading, title].map(|text| composed(text).to_lowercase());
    heading.split_whitespace().eq(title.split_whitespace())
}

fn slug(text: &str) -> String {
    let keep = |c: char| match c {
        _ if c == '-' || c.is_whitespace() => Some('-'),
        _ => (c == '_' || c.is_alphanumeric() || is_combining_mark(c)).then_some(c),
    };
    let slug: String = composed(text).to_lowercase().chars().filter_map(keep).collect();
    if slug.is_empty() { "section".to_owned() } else { slug }
}

/// Removes a closing `{#id}` from a heading's events, and gives the id.
pub fn take_stated_id(events: &mut Vec<Event>) -> Option<String> {
    // The parser splits text at underscores, so the id may span several events.
    let start = events.iter().rposition(|event| !matches!(event, Event::Text(_)));
    let start = start.map_or(0, |position| position + 1);
    let text_of = |event: &Event| {
        if let Event::Text(text) = event { text.to_string() } else { String::new() }
    };
    let text: String = events[start..].iter().map(text_of).collect();
    let (before, id) = text.trim_end().strip_suffix('}')?.rsplit_once("{#")?;
    if id.is_empty() || !id.chars().all(|c| c.is_alphanumeric() || "-_:.".contains(c)) {
        return None;
    }
    events.truncate(start);
    events.push(Event::Text(before.trim_end().to_owned().into()));
    Some(id.to_owned())
}
