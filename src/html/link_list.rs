//! Whether a page's content is little but links to the site's other pages.

use super::content::{MainContent, SENTENCE_BYTES};
use super::tag::Tag;

/// A link list has at least this many links, which hold this share of its text.
const LIST_LINKS: usize = 30;
const LIST_SHARE: f64 = 0.75;

impl MainContent<'_, '_> {
    pub fn is_link_list(&self) -> bool {
        let is_internal = |href: &[u8]| {
            let href = String::from_utf8_lossy(href);
            let name = href.split(['#', '?']).next().and_then(|path| path.rsplit('/').next());
            let is_page =
                name.is_some_and(|name| !name.contains('.') || crate::paths::is_html(name));
            is_page && !href.starts_with('#') && !href.contains(':')
        };
        let is_sentence =
            |node| self.tree.tag(node) == Tag::Text && self.size(node) >= SENTENCE_BYTES;
        let (mut links, mut linked, mut total) = (0, 0, 0);
        for node in self.nodes() {
            match self.tree.tag(node) {
                Tag::Text => total += self.size(node),
                Tag::P if self.tree.children(node).any(is_sentence) => return false,
                Tag::A if self.tree.raw_attribute(node, "href").is_some_and(is_internal) => {
                    links += 1;
                    linked += self.size(node);
                }
                _ => {}
            }
        }
        links >= LIST_LINKS && linked as f64 >= LIST_SHARE * total as f64
    }
}
