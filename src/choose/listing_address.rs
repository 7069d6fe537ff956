//! Where generators put their listings.

use crate::conventions::TAXONOMIES;

pub fn is_taxonomy(segment: &str) -> bool {
    TAXONOMIES[..4].iter().any(|taxonomy| segment.eq_ignore_ascii_case(taxonomy))
}

pub fn is_number(segment: &str) -> bool {
    !segment.is_empty() && segment.bytes().all(|byte| byte.is_ascii_digit())
}

/// The last two segments of a key.
pub fn tail(key: &str) -> (&str, &str) {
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
