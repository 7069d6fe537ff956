//! Checks links to places within pages, against the pages as the theme rendered them.

use foldhash::{HashMap, HashSet};

use super::body::AnchorLink;
use super::broken::{BrokenLink, Fault};
use super::page::PageId;
use crate::paths::composed;

pub struct Anchors(HashMap<PageId, Vec<AnchorLink>>);

impl Anchors {
    pub fn new(links: impl IntoIterator<Item = AnchorLink>) -> Self {
        let mut by_page: HashMap<_, Vec<_>> = HashMap::default();
        links.into_iter().for_each(|link| by_page.entry(link.page).or_default().push(link));
        Self(by_page)
    }

    /// Each link to an id that `html`, the page `id`, lacks.
    pub fn broken(&self, id: PageId, html: &[u8]) -> Vec<BrokenLink> {
        let Some(links) = self.0.get(&id) else { return Vec::new() };
        let html = String::from_utf8_lossy(html);
        let ids: HashSet<String> = values(&html, "id=").chain(values(&html, "name=")).collect();
        let missing = links.iter().filter(|link| !ids.contains(&link.id));
        let broken = |AnchorLink { written, place, .. }: &AnchorLink| BrokenLink {
            written: written.clone(),
            fault: Fault::Anchor,
            place: place.clone(),
        };
        missing.map(broken).collect()
    }
}

/// What follows each `attribute` in `html`. Finding too much only spares a warning.
fn values<'a>(html: &'a str, attribute: &'a str) -> impl Iterator<Item = String> + 'a {
    html.split(attribute).skip(1).filter_map(|rest| {
        let value = match rest.chars().next()? {
            quote @ ('"' | '\'') => rest[1..].split(quote).next(),
            _ => rest.split([' ', '>', '\n']).next(),
        };
        value.map(|value| composed(&htmlize::unescape_attribute(value)))
    })
}
