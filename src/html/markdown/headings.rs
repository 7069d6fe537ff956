//! Headings and terms, which start the sections that answers point at.

use super::Renderer;
use super::span::Span;
use crate::html::role::Role;
use crate::html::tag::Tag;
use crate::html::text::{BlockKind, FIRST_TERM_LEVEL, LOWEST_LEVEL};
use crate::html::tree::NodeId;

impl Renderer<'_> {
    pub(super) fn heading(&mut self, node: NodeId, level: u8) {
        let link = self.cover_of(node).map(|target| Span::link("[", &target));
        self.out.start_line(BlockKind::Heading { level, id: self.anchor(node).map(Into::into) });
        self.span(link, |renderer| renderer.children(node));
        self.out.end_line();
    }

    /// A term with an id, such as an entry in an API reference, starts a section of its own.
    pub(super) fn term(&mut self, node: NodeId) {
        let id = self.tree.filled_attribute(node, "id");
        let depth =
            self.tree.ancestors(node).filter(|&outer| self.tree.tag(outer) == Tag::Dd).count();
        self.out.end_block();
        if let Some(id) = &id {
            let level =
                FIRST_TERM_LEVEL + depth.min(usize::from(LOWEST_LEVEL - FIRST_TERM_LEVEL)) as u8;
            self.out.start_line(BlockKind::Heading { level, id: Some(id.as_str().into()) });
        }
        let is_plain = id.is_none()
            && self
                .tree
                .subtree(node)
                .all(|inner| !matches!(self.tree.tag(inner), Tag::Strong | Tag::Em));
        self.span(is_plain.then(|| Span::emphasis("**")), |renderer| renderer.children(node));
        if id.is_some() {
            self.out.end_line();
        } else if !self.content.plain_text(node).ends_with([':', '?', '：']) {
            self.out.attach(":");
        }
    }

    /// The id of a heading, of an anchor in or just before it, or of an element that it opens.
    fn anchor(&self, heading: NodeId) -> Option<String> {
        const LOOKED_BACK: usize = 8;
        /// A number or a few words may stand above the heading of a section.
        const LEAD_IN_BYTES: usize = 40;
        const LEAD_IN_NODES: usize = 24;
        let (tree, content) = (self.tree, self.content);
        let id = |node| {
            let name = || tree.filled_attribute(node, "name").filter(|_| tree.tag(node) == Tag::A);
            tree.filled_attribute(node, "id").or_else(name)
        };
        let opens_with_heading = |&outer: &NodeId| {
            heading - outer <= LEAD_IN_NODES
                && content.size_of(outer..heading) <= LEAD_IN_BYTES
                && !matches!(tree.tag(outer), Tag::Body | Tag::Html)
                && !matches!(tree.role(outer), Role::Main | Role::Marked)
                && !(outer..heading).any(|node| tree.tag(node).is_heading())
        };
        let opened = || tree.ancestors(heading).take_while(opens_with_heading);
        let is_section = |&outer: &NodeId| {
            tree.tag(outer) == Tag::Section || tree.attribute_is(outer, "class", "section")
        };
        let anchors = (1..heading)
            .rev()
            .take(LOOKED_BACK)
            .take_while(|&node| content.size_of(node..heading) == 0)
            .filter(|&node| matches!(tree.tag(node), Tag::A | Tag::Span));
        let sections = opened().take(2).filter(is_section);
        tree.subtree(heading).chain(sections).chain(anchors).chain(opened()).find_map(id)
    }
}
