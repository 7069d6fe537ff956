//! Tells the pages that only list others from those that say something.

use std::sync::OnceLock;

use foldhash::HashMap;

use super::catalogue::Catalogue;
use super::fate::Fate;
use super::listing_address::{has_listing_address, is_later_page};
use super::reason::Reason;
use super::withholding::is_opted_in;
use crate::html::{Block, Text, is_byline};

/// Fewer letters than this are a count or a label, not an introduction.
const INTRODUCTION_LETTERS: usize = 12;
/// At a tag's address, fewer than this are the theme's "Posts tagged with …".
const DESCRIPTION_LETTERS: usize = 40;
/// A theme's search page says no more than this about its search.
const SEARCH_HELP_LETTERS: usize = 150;

pub struct Listings<'a> {
    catalogue: &'a Catalogue<'a>,
    texts: &'a [Text],
    /// How many paragraphs have each [`opening`], not counting a list's later pages.
    counts: OnceLock<HashMap<&'a str, usize>>,
}

impl<'a> Listings<'a> {
    /// `texts` are what each page keeps.
    pub fn new(catalogue: &'a Catalogue, texts: &'a [Text]) -> Self {
        Self { catalogue, texts, counts: OnceLock::new() }
    }

    /// Why the page `at` is left out, if it has no text of its own.
    pub fn reason(&self, at: usize, fates: &[Fate]) -> Option<Reason> {
        let (catalogue, page) = (self.catalogue, self.catalogue.page(at));
        let description = catalogue.details[at].description.as_deref().unwrap_or_default();
        let has_source = page.meta.is_some();
        if page.key == "/" || is_opted_in(page) || !page.document.forms.is_empty() {
            return None;
        }
        if !has_source && page.titles().next().is_none() && page.markdown().is_empty() {
            return Some(Reason::empty("it has no title and no text"));
        }
        let is_search = page.key.ends_with("/search")
            && page.document.text.source().len() < 2 * SEARCH_HELP_LETTERS;
        let is_themes = !has_source
            && page.titles().any(|title| title.starts_with("Search"))
            && page.key.matches('/').count() < 3;
        if is_search && !self.says(at, if is_themes { SEARCH_HELP_LETTERS } else { 1 }) {
            return Some(Reason::empty("it is a search page, with no text of its own"));
        }
        let has_teasers = fates.iter().any(Fate::is_of_another_page);
        let is_described = has_source && description.split(' ').count() > 2;
        let is_listing = if has_listing_address(&page.key) {
            let least = match (has_source, has_teasers) {
                (true, _) => 1,
                (false, true) => DESCRIPTION_LETTERS,
                (false, false) => INTRODUCTION_LETTERS,
            };
            !is_described && !self.says(at, least)
        } else if has_source {
            // A section's page with a source stays, so that its title can be found.
            has_teasers && !is_described && !catalogue.is_parent(page) && !self.says(at, 1)
        } else {
            page.document.is_link_list || (has_teasers && !self.says(at, INTRODUCTION_LETTERS))
        };
        is_listing.then_some(Reason::LISTING)
    }

    /// Whether the page has `least` letters of its own, outside its title and its links to other pages.
    fn says(&self, at: usize, least: usize) -> bool {
        let (page, text) = (self.catalogue.page(at), &self.texts[at]);
        let is_at_listing = has_listing_address(&page.key);
        let first_heading = text.blocks().iter().find(|it| it.heading_level().is_some());
        let is_own = |block: &&Block| {
            let elsewhere = || {
                self.counts()
                    .get(opening(text.source()[block.range()].trim_start()))
                    .is_some_and(|&count| count > usize::from(!is_later_page(&page.key)))
            };
            match block.heading_level() {
                Some(_) => {
                    !is_at_listing && first_heading.is_some_and(|it| it.range() != block.range())
                }
                None => !(is_at_listing && elsewhere()),
            }
        };
        let letters = |block: &Block| {
            let (mut own, mut from) = (String::new(), block.range().start);
            for link in text
                .links(block)
                .filter(|it| self.catalogue.directory.target(page, it.target).is_some())
            {
                own.extend(text.readable(from.min(link.whole.start)..link.whole.start));
                from = link.whole.end;
            }
            own.extend(text.readable(from..block.range().end));
            let is_title = || !self.catalogue.titled(&crate::words::letters(&own)).is_empty();
            if is_byline(&own) || (is_at_listing && is_title()) {
                0
            } else {
                letter_count(&own, is_at_listing)
            }
        };
        let mut sum = 0;
        text.blocks().iter().filter(is_own).any(|block| {
            sum += letters(block);
            sum >= least
        })
    }

    fn counts(&self) -> &HashMap<&'a str, usize> {
        self.counts.get_or_init(|| {
            let firsts = self
                .texts
                .iter()
                .enumerate()
                .filter(|(at, _)| !is_later_page(&self.catalogue.page(*at).key));
            let mut counts = HashMap::default();
            let all = firsts.flat_map(|(_, text)| paragraphs(text));
            all.for_each(|markdown| *counts.entry(opening(markdown)).or_default() += 1);
            counts
        })
    }
}

/// The bytes of the letters in `text`. Among tags, a count such as "4 posts" has none.
fn letter_count(text: &str, is_among_tags: bool) -> usize {
    let words = text.split_whitespace();
    let is_count = |before: &str| is_among_tags && before.ends_with(|c: char| c.is_ascii_digit());
    let words = [""].into_iter().chain(words.clone()).zip(words).filter(|(it, _)| !is_count(it));
    words.flat_map(|(_, word)| word.matches(char::is_alphabetic)).map(str::len).sum()
}

/// The start of a block's Markdown. A theme's sentence on each tag's page differs only after that.
fn opening(markdown: &str) -> &str {
    const BYTES: usize = 32;
    &markdown[..markdown.floor_char_boundary(BYTES)]
}

/// The Markdown of each block but the headings.
pub fn paragraphs(text: &Text) -> impl Iterator<Item = &str> {
    let prose = text.blocks().iter().filter(|block| block.heading_level().is_none());
    prose.map(|block| text.source()[block.range()].trim_start())
}
