//! Headings and terms, which start the sections that answers point at.

use super::Renderer;
use super::writer::Span;
use crate::html::tag::Tag;
use crate::html::text::{BlockKind, FIRST_TERM_LEVEL, LOWEST_LEVEL};
use crate::html::tree::NodeId;

impl Renderer<'_> {
    pub(super) fn heading(&mut self, node: NodeId, level: u8) {
        self.out.start_line(BlockKind::Heading { level, id: self.anchor(node).map(Into::into) });
        self.children(node);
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
        self.span(node, is_plain.then(|| Span::emphasis("**")));
        if id.is_some() {
            self.out.end_line();
        } else if !self.content.plain_text(node).ends_with([':', '?', '：']) {
            self.out.attach(":");
        }
    }

    /// The id of a heading, of an anchor in or just before it, or of the section that it opens.
    fn anchor(&self, heading: NodeId) -> Option<String> {
        const LOOKED_BACK: usize = 6;
        let tree = self.tree;
        let opens_with_heading = |&node: &NodeId| match tree.tag(node) {
            Tag::A | Tag::Span => {
                !tree.subtree(node).contains(&heading) && self.content.size(node) == 0
            }
            Tag::Section => tree.subtree(node).contains(&heading),
            Tag::Div => {
                tree.subtree(node).contains(&heading) && tree.attribute_is(node, "class", "section")
            }
            _ => false,
        };
        let mut before: Vec<NodeId> = (1..heading)
            .rev()
            .take(LOOKED_BACK)
            .take_while(|&node| tree.tag(node) != Tag::Text || self.content.size(node) == 0)
            .filter(opens_with_heading)
            .collect();
        before.sort_by_key(|&node| matches!(tree.tag(node), Tag::A | Tag::Span));
        tree.subtree(heading).chain(before).find_map(|node| {
            let name = || tree.filled_attribute(node, "name").filter(|_| tree.tag(node) == Tag::A);
            tree.filled_attribute(node, "id").or_else(name)
        })
    }
}
