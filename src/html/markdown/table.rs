//! Tables, as GitHub's Markdown writes them. It has no spans, so spanned places are left empty.

use super::Renderer;
use crate::html::tag::Tag;
use crate::html::text::BlockKind;
use crate::html::tree::NodeId;

/// A cell that spans more columns or rows counts as spanning this many.
const MAX_SPAN: usize = 32;
/// A table without header cells that has a longer cell lays out a page.
const CELL_BYTES: usize = 300;
/// The same, for a table with a single row.
const LONE_CELL_BYTES: usize = 40;

impl Renderer<'_> {
    /// False for a table that only lays out a page, or code beside its line numbers.
    pub(super) fn holds_data(&self, table: NodeId) -> bool {
        let tree = self.tree;
        let inside = || tree.subtree(table).skip(1);
        let is_frame = |node| matches!(tree.tag(node), Tag::Table | Tag::Heading(_));
        let is_too_much_for_a_cell = |node| match tree.tag(node) {
            Tag::Pre | Tag::Ul | Tag::Ol | Tag::Blockquote => true,
            Tag::Cell => {
                let breaks =
                    tree.subtree(node).filter(|&it| matches!(tree.tag(it), Tag::P | Tag::Br));
                self.content.size(node) > CELL_BYTES || breaks.count() > 2
            }
            _ => false,
        };
        let has_columns = || {
            let rows = inside().filter(|&node| tree.tag(node) == Tag::Tr);
            let is_short = |node| match tree.tag(node) {
                Tag::Cell => self.content.size(node) <= LONE_CELL_BYTES,
                tag => !matches!(tag, Tag::Img | Tag::P | Tag::Br | Tag::Div),
            };
            match rows.filter(|&row| self.cells(row).nth(1).is_some()).take(2).count() {
                0 => false,
                1 => inside().all(is_short),
                _ => true,
            }
        };
        let has_labels = inside().any(|node| tree.tag(node) == Tag::Cell && self.is_label(node));
        !["presentation", "none"].iter().any(|role| tree.attribute_is(table, "role", role))
            && !inside().any(is_frame)
            && (has_labels || (has_columns() && !inside().any(is_too_much_for_a_cell)))
    }

    fn cells(&self, row: NodeId) -> impl Iterator<Item = NodeId> {
        self.visible_children(row).filter(|&cell| self.tree.tag(cell) == Tag::Cell)
    }

    fn is_label(&self, cell: NodeId) -> bool {
        self.tree.name(cell).eq_ignore_ascii_case(b"th")
            || self
                .tree
                .name(self.tree.parent(self.tree.parent(cell)))
                .eq_ignore_ascii_case(b"thead")
    }

    fn is_header(&self, row: NodeId) -> bool {
        let is_bold = |cell| {
            let mut bold = self.tree.subtree(cell).filter(|&it| self.tree.tag(it) == Tag::Strong);
            bold.next().is_some_and(|bold| self.content.size(bold) == self.content.size(cell))
        };
        let mut filled = self.cells(row).filter(|&cell| self.content.size(cell) > 0);
        filled.all(|cell| self.is_label(cell) || is_bold(cell))
    }

    pub(super) fn table(&mut self, table: NodeId) {
        let tree = self.tree;
        let holds_rows = |node| tree.subtree(node).any(|inner| tree.tag(inner) == Tag::Tr);
        for caption in self.visible_children(table).filter(|&child| !holds_rows(child)) {
            self.node(caption);
        }
        let mut rows = self.lay_out(table);
        let columns = rows.iter().map(|(_, places)| places.len()).max().unwrap_or(0);
        let Some(&(first, _)) = rows.first() else { return };
        // Markdown needs a header, and a row of data in its place would mislabel the others.
        let is_data = |&(row, _): &(NodeId, _)| !self.is_header(row);
        let has_header = self.is_header(first) && (columns > 1 || rows.iter().any(is_data));
        let mut header = if has_header { rows.remove(0).1 } else { Vec::new() };
        header.resize(columns, None);
        self.out.node = first;
        self.row(&header);
        self.out.tight = true;
        self.out.syntax(&format!("|{}", " --- |".repeat(columns)));
        self.out.end_block();
        for (row, places) in rows {
            (self.out.node, self.out.tight) = (row, true);
            self.row(&places);
        }
    }

    /// A row apart from its table: each cell on a line of its own, after its column's header.
    pub(super) fn lone_row(&mut self, row: NodeId) {
        let tree = self.tree;
        let table = tree.ancestors(row).find(|&outer| tree.tag(outer) == Tag::Table);
        let first = table.and_then(|table| tree.subtree(table).find(|&it| tree.tag(it) == Tag::Tr));
        let cells: Vec<NodeId> = self.cells(row).collect();
        let header = first.filter(|&first| first != row && self.is_header(first));
        let labels = header.map(|header| Vec::from_iter(self.cells(header)));
        let labels = labels.filter(|labels| labels.len() == cells.len()).unwrap_or_default();
        for (at, &cell) in cells.iter().enumerate() {
            let label = labels.get(at).map(|&label| self.content.plain_text(label));
            if let Some(label) = label.filter(|it| !it.is_empty() && self.content.size(cell) > 0) {
                self.words_apart(&format!("{label}:"));
            }
            self.children_or_name(cell);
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
            for cell in self.visible_children(row).filter(|&cell| tree.tag(cell).is_block()) {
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
        let is_filled = |cell| {
            self.content.size(cell) > 0
                || tree.children(cell).any(|inner| tree.tag(inner) != Tag::Text)
        };
        let is_row =
            |&node: &NodeId| tree.tag(node) == Tag::Tr && tree.children(node).any(is_filled);
        self.content.within(table).filter(is_row).enumerate().map(lay_out_row).collect()
    }

    fn row(&mut self, places: &[Option<NodeId>]) {
        self.out.start_line(BlockKind::Prose);
        self.out.syntax("|");
        for place in places {
            self.out.space();
            place.iter().for_each(|&cell| self.children_or_name(cell));
            self.out.space();
            self.out.syntax("|");
        }
        self.out.end_line();
    }
}
