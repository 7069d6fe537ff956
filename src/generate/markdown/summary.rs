//! What a listing says of a page: its opening words, and how long it takes to read.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::plain_text;

const SUMMARY_CHARS: usize = 200;
const PHRASING_TAGS: [&str; 9] = ["b", "br", "code", "em", "i", "kbd", "strong", "sub", "sup"];
const WORDS_PER_MINUTE: usize = 220;

/// The start of the first paragraph with text. Most raw HTML ends the search, as it may hide what
/// follows.
pub fn opening_words(events: &[Event]) -> String {
    let mut start = 0;
    for (position, event) in events.iter().enumerate() {
        match event {
            Event::Start(Tag::Paragraph) => start = position,
            Event::End(TagEnd::Paragraph) => {
                let text = plain_text(&events[start..position]);
                if !text.is_empty() {
                    return shortened(text);
                }
            }
            Event::InlineHtml(html) if !html.trim().is_empty() && !is_plain_tag(html) => break,
            _ => {}
        }
    }
    String::new()
}

/// A tag such as `<kbd>` or `</sup>`, which has no attribute that could hide its text.
fn is_plain_tag(html: &str) -> bool {
    PHRASING_TAGS.contains(&html.trim_matches(['<', '>', '/', ' ']))
}

fn shortened(text: String) -> String {
    let Some((end, _)) = text.char_indices().nth(SUMMARY_CHARS) else { return text };
    let end = text[..end].rfind(' ').filter(|space| *space > end / 2).unwrap_or(end);
    format!("{}…", text[..end].trim_end_matches([' ', ',', ';', ':', '.']))
}

pub fn minutes(markdown: &str) -> usize {
    // Counted in half words and in short runs, whose sums fit a byte, so that the loop is vectorised.
    let halves = |(byte, next): (&u8, &u8)| {
        let ends_word = (*byte > b' ') & (*next <= b' ');
        // These bytes start the characters of Chinese and Japanese, of which two make about a word.
        2 * u8::from(ends_word) + u8::from((0xE3..=0xE9).contains(byte))
    };
    let bytes = markdown.as_bytes();
    let runs = bytes.chunks(64).zip(bytes.get(1..).unwrap_or_default().chunks(64));
    let sums = runs.map(|(run, next)| usize::from(run.iter().zip(next).map(halves).sum::<u8>()));
    (sums.sum::<usize>() / 2).div_ceil(WORDS_PER_MINUTE).max(1)
}
