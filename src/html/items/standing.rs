//! Tells a page that is made of items from an article or a manual that merely has lists.

use super::candidate::{Evidence, Group, visible};
use crate::html::content::MainContent;
use crate::html::tag::Tag;

/// This much other text, in bytes, makes an article, unless the items have more.
const ARTICLE_BYTES: usize = 1500;

/// How likely a page's place in its site makes it to have items.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// It may well be a post or a chapter.
    Doubtful,
    /// It is one of the site's few main pages.
    Main,
    /// It is the home page of a site that is no manual.
    Home,
}

impl Standing {
    /// The `groups` that count on such a page.
    pub(super) fn admit(self, content: &MainContent, mut groups: Vec<Group>) -> Vec<Group> {
        let has_code = |group: &Group| {
            let mut nodes = group.members.iter().flat_map(|it| visible(content, &it.nodes));
            nodes.any(|node| content.tree.tag(node) == Tag::Pre)
        };
        groups.retain(|group| match group.evidence {
            Evidence::Facts => true,
            _ => self > Self::Doubtful && (self == Self::Home || !has_code(group)),
        });
        let held: usize = groups.iter().flat_map(|group| &group.members).map(|it| it.size).sum();
        let other = content.total_size().saturating_sub(held);
        let is_article = match self {
            Self::Doubtful => other * 3 > held,
            Self::Main => other >= ARTICLE_BYTES && other > held,
            Self::Home => false,
        };
        // A long main page keeps its dated items, since a résumé has its jobs among much else.
        groups.retain(|group| {
            !is_article || (self == Self::Main && group.evidence == Evidence::Facts)
        });
        groups
    }
}
