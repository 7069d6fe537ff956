//! Tells the pages that only list others from those that say something.

use super::trimming::Teased;
use super::{Details, Reasons};
use crate::html::BlockKind;
use crate::pass::Page;

pub const REASON: &str = "it is a listing of other pages";

const TAXONOMIES: [&str; 4] = ["tags", "tag", "categories", "category"];
/// Folders that hold listings on some sites and real pages on others.
const GROUPINGS: [&str; 7] =
    ["archive", "archives", "author", "authors", "series", "topic", "topics"];
/// Fewer letters than this are a count or a "Read more", not an introduction.
const INTRODUCTION_LETTERS: usize = 12;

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
    let is_taxonomy =
        |segment: &str| TAXONOMIES.iter().any(|taxonomy| segment.eq_ignore_ascii_case(taxonomy));
    is_taxonomy(folder)
        || (is_taxonomy(name) && folder.len() <= "zh-cn".len())
        || (folder == "page" && is_number(name))
        || name.strip_prefix("page").is_some_and(is_number)
}

pub fn leave_out(pages: &[Page], details: &[Details], teased: &[Teased], reasons: &mut Reasons) {
    for (index, page) in pages.iter().enumerate() {
        if reasons[index].is_none()
            && page.key != "/"
            && is_listing(page, &details[index], teased[index])
        {
            reasons[index] = Some(REASON.to_owned());
        }
    }
}

fn is_listing(page: &Page, details: &Details, teased: Teased) -> bool {
    let (folder, name) = tail(&page.key);
    let (has_source, has_teasers) = (page.meta.is_some(), teased.removed > 0);
    let is_mostly_teasers = teased.removed * 2 > teased.total;
    if has_listing_address(&page.key) {
        return is_mostly_teasers || (!has_source && (has_teasers || details.date.is_none()));
    }
    let is_grouping =
        is_number(name) || [folder, name].iter().any(|segment| GROUPINGS.contains(segment));
    !has_source
        && (page.document.is_link_list
            || (is_mostly_teasers && is_grouping)
            || (has_teasers && !has_introduction(page)))
}

fn has_introduction(page: &Page) -> bool {
    let text = &page.document.text;
    let prose =
        text.blocks().iter().filter(|block| !matches!(block.kind, BlockKind::Heading { .. }));
    prose.into_iter().any(|block| {
        text.letters(block).matches(char::is_alphabetic).count() >= INTRODUCTION_LETTERS
    })
}
