//! Entries that open with their date, as in a CV. Written as they stand, each date would seem to
//! belong to the entry before.

use super::Renderer;
use crate::html::byline::has_year;
use crate::html::tag::Tag;
use crate::html::tree::NodeId;

/// A date, or a date with a place or a label, is no longer than this.
const DATE_BYTES: usize = 80;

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
            content.size(text) <= DATE_BYTES
                && content.size(text) < content.size(node)
                && has_year(&tree.text(text))
        };
        matches!(tree.tag(node), Tag::Div | Tag::Li | Tag::Article | Tag::Section | Tag::A)
            && tree.is_small(node)
            && content
                .within(node)
                .filter(|&it| tree.tag(it) == Tag::Text && content.size(it) > 0)
                .take_while(|&it| content.size_of(node..it) < DATE_BYTES / 4)
                .any(is_date)
    }

    /// Writes the entry's heading first, if it has one that follows the date.
    pub(super) fn open_entry(&mut self, entry: NodeId) {
        let (content, tree) = (self.content, self.tree);
        let heading = content.within(entry).find(|&it| tree.tag(it).is_heading());
        let is_free = |&heading: &NodeId| {
            let mut around = tree.ancestors(heading).take_while(|&outer| outer > entry);
            self.early_heading < Some(heading)
                && (1..=DATE_BYTES).contains(&content.size_of(entry..heading))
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
