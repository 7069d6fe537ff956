//! Tells the pages that only list others from those that say something.

use std::cell::LazyCell;

use foldhash::HashSet;

use super::Reasons;
use super::listing_address::{has_listing_address, is_number, is_taxonomy, tail};
use super::trimming::Trimmed;
use crate::built::Page;
use crate::conventions::TAXONOMIES;
use crate::html::{Block, BlockKind, Text};

pub const REASON: &str = "it is a listing of other pages";

/// Fewer letters than this are a count or a "Read more", not an introduction.
const INTRODUCTION_LETTERS: usize = 12;
/// More than this are an article, not a tag's description.
const ARTICLE_LETTERS: usize = 200;

pub fn leave_out(pages: &[Page], trimmed: &[Trimmed], reasons: &mut Reasons) {
    // Only gathered if a page at a listing's address has no teasers to show what it is.
    let said_elsewhere = LazyCell::new(|| {
        let others = pages.iter().zip(trimmed).filter(|(page, _)| !has_listing_address(&page.key));
        others
            .flat_map(|(_, trimmed)| paragraphs(&trimmed.text))
            .map(|(markdown, _)| markdown)
            .collect::<HashSet<&str>>()
    });
    let own_letters = |text: &Text| {
        let own = paragraphs(text).filter(|(markdown, _)| !said_elsewhere.contains(markdown));
        own.map(|(_, block)| unlinked_letters(text, block)).sum()
    };
    for (index, page) in pages.iter().enumerate() {
        if reasons[index].is_none()
            && page.key != "/"
            && is_listing(page, &trimmed[index], own_letters)
        {
            reasons[index] = Some(REASON.to_owned());
        }
    }
}

fn is_listing(page: &Page, trimmed: &Trimmed, own_letters: impl Fn(&Text) -> usize) -> bool {
    let (folder, name) = tail(&page.key);
    let (has_source, has_teasers) = (page.meta.is_some(), trimmed.teased > 0);
    let is_mostly_teasers = trimmed.teased * 2 > page.markdown().len();
    if has_listing_address(&page.key) {
        // `/docs/tags/` may well be about tags, and `/page2.html` a chapter.
        let is_usual = folder == "page"
            || page
                .key
                .split('/')
                .find(|segment| segment.len() > "de".len())
                .is_some_and(is_taxonomy);
        let least = match (has_source, is_usual) {
            (true, _) => 1,
            (false, true) => ARTICLE_LETTERS,
            (false, false) => INTRODUCTION_LETTERS,
        };
        return is_mostly_teasers
            || (has_teasers && !has_source)
            || own_letters(&trimmed.text) < least;
    }
    let is_grouping =
        is_number(name) || [folder, name].iter().any(|segment| TAXONOMIES.contains(segment));
    let has_introduction = || {
        paragraphs(&trimmed.text)
            .any(|(_, block)| unlinked_letters(&trimmed.text, block) >= INTRODUCTION_LETTERS)
    };
    !has_source
        && (page.document.is_link_list
            || (is_mostly_teasers && is_grouping)
            || (has_teasers && !has_introduction()))
}

/// Each block but the headings, with its Markdown.
pub fn paragraphs(text: &Text) -> impl Iterator<Item = (&str, &Block)> {
    let prose =
        text.blocks().iter().filter(|block| !matches!(block.kind, BlockKind::Heading { .. }));
    prose.map(|block| (text.source()[block.range()].trim_start(), block))
}

fn unlinked_letters(text: &Text, block: &Block) -> usize {
    let unlinked = text
        .readable(block.range())
        .map(|text| text.rsplit_once('[').map_or(text, |(before, _)| before));
    unlinked.map(|text| text.matches(char::is_alphabetic).count()).sum()
}
