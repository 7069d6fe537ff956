//! Where generators put their listings.

use crate::conventions::TAXONOMIES;

/// Whether the page with this key lies where generators put tag pages and further pages of a list.
pub fn has_listing_address(key: &str) -> bool {
    let is_taxonomy = |name: &str| TAXONOMIES.iter().any(|it| name.eq_ignore_ascii_case(it));
    // An archive has a page for each year and month.
    let is_date = |name: &str| name.len() <= 4 && name.bytes().all(|it| it.is_ascii_digit());
    key.rsplit('/').take(2).any(is_taxonomy)
        || key.rsplit('/').find(|name| !is_date(name)).is_some_and(is_taxonomy)
        || is_later_page(key)
}

/// As in `/page/2`, `/page2`, `/page-2` and `/index2`.
pub fn is_later_page(key: &str) -> bool {
    let unnumbered = key.trim_end_matches(|c: char| c.is_ascii_digit());
    unnumbered != key
        && (unnumbered.trim_end_matches(['/', '-']).ends_with("/page")
            || unnumbered.ends_with("/index"))
}
