//! Reads an item off its page.

use std::ops::Range;

use foldhash::HashMap;

use super::candidate::{Candidate, tops, visible};
use crate::html::content::MainContent;
use crate::html::markdown::render_item;
use crate::html::tag::Tag;
use crate::html::text::{Block, BlockKind, Text};
use crate::html::tree::{NodeId, one_line};

pub struct Extract {
    pub nodes: Range<NodeId>,
    pub title: String,
    /// The text that follows its title, which tells it from an item with the same title.
    pub after_title: String,
    /// An id that leads to it.
    pub anchor: Option<String>,
    pub date: Option<String>,
    pub text: Text,
    /// The headings that it stands under, the outermost first.
    pub above: Vec<Range<NodeId>>,
}

/// Reads the `items`, which are in the page's order.
pub(super) fn read(content: &MainContent, items: Vec<Candidate>) -> Vec<Extract> {
    if items.is_empty() {
        return Vec::new();
    }
    let (tree, base) = (content.tree, content.tree.base());
    // Copied cards often keep the id of the first, and an id leads only to its first element.
    let ids =
        tree.subtree(0).rev().filter_map(|node| Some((tree.raw_attribute(node, "id")?, node)));
    let targets: HashMap<&[u8], NodeId> = ids.collect();
    let id = |node| {
        let is_target = targets[tree.raw_attribute(node, "id")?] == node;
        tree.filled_attribute(node, "id").filter(|_| is_target)
    };
    let above = super::above::headings(content, &items);
    let read = |(Candidate { nodes, title, date, .. }, above)| {
        // Only an id at the item or its title counts. One further in may be a button's or a dialog's.
        let around_title = tree.ancestors(title.node).take_while(|&outer| outer >= nodes.start);
        let in_title = tree.subtree(title.node).filter(|_| title.node != nodes.start);
        let is_after =
            |&node: &NodeId| node >= tree.subtree(title.node).end && tree.tag(node) == Tag::Text;
        let following = visible(content, &nodes).filter(is_after).find(|&it| content.size(it) > 0);
        let mut text = render_item(content, base.as_deref(), tops(content, &nodes));
        // A heading beside the title states a fact, such as a period, and opens no section.
        let is_fact = |it: &&mut Block| {
            it.heading_level().is_some() && !tree.subtree(title.node).contains(&it.node())
        };
        text.blocks.iter_mut().take(4).filter(is_fact).for_each(|it| it.kind = BlockKind::Prose);
        Extract {
            after_title: following.map(|node| one_line(&tree.text(node))).unwrap_or_default(),
            anchor: [nodes.start].into_iter().chain(in_title).chain(around_title).find_map(id),
            date: date.map(|(_, date)| date),
            text,
            title: title.text,
            nodes,
            above,
        }
    };
    items.into_iter().zip(above).map(read).collect()
}
