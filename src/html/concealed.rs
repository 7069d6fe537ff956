//! Tells a generator which bytes of its HTML are out of sight.

use std::ops::Range;

use super::parse::{Selectors, parse};
use super::role::{Part, Role};
use super::tag::Tag;
use super::tree::{NodeId, Tree, widen};

/// Sorted byte ranges that do not overlap.
#[derive(Default)]
pub struct Concealed {
    /// What is hidden and has no control that opens it.
    pub from_visitors: Vec<Range<usize>>,
    /// The same, and whatever else is never indexed.
    pub from_agents: Vec<Range<usize>>,
}

impl Concealed {
    /// HTML that cannot be parsed is concealed as a whole.
    pub fn find(html: &str) -> Self {
        let Ok(tree) = parse(html.as_bytes(), &Selectors::default()) else {
            let all: Vec<_> = std::iter::once(0..html.len()).collect();
            return Self { from_visitors: all.clone(), from_agents: all };
        };
        // Misnested markup continues a hidden element in a second node with the same start tag.
        let start_of = |node: NodeId| tree.nodes[node].source.start;
        let hidden: foldhash::HashSet<u32> = (tree.collapsed.iter())
            .filter(|hidden| !is_icon(&tree, hidden.node))
            .map(|hidden| start_of(hidden.node))
            .collect();
        let is_hidden = |node| {
            tree.tag(node) == Tag::Template
                || (tree.role(node) == Role::Unseen && hidden.contains(&start_of(node)))
        };
        Self {
            from_visitors: ranges(&tree, is_hidden),
            from_agents: ranges(&tree, |node| tree.role(node) == Role::Unseen),
        }
    }
}

fn is_icon(tree: &Tree, node: NodeId) -> bool {
    tree.part(node) == Part::Decoration && matches!(tree.tag(node), Tag::Svg | Tag::Img)
}

fn ranges(tree: &Tree, is_concealed: impl Fn(NodeId) -> bool) -> Vec<Range<usize>> {
    let mut ranges: Vec<Range<usize>> = Vec::new();
    let mut node = 1;
    while node < tree.nodes.len() {
        if !is_concealed(node) {
            node += 1;
            continue;
        }
        let inside = &tree.nodes[tree.subtree(node)];
        let end_of =
            |inner: &super::tree::Node| inner.closed_at.map_or(inner.source.end, u32::from);
        let end = inside.iter().map(end_of).max().unwrap_or_default() as usize;
        // A continued element points back at its start tag, so it starts with its content.
        let read_to = ranges.last().map_or(0, |last| last.end);
        let mut starts = inside.iter().map(|inner| widen(&inner.source).start);
        ranges.extend(starts.find(|&start| start >= read_to).map(|start| start..end));
        node = tree.subtree(node).end;
    }
    ranges
}
