//! Checks links to places within pages, against the pages as the theme rendered them.

use foldhash::{HashMap, HashSet};

use super::address::composed;
use super::body::AnchorLink;
use super::page::{Page, PageId};
use crate::Diagnostic;

pub struct Anchors(HashMap<PageId, Vec<AnchorLink>>);

impl Anchors {
    pub fn new(links: impl IntoIterator<Item = AnchorLink>) -> Self {
        let mut by_page: HashMap<_, Vec<_>> = HashMap::default();
        links.into_iter().for_each(|link| by_page.entry(link.page).or_default().push(link));
        Self(by_page)
    }

    /// A warning for each link to an id that `html`, the page `id`, lacks.
    pub fn broken(&self, id: PageId, page: &Page, html: &[u8]) -> Vec<Diagnostic> {
        let Some(links) = self.0.get(&id) else { return Vec::new() };
        let html = String::from_utf8_lossy(html);
        let ids: HashSet<String> = values(&html, "id=").chain(values(&html, "name=")).collect();
        let warning = |link: &AnchorLink| {
            let address = page.address.as_str();
            Diagnostic::warning(format!("broken link: /{address} has no `#{}`", link.id))
                .at(link.place.clone())
                .help("a heading's anchor is its text in lower case, with hyphens for spaces")
        };
        links.iter().filter(|link| !ids.contains(&link.id)).map(warning).collect()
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
