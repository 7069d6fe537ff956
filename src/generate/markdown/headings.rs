//! Heading ids, made as GitHub makes them so that links written there keep working.

use foldhash::HashMap;
use pulldown_cmark::Event;
use unicode_normalization::char::is_combining_mark;

use crate::paths::composed;

pub struct Heading {
    pub level: usize,
    pub id: String,
    pub text: String,
}

/// Each id in use, with the last number that was tried after it.
#[derive(Default)]
pub struct Ids(HashMap<String, usize>);

impl Ids {
    pub fn unique(&mut self, wanted: &str) -> String {
        let mut id = wanted.to_owned();
        while self.0.contains_key(&id) {
            let number = self.0.entry(wanted.to_owned()).or_default();
            *number += 1;
            id = format!("{wanted}-{number}");
        }
        self.0.insert(id.clone(), 0);
        id
    }
}

/// Whether a reader would take the two for the same words.
pub fn reads_as(heading: &str, title: &str) -> bool {
    let [heading, title] = [heading, title].map(|text| composed(text).to_lowercase());
    heading.split_whitespace().eq(title.split_whitespace())
}

pub fn slug(text: &str) -> String {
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
