//! The title of a page whose front matter gives none.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::dialect::Dialect;
use super::hidden::Hidden;
use super::notes::Stripped;
use super::{headings, plain_text};

/// The text of the first heading that is not hidden.
pub fn first_heading(markdown: &str) -> Option<String> {
    let markdown = Stripped::new(markdown).text;
    let dialect = Dialect::new(&markdown);
    let mut hidden = Hidden::new(&dialect);
    let mut events: Vec<Event> = dialect
        .events()
        .filter_map(|(event, range)| hidden.sight(&event, &range).is_public().then_some(event))
        .skip_while(|event| !matches!(event, Event::Start(Tag::Heading { .. })))
        .take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))))
        .collect();
    headings::take_stated_id(&mut events);
    Some(plain_text(&events)).filter(|text| !text.is_empty())
}
