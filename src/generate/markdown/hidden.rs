//! Which of a page's Markdown stands inside HTML that hides it.

use std::ops::Range;

use foldhash::HashMap;
use pulldown_cmark::{Event, Tag};

use super::dialect::Dialect;
use super::html;
use super::notes::EMPTY_COMMENT;
use crate::html::Concealed;

/// Stands before a position of the Markdown. No author's text has this character.
const PROBE: char = '\0';

/// Who sees a piece of text.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sight {
    #[default]
    Public,
    /// The owner keeps it from search.
    Visitors,
    Nobody,
}

impl Sight {
    pub fn is_public(self) -> bool {
        self == Self::Public
    }
}

pub struct Hidden<'a> {
    markdown: &'a Dialect<'a>,
    has_met_html: bool,
    /// By the position in the Markdown, for what is not public. Most pages never need it.
    sights: Option<HashMap<usize, Sight>>,
}

impl<'a> Hidden<'a> {
    pub fn new(markdown: &'a Dialect<'a>) -> Self {
        Self { markdown, has_met_html: false, sights: None }
    }

    /// Every event must pass through here or through [`Self::sight`], in order.
    pub fn watch(&mut self, event: &Event) {
        if let Event::Html(html) | Event::InlineHtml(html) = event {
            self.has_met_html |= html.trim() != EMPTY_COMMENT;
        }
    }

    pub fn sight(&mut self, event: &Event, range: &Range<usize>) -> Sight {
        self.watch(event);
        if is_probed(event) { self.at(range.start) } else { Sight::Public }
    }

    /// Who sees the text, the heading or the footnote that starts at `position`.
    pub fn at(&mut self, position: usize) -> Sight {
        if !self.has_met_html {
            return Sight::Public;
        }
        let sights = self.sights.get_or_insert_with(|| survey(self.markdown));
        sights.get(&position).copied().unwrap_or(Sight::Public)
    }
}

fn is_probed(event: &Event) -> bool {
    matches!(event, Event::Text(_) | Event::Code(_) | Event::InlineMath(_))
        || matches!(event, Event::Start(Tag::Heading { .. } | Tag::FootnoteDefinition(_)))
}

/// Renders the page with each text's position before it, and sees which of those are concealed.
fn survey(markdown: &Dialect) -> HashMap<usize, Sight> {
    let probed = markdown.events().flat_map(|(event, range)| {
        let probe = is_probed(&event).then(|| html(format!("{PROBE}{} ", range.start)));
        probe.into_iter().chain([event])
    });
    let mut page = String::new();
    pulldown_cmark::html::push_html(&mut page, probed);
    let Concealed { from_visitors, from_agents } = Concealed::find(&page);
    let mut sights = HashMap::default();
    for (ranges, sight) in [(from_agents, Sight::Visitors), (from_visitors, Sight::Nobody)] {
        let probes = ranges.into_iter().flat_map(|range| page[range].split(PROBE).skip(1));
        let positions = probes.filter_map(|probe| probe.split(' ').next()?.parse::<usize>().ok());
        sights.extend(positions.map(|position| (position, sight)));
    }
    sights
}

/// `html` without the elements that no visitor sees.
pub fn without_hidden(html: &str) -> String {
    let (mut shown, mut from) = (String::with_capacity(html.len()), 0);
    for hidden in Concealed::find(html).from_visitors {
        shown.push_str(&html[from..hidden.start]);
        from = hidden.end;
    }
    shown + &html[from..]
}
