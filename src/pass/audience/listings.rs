//! Tells the pages that only list others from those that say something.

use std::cell::LazyCell;

use foldhash::HashSet;

use super::Reasons;
use super::trimming::Teased;
use crate::html::{Block, BlockKind};
use crate::pass::Page;

pub const REASON: &str = "it is a listing of other pages";

const TAXONOMIES: [&str; 4] = ["tags", "tag", "categories", "category"];
/// Folders that hold listings on some sites and real pages on others.
const GROUPINGS: [&str; 7] =
    ["archive", "archives", "author", "authors", "series", "topic", "topics"];
/// Fewer letters than this are a count or a "Read more", not an introduction.
const INTRODUCTION_LETTERS: usize = 12;
/// More than this are an article, not a tag's description.
const ARTICLE_LETTERS: usize = 200;

fn is_taxonomy(segment: &str) -> bool {
    TAXONOMIES.iter().any(|taxonomy| segment.eq_ignore_ascii_case(taxonomy))
}

fn is_number(segment: &str) -> bool {
    !segment.is_empty() && segment.bytes().all(|byte| byte.is_ascii_digit())
}

/// The last two segments of a key.
fn tail(key: &str) -> (&str, &str) {
    let mut segments = key.rsplit('/');
    let last = segments.next().unwrap_or_default();
    (segments.next().unwrap_or_default(), last)
}

/// Whether it lies where generators put tag pages and further pages of a list.
pub fn has_listing_address(key: &str) -> bool {
    let (folder, name) = tail(key);

    is_taxonomy(folder)
        || is_taxonomy(name)
        || (folder == "page" && is_number(name))
        || name.strip_prefix("page").is_some_and(|number| is_number(number.trim_start_matches('-')))
}

pub fn leave_out(pages: &[Page], teased: &[Teased], reasons: &mut Reasons) {
    // Only gathered if a page at a listing's address has no teasers to show what it is.
    let said_elsewhere = LazyCell::new(|| {
        let others = pages.iter().filter(|page| !has_listing_address(&page.key));
        others.flat_map(paragraphs).map(|(markdown, _)| markdown).collect::<HashSet<&str>>()
    });
    let own_letters = |page: &Page| {
        let own = paragraphs(page).filter(|(markdown, _)| !said_elsewhere.contains(markdown));
        own.map(|(_, block)| unlinked_letters(page, block)).sum()
    };
    for (index, page) in pages.iter().enumerate() {
        if reasons[index].is_none()
            && page.key != "/"
            && is_listing(page, teased[index], own_letters)
        {
            reasons[index] = Some(REASON.to_owned());
        }
    }
}

fn is_listing(page: &Page, teased: Teased, own_letters: impl Fn(&Page) -> usize) -> bool {
    let (folder, name) = tail(&page.key);
    let (has_source, has_teasers) = (page.meta.is_some(), teased.removed > 0);
    let is_mostly_teasers = teased.removed * 2 > teased.total;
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
        return is_mostly_teasers || (has_teasers && !has_source) || own_letters(page) < least;
    }
    let is_grouping =
        is_number(name) || [folder, name].iter().any(|segment| GROUPINGS.contains(segment));
    let has_introduction =
        || paragraphs(page).any(|(_, block)| unlinked_letters(page, block) >= INTRODUCTION_LETTERS);
    !has_source
        && (page.document.is_link_list
            || (is_mostly_teasers && is_grouping)
            || (has_teasers && !has_introduction()))
}

/// Each block but the headings, with its Markdown.
pub fn paragraphs(page: &Page) -> impl Iterator<Item = (&str, &Block)> {
    let prose = page
        .document
        .text
        .blocks()
        .iter()
        .filter(|block| !matches!(block.kind, BlockKind::Heading { .. }));
    prose.map(|block| (page.markdown()[block.range()].trim_start(), block))
}

fn unlinked_letters(page: &Page, block: &Block) -> usize {
    let unlinked = page
        .document
        .text
        .readable(block.range())
        .map(|text| text.rsplit_once('[').map_or(text, |(before, _)| before));
    unlinked.map(|text| text.matches(char::is_alphabetic).count()).sum()
}
