//! What an icon says: its accessible name, or the tick or cross that it draws.

use super::Renderer;
use crate::html::names;
use crate::html::plain::shown_text;
use crate::html::role::{Part, Role};
use crate::html::tag::Tag;
use crate::html::tree::{NodeId, Tree, walk};

/// How far into an element its name is looked for.
const NODES_SEARCHED: usize = 64;

impl Renderer<'_> {
    /// Writes a cell's or an item's content. If that is only icons, writes their name.
    pub(super) fn children_or_name(&mut self, node: NodeId) {
        let before = self.out.written();
        self.children(node);
        let has_link = || self.tree.subtree(node).any(|inner| self.tree.tag(inner) == Tag::A);
        if self.out.written() == before
            && self.content.size(node) == 0
            && !has_link()
            && let Some(name) = accessible_name(self.tree, node)
        {
            self.out.prose(&name);
        }
    }

    /// An inline element without text.
    pub(super) fn icon(&mut self, node: NodeId) {
        let before = self.out.written();
        self.children(node);
        if self.out.written() == before {
            // Beside the words of a heading or a link, an icon that goes by its class is an ornament.
            let (tree, parent) = (self.tree, self.tree.parent(node));
            let is_ornament = |name: &String| {
                matches!(tree.tag(parent), Tag::Heading(_) | Tag::A)
                    && self.content.size(parent) > 0
                    && tree.classes(node).any(|class| class.ends_with(name))
            };
            match tree.filled_attribute(node, "aria-label").filter(|name| !is_ornament(name)) {
                Some(name) => self.words_apart(&name),
                None => self.icon_sign(node),
            }
        }
    }

    /// A feature with a cross before it would read as one that is offered.
    pub(super) fn icon_sign(&mut self, node: NodeId) {
        let tree = self.tree;
        let sign = |class: &str| {
            let name = names::ICON_PREFIXES.iter().find_map(|prefix| class.strip_prefix(prefix))?;
            names::ICON_SIGNS.iter().find(|(known, _)| *known == name.trim_start_matches('-'))
        };
        let Some((_, sign)) = tree.classes(node).find_map(sign) else { return };
        let parent = tree.parent(node);
        let is_command = matches!(tree.tag(parent), Tag::A | Tag::Button);
        if !is_command
            && (self.content.size(parent) > 0 || accessible_name(self.tree, parent).is_none())
        {
            self.words_apart(sign);
        }
    }

    pub(super) fn is_icon(&self, node: NodeId) -> bool {
        let is_icon = |class: &str| names::ICON_PREFIXES.iter().any(|it| class.starts_with(it));
        self.tree.classes(node).any(is_icon)
    }

    pub(super) fn words_apart(&mut self, words: &str) {
        if self.out.touched().is_some() {
            self.out.space();
        }
        self.out.prose(words);
        self.out.space();
    }
}

/// The first name that an element without text, or anything within it, gives to screen readers.
pub fn accessible_name(tree: &Tree, top: NodeId) -> Option<String> {
    let is_withheld = |node| {
        let may_name = matches!(tree.part(node), Part::Decoration | Part::Spoken)
            || (tree.part(node), tree.tag(node)) == (Part::StandIn, Tag::Svg)
            || (tree.tag(node) == Tag::Title && tree.tag(tree.parent(node)) == Tag::Svg);
        tree.role(node) >= Role::Navigation && !may_name
    };
    let nodes = || walk(tree, top, is_withheld).take(NODES_SEARCHED);
    let spoken = |node| {
        let is_name = tree.part(node) == Part::Spoken || tree.tag(node) == Tag::Title;
        let text = || Some(shown_text(tree, node)).filter(|text| !text.is_empty());
        tree.filled_attribute(node, "aria-label").or_else(|| is_name.then(text)?)
    };
    let sign = |node| {
        let text = (tree.part(node) == Part::Decoration).then(|| shown_text(tree, node))?;
        (!text.is_empty() && !text.contains(char::is_alphanumeric)).then_some(text)
    };
    (nodes().find_map(spoken))
        .or_else(|| nodes().find_map(|node| tree.filled_attribute(node, "title")))
        .or_else(|| nodes().find_map(sign))
}
