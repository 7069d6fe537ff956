//! Links and images.

use std::borrow::Cow;

use super::Renderer;
use super::span::Span;
use crate::html::names;
use crate::html::panels::scripted_link;
use crate::html::tag::Tag;
use crate::html::tree::NodeId;

/// A thumbnail's link is repeated by its title within this many nodes.
const NEARBY: usize = 40;

impl<'r> Renderer<'r> {
    pub(super) fn target(&self, node: NodeId, attribute: &str) -> Option<Cow<'r, str>> {
        self.resolve(self.tree.attribute(node, attribute)?)
    }

    fn resolve(&self, written: Cow<'r, str>) -> Option<Cow<'r, str>> {
        let target = written.trim();
        let has_scheme = |scheme: &&str| {
            target.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme))
        };
        if matches!(target, "" | "#")
            || ["javascript:", "data:", "vbscript:", "about:"].iter().any(has_scheme)
        {
            return None;
        }
        Some(match self.base {
            Some(base) => crate::address::join(base, target).into(),
            None if target.len() < written.len() => target.to_owned().into(),
            None => written,
        })
    }

    pub(super) fn link(&mut self, node: NodeId) {
        let tree = self.tree;
        let in_heading = tree.tag(tree.parent(node)).is_heading();
        let target = match tree.tag(node) {
            Tag::A => self.target(node, "href"),
            _ => scripted_link(tree, node).and_then(|target| self.resolve(target.into())),
        };
        let target = target.filter(|target| {
            !(in_heading && target.starts_with('#')) && self.covered_heading(node).is_none()
        });
        let leads_away = target.is_some()
            && !tree.raw_attribute(node, "href").is_some_and(|href| href.starts_with(b"#"));
        self.span(target.map(|target| Span::link("[", &target)), |renderer| {
            let before = renderer.out.written();
            renderer.children(node);
            if leads_away && renderer.out.written() == before {
                renderer.wordless_link(node);
            }
        });
    }

    /// An icon or a picture goes by its accessible name. Without one, the target is still given.
    fn wordless_link(&mut self, link: NodeId) {
        let tree = self.tree;
        let target = tree.attribute(link, "href").unwrap_or_default();
        let is_for_sharing = names::SHARING_TARGETS.iter().any(|it| target.contains(it));
        if is_for_sharing || self.content.size(link) > 0 {
            return;
        }
        let href = tree.raw_attribute(link, "href");
        let nearby = link.saturating_sub(NEARBY)..(link + NEARBY).min(tree.nodes.len());
        let mut others =
            nearby.filter(|&other| tree.tag(other) == Tag::A && self.content.size(other) > 0);
        if others.any(|other| tree.raw_attribute(other, "href") == href) {
            return;
        }
        match super::accessible_name(self.tree, link) {
            Some(name) => self.words_apart(&name),
            None if self.is_icon(link)
                || self.visible_children(link).any(|it| tree.tag(it) != Tag::Text) =>
            {
                self.out.syntax("")
            }
            None => {}
        }
    }

    /// The heading of the card that a link encloses, or that an empty link is stretched over.
    fn covered_heading(&self, link: NodeId) -> Option<NodeId> {
        let tree = self.tree;
        let is_empty = tree.subtree(link).len() == 1;
        let card = if is_empty { tree.parent(link) } else { link };
        let is_title = |&node: &NodeId| tree.tag(node).is_heading() && self.content.size(node) > 0;
        let may_cover =
            tree.tag(link) == Tag::A && tree.is_small(card) && !self.out.is_on_one_line();
        (may_cover && !(is_empty && self.is_icon(link)))
            .then(|| self.content.within(card).find(is_title))?
    }

    /// The target of the link that covers a heading's card.
    pub(super) fn cover_of(&self, heading: NodeId) -> Option<Cow<'r, str>> {
        let tree = self.tree;
        let cards = || tree.ancestors(heading).take_while(|&card| tree.is_small(card));
        let mut links = cards().chain(cards().take(3).flat_map(|card| self.visible_children(card)));
        let cover = links.find(|&link| self.covered_heading(link) == Some(heading))?;
        let has_own = tree.subtree(heading).any(|node| tree.tag(node) == Tag::A);
        self.target(cover, "href").filter(|target| !has_own && !target.starts_with('#'))
    }

    pub(super) fn image(&mut self, node: NodeId) {
        let description = self.tree.filled_attribute(node, "alt");
        let Some(description) = description.filter(|text| describes(text)) else { return };
        let source = ["data-src", "src"].iter().find_map(|name| self.target(node, name));
        let link = source.map(|source| Span::link("![", &source));
        // The link around a card is written at its heading, and its picture leads there too.
        let card = self.tree.ancestors(node).find(|&outer| self.tree.tag(outer) == Tag::A);
        let card = card.filter(|&card| self.covered_heading(card).is_some());
        let card = card.and_then(|card| self.target(card, "href"));
        self.span(card.map(|target| Span::link("[", &target)), |renderer| {
            renderer.span(link, |renderer| renderer.out.prose(&description));
        });
    }
}

/// False for the file name or the stock word that an editor put in place of a description.
fn describes(alt: &str) -> bool {
    let is_file = alt.rsplit_once('.').is_some_and(|(stem, extension)| {
        stem.split(' ').count() <= 2
            && names::IMAGE_EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(extension))
    });
    let word: String =
        alt.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect();
    !is_file && !names::EMPTY_DESCRIPTIONS.contains(&word.as_str())
}
