//! What a listing says of a page: its opening words, and how long it takes to read.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::plain_text;

const SUMMARY_CHARS: usize = 200;
const MOST_OPEN_ELEMENTS: usize = 64;
const WORDS_PER_MINUTE: usize = 220;
/// Without attributes, these cannot hide their text.
const PHRASING_TAGS: [&str; 10] =
    ["a", "b", "code", "em", "i", "kbd", "small", "strong", "sub", "sup"];
const VOID_TAGS: [&str; 9] = ["br", "col", "embed", "hr", "img", "input", "source", "track", "wbr"];

/// Finds the first paragraph of prose. A quote or a caption stands in on a page that has none.
#[derive(Default)]
pub struct Opening<'a> {
    prose: Option<String>,
    stand_in: Option<String>,
    paragraph: Option<Paragraph<'a>>,
    /// The open elements of the author's HTML, and whether each may hide its text.
    elements: Vec<(String, bool)>,
    /// How many quotes and footnotes are open.
    asides: usize,
    emphases: usize,
    follows_picture: bool,
    expects_title: bool,
    is_given_up: bool,
}

#[derive(Default)]
struct Paragraph<'a> {
    events: Vec<Event<'a>>,
    has_upright_text: bool,
    is_unusable: bool,
}

impl<'a> Opening<'a> {
    pub fn is_settled(&self) -> bool {
        self.prose.is_some() || self.is_given_up
    }

    pub fn take(&mut self, event: &Event<'a>, is_public: bool) {
        match event {
            Event::Start(Tag::Paragraph) => {
                let is_unusable = std::mem::take(&mut self.expects_title);
                self.paragraph = Some(Paragraph { is_unusable, ..Paragraph::default() });
            }
            Event::End(TagEnd::Paragraph) => self.end_paragraph(),
            Event::Start(Tag::BlockQuote(kind)) => {
                (self.asides, self.expects_title) = (self.asides + 1, kind.is_some());
            }
            Event::Start(Tag::FootnoteDefinition(_)) => self.asides += 1,
            Event::End(TagEnd::BlockQuote(_) | TagEnd::FootnoteDefinition) => self.asides -= 1,
            Event::Start(Tag::Emphasis | Tag::Image { .. }) => self.emphases += 1,
            Event::End(end @ (TagEnd::Emphasis | TagEnd::Image)) => {
                self.emphases -= 1;
                self.follows_picture |= *end == TagEnd::Image;
            }
            Event::Start(Tag::Heading { .. }) => self.follows_picture = false,
            Event::Html(html) | Event::InlineHtml(html) => {
                html.split('<').skip(1).for_each(|tag| self.tag(tag));
            }
            _ => {}
        }
        // With so many open elements the HTML is broken, and each further tag would take longer.
        self.is_given_up |= self.elements.len() > MOST_OPEN_ELEMENTS;
        let Some(paragraph) = &mut self.paragraph else { return };
        if matches!(event, Event::Text(_) | Event::Code(_) | Event::InlineMath(_)) {
            paragraph.is_unusable |= !is_public || self.elements.iter().any(|(_, hides)| *hides);
            paragraph.has_upright_text |= self.emphases == 0 && self.elements.is_empty();
        }
        paragraph.events.push(event.clone());
    }

    /// `tag` is what follows a `<`. An element whose end is in doubt stays open.
    fn tag(&mut self, tag: &str) {
        let tag = tag.split('>').next().unwrap_or_default().to_ascii_lowercase();
        let mut words = tag.split_whitespace();
        let name = words.next().unwrap_or_default().trim_end_matches('/');
        self.follows_picture |= name == "img";
        if let Some(name) = name.strip_prefix('/') {
            self.elements.pop_if(|(open, _)| open == name);
        } else if name.starts_with(|c: char| c.is_ascii_alphabetic()) && !VOID_TAGS.contains(&name)
        {
            let is_plain = PHRASING_TAGS.contains(&name) && words.all(|it| it.starts_with("href="));
            let mut open = self.elements.iter().take(MOST_OPEN_ELEMENTS);
            let is_drawn = tag.ends_with('/') && open.any(|(it, _)| it == "svg");
            self.elements.extend((!is_drawn).then(|| (name.to_owned(), !is_plain)));
        }
    }

    fn end_paragraph(&mut self) {
        let Some(paragraph) = self.paragraph.take().filter(|it| !it.is_unusable) else { return };
        let text = plain_text(&paragraph.events);
        if text.is_empty() {
            return;
        }
        let is_labelled = text.split(' ').take(2).any(|word| word.ends_with(':'));
        let is_sentence = text.contains(['.', '!', '?', '。', ':']) && !is_labelled;
        let is_caption = std::mem::take(&mut self.follows_picture)
            && !(paragraph.has_upright_text && is_sentence);
        let place =
            if is_caption || self.asides > 0 { &mut self.stand_in } else { &mut self.prose };
        place.get_or_insert(text);
    }

    pub fn into_summary(self) -> String {
        shortened(self.prose.or(self.stand_in).unwrap_or_default())
    }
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
