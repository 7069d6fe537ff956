//! Footnotes, numbered as they are cited and gathered at the end of the page.

use foldhash::HashMap;
use htmlize::escape_attribute;
use pulldown_cmark::Event;

use super::html;
use crate::generate::words::Words;

#[derive(Default)]
pub struct Footnotes<'a> {
    /// By label in lower case, as the parser matches them.
    numbers: HashMap<String, usize>,
    /// How often each number is cited.
    citations: HashMap<usize, usize>,
    notes: Vec<(String, Vec<Event<'a>>)>,
}

impl<'a> Footnotes<'a> {
    pub fn cite(&mut self, label: &str) -> Event<'a> {
        let next = self.numbers.len() + 1;
        let number = *self.numbers.entry(label.to_lowercase()).or_insert(next);
        let count = self.citations.entry(number).or_default();
        *count += 1;
        let id = citation_id(number, *count);
        html(format!(
            "<sup class=\"footnote-mark\"><a href=\"#note:{number}\" id=\"{id}\">{number}</a></sup>"
        ))
    }

    pub fn define(&mut self, label: &str, events: Vec<Event<'a>>) {
        self.notes.push((label.to_lowercase(), events));
    }

    /// The list of notes. One that nothing cites comes last, so that its text is not lost.
    pub fn into_events(mut self, words: &Words) -> Vec<Event<'a>> {
        let mut events = Vec::new();
        if self.notes.is_empty() {
            return events;
        }
        self.notes.sort_by_key(|(label, _)| self.numbers.get(label).copied().unwrap_or(usize::MAX));
        let (title, back) =
            (escape_attribute(words.get("footnotes")), escape_attribute(words.get("back")));
        events.push(html(format!("<section class=\"footnotes\" aria-label=\"{title}\">\n<ol>\n")));
        for (label, note) in self.notes {
            let Some(number) = self.numbers.remove(&label) else {
                events.extend([html("<li>")].into_iter().chain(note).chain([html("</li>\n")]));
                continue;
            };
            events.push(html(format!("<li id=\"note:{number}\" value=\"{number}\">")));
            events.extend(note);
            for count in 1..=self.citations[&number] {
                let id = citation_id(number, count);
                let mark = if count == 1 { String::new() } else { format!(" {count}") };
                events.push(html(format!(
                    "<a class=\"footnote-back\" href=\"#{id}\" aria-label=\"{back}{mark}\" \
                     data-toolmatter-ignore>↑{}</a>",
                    mark.trim()
                )));
            }
            events.push(html("</li>\n"));
        }
        events.push(html("</ol>\n</section>\n"));
        events
    }
}

fn citation_id(number: usize, count: usize) -> String {
    if count == 1 { format!("cite:{number}") } else { format!("cite:{number}:{count}") }
}
