//! Entries that open with their date, as in a CV. Written as they stand, each date would seem to
//! belong to the entry before.

use super::Renderer;
use crate::fields::date::has_year;
use crate::html::dating;
use crate::html::tag::Tag;
use crate::html::tree::{NodeId, one_line};

/// An entry has no more text than this before its heading, such as a date and a place.
const LEAD_IN_BYTES: usize = 80;

impl Renderer<'_> {
    /// Whether `node` is a box that opens with a date, as a neighbour of it does.
    pub(super) fn is_dated_entry(&self, node: NodeId) -> bool {
        let tree = self.tree;
        let neighbours =
            || tree.previous_element(node).into_iter().chain(tree.following_elements(node).next());
        self.opens_with_date(node) && neighbours().any(|it| self.opens_with_date(it))
    }

    fn opens_with_date(&self, node: NodeId) -> bool {
        let (content, tree) = (self.content, self.tree);
        let is_date = |text| {
            content.size(text) <= LEAD_IN_BYTES.min(content.size(node) - 1)
                && has_year(&tree.text(text))
                && dating::of_line(&one_line(&tree.text(text))).is_some()
        };
        matches!(tree.tag(node), Tag::Div | Tag::Li | Tag::Article | Tag::Section | Tag::A)
            && tree.is_small(node)
            && content.size(tree.subtree(node).end - 1) < content.size(node)
            && content
                .within(node)
                .filter(|&it| tree.tag(it) == Tag::Text && content.size(it) > 0)
                .take_while(|&it| content.size_of(node..it) < LEAD_IN_BYTES / 4)
                .any(is_date)
    }

    /// Writes the entry's heading first, if it has one that follows the date.
    pub(super) fn open_entry(&mut self, entry: NodeId) {
        let (content, tree) = (self.content, self.tree);
        let heading = content.within(entry).find(|&it| tree.tag(it).is_heading());
        let is_free = |&heading: &NodeId| {
            let mut around = tree.ancestors(heading).take_while(|&outer| outer > entry);
            self.early_heading < Some(heading)
                && (1..=LEAD_IN_BYTES).contains(&content.size_of(entry..heading))
                && !has_year(&content.plain_text(heading))
                && around.all(|it| !matches!(tree.tag(it), Tag::Li | Tag::Cell | Tag::Blockquote))
        };
        self.out.is_at_border |= tree.subtree(entry).skip(1).any(|it| tree.tag(it).is_block());
        if let Some(heading) = heading.filter(is_free) {
            self.node(heading);
            self.early_heading = Some(heading);
        }
    }
}
