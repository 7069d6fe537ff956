//! Tables, as GitHub's Markdown writes them. It has no spans, so spanned places are left empty.

use super::Renderer;
use crate::html::tag::Tag;
use crate::html::text::BlockKind;
use crate::html::tree::NodeId;

/// A cell that spans more columns or rows counts as spanning this many.
const MAX_SPAN: usize = 32;

impl Renderer<'_> {
    /// False for a table that only lays out a page, or code beside its line numbers.
    pub(super) fn holds_data(&self, table: NodeId) -> bool {
        let is_layout =
            |node| matches!(self.tree.tag(node), Tag::Table | Tag::Heading(_) | Tag::Pre);
        let has_header = self
            .tree
            .subtree(table)
            .take(12)
            .any(|node| self.tree.bytes(&self.tree.nodes[node].source).starts_with(b"<th"));
        !self.tree.attribute_is(table, "role", "presentation")
            && !self
                .tree
                .subtree(table)
                .skip(1)
                .any(|node| is_layout(node) && !(has_header && self.tree.tag(node) == Tag::Pre))
    }

    pub(super) fn table(&mut self, table: NodeId) {
        let tree = self.tree;
        let holds_rows = |node| tree.subtree(node).any(|inner| tree.tag(inner) == Tag::Tr);
        for caption in self.visible_children(table).filter(|&child| !holds_rows(child)) {
            self.node(caption);
        }
        let mut rows = self.lay_out(table);
        let columns = rows.iter().map(|(_, places)| places.len()).max().unwrap_or(0);
        for (index, (row, places)) in rows.iter_mut().enumerate() {
            self.out.node = *row;
            self.out.tight |= index > 0;
            if index > 0 {
                self.row(places);
                continue;
            }
            places.resize(columns, None);
            self.row(places);
            self.out.tight = true;
            self.out.syntax(&format!("|{}", " --- |".repeat(columns)));
            self.out.end_block();
        }
    }

    /// Each row, with the cell that starts in each of its columns.
    fn lay_out(&self, table: NodeId) -> Vec<(NodeId, Vec<Option<NodeId>>)> {
        let tree = self.tree;
        let span = |cell, name| {
            tree.attribute(cell, name)
                .and_then(|span| span.parse().ok())
                .unwrap_or(1)
                .clamp(1, MAX_SPAN)
        };
        // For each column, the index of the first row that no cell above reaches into.
        let mut free_from: Vec<usize> = Vec::new();
        let lay_out_row = |(index, row): (usize, NodeId)| {
            let mut places = Vec::new();
            for cell in self.visible_children(row).filter(|&cell| tree.tag(cell) != Tag::Text) {
                while free_from.get(places.len()).is_some_and(|&free| free > index) {
                    places.push(None);
                }
                let columns = places.len()..places.len() + span(cell, "colspan");
                places.push(Some(cell));
                places.resize(columns.end, None);
                free_from.resize(free_from.len().max(columns.end), 0);
                free_from[columns].fill(index + span(cell, "rowspan"));
            }
            (row, places)
        };
        let is_row = |&node: &NodeId| tree.tag(node) == Tag::Tr && self.content.size(node) > 0;
        self.content.within(table).filter(is_row).enumerate().map(lay_out_row).collect()
    }

    fn row(&mut self, places: &[Option<NodeId>]) {
        self.out.start_line(BlockKind::Prose);
        self.out.syntax("|");
        for place in places {
            self.out.space();
            place.iter().for_each(|&cell| self.children(cell));
            self.out.space();
            self.out.syntax("|");
        }
        self.out.end_line();
    }
}
