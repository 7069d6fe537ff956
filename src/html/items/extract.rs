//! Reads an item off its page.

use std::ops::Range;

use foldhash::HashMap;

use super::candidate::{tops, visible};
use super::dating;
use super::title::Title;
use crate::html::content::MainContent;
use crate::html::markdown::render_item;
use crate::html::tag::Tag;
use crate::html::text::Text;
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

/// Reads the items, which are in the page's order, each with its title.
pub(super) fn read(content: &MainContent, items: Vec<(Range<NodeId>, Title)>) -> Vec<Extract> {
    if items.is_empty() {
        return Vec::new();
    }
    let above =
        super::above::headings(content, &Vec::from_iter(items.iter().map(|it| it.0.clone())));
    let reader = Reader::new(content);
    items
        .into_iter()
        .zip(above)
        .map(|((nodes, title), above)| reader.read(nodes, title, above))
        .collect()
}

struct Reader<'a> {
    content: &'a MainContent<'a, 'a>,
    base: Option<String>,
    /// The element that each id leads to. Copied cards often keep the id of the first.
    targets: HashMap<&'a [u8], NodeId>,
}

impl<'a> Reader<'a> {
    fn new(content: &'a MainContent) -> Self {
        let tree = content.tree;
        let ids =
            tree.subtree(0).rev().filter_map(|node| Some((tree.raw_attribute(node, "id")?, node)));
        let base = tree.base();
        Self { content, base, targets: ids.collect() }
    }

    fn read(&self, nodes: Range<NodeId>, title: Title, above: Vec<Range<NodeId>>) -> Extract {
        let (content, tree) = (self.content, self.content.tree);
        // An id further in may be that of a button or a dialog.
        let around_title = tree.ancestors(title.node).take_while(|&outer| outer >= nodes.start);
        let in_title = tree.subtree(title.node).filter(|_| title.node != nodes.start);
        let mut named = [nodes.start].into_iter().chain(in_title).chain(around_title);
        let id = |node| {
            let is_target = self.targets[tree.raw_attribute(node, "id")?] == node;
            tree.filled_attribute(node, "id").filter(|_| is_target)
        };
        let is_after =
            |&node: &NodeId| node >= tree.subtree(title.node).end && tree.tag(node) == Tag::Text;
        let following = visible(content, &nodes).filter(is_after).find(|&it| content.size(it) > 0);
        Extract {
            after_title: following.map(|node| one_line(&tree.text(node))).unwrap_or_default(),
            anchor: named.find_map(id),
            date: dating::date(content, &nodes, &title).map(|(_, date)| date),
            text: render_item(content, self.base.as_deref(), tops(content, &nodes)),
            title: title.text,
            nodes,
            above,
        }
    }
}
