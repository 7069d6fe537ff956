//! Finds the headings that each item stands under.

use std::ops::Range;

use super::candidate::{Candidate, name};
use super::title::level;
use crate::html::byline::is_byline;
use crate::html::content::MainContent;
use crate::html::tag::Tag;
use crate::html::tree::NodeId;

/// A line up to this long may name a section without being a heading.
const LABEL_BYTES: usize = 30;
/// The same for the first line of an entry that holds items.
const NAME_BYTES: usize = 80;
/// An element with no more than this beside its heading only opens a section, and the rest follows.
const OPENING_BYTES: usize = 150;
/// The level of such a line.
const LABEL_LEVEL: u8 = 7;

struct Heading {
    level: u8,
    /// The heading, after the line that names its section too, as "Talks" does above "On stage".
    nodes: Vec<NodeId>,
    /// Where the element ends that it is the heading of.
    end: NodeId,
}

/// For each of the `items`, which are in order: the headings above it, the outermost first.
pub fn headings(content: &MainContent, items: &[Candidate]) -> Vec<Vec<Range<NodeId>>> {
    let tree = content.tree;
    let (mut open, mut nodes) = (Vec::<Heading>::new(), content.nodes().peekable());
    let above = |Candidate { nodes: item, .. }: &Candidate| {
        let (mut label, mut last_heading) = (None, None);
        while let Some(node) = nodes.next_if(|&node| node < item.start) {
            if let Some(level) = level(content, node).filter(|_| content.size(node) > 0) {
                open.retain(|outer| outer.level < level);
                open.push(Heading {
                    level,
                    nodes: label.take().into_iter().chain([node]).collect(),
                    end: end(content, node, item.start),
                });
                while nodes.next_if(|inner| tree.subtree(node).contains(inner)).is_some() {}
                last_heading = Some(node);
            } else if tree.tag(node) == Tag::Text && content.size(node) > 0 {
                label = label_around(content, node);
            }
        }
        while nodes.next_if(|&node| node < item.end).is_some() {}
        let holds_item = |&outer: &NodeId| tree.subtree(outer).end > item.start;
        // The last line of a box, such as a tag or a place, does not name what follows that box.
        let is_alone = |&line: &NodeId| {
            let mut boxes = tree.ancestors(line).take_while(|it| !holds_item(it));
            boxes.all(|it| content.size(it) == content.size(line))
        };
        let around = |label| Some(tree.subtree(tree.ancestors(label).find(holds_item)?));
        let label = label.filter(is_alone).and_then(|label| Some((label, around(label)?)));
        // A line between a heading and its first item only adds to that heading.
        if let Some((label, around)) = enclosing_entry(content, item.start).or(label)
            && last_heading.is_none_or(|heading| heading < around.start)
            && open.last().is_none_or(|heading| {
                heading.nodes[0] < around.start || heading.level == LABEL_LEVEL
            })
        {
            open.retain(|outer| outer.level < LABEL_LEVEL);
            open.push(Heading { level: LABEL_LEVEL, nodes: vec![label], end: around.end });
        }
        open.retain(|heading| heading.end > item.start);
        open.iter().flat_map(|heading| &heading.nodes).map(|&node| tree.subtree(node)).collect()
    };
    items.iter().map(above).collect()
}

/// The first line of the list's entry that `item` lies within, such as the employer above its jobs,
/// and the nodes of that entry.
fn enclosing_entry(content: &MainContent, item: NodeId) -> Option<(NodeId, Range<NodeId>)> {
    let tree = content.tree;
    let entry = tree.ancestors(item).find(|&outer| tree.tag(outer) == Tag::Li)?;
    let text =
        content.within(entry).find(|&it| tree.tag(it) == Tag::Text && content.size(it) > 0)?;
    let list = tree.parent(item);
    let line = tree.ancestors(text).find(|&outer| tree.tag(outer).is_block())?;
    let is_name = content.size_of(line..tree.subtree(line).end.min(list.max(line))) <= NAME_BYTES;
    (text < list && is_name && !is_byline(&tree.text(text))).then(|| (text, tree.subtree(entry)))
}

/// A heading's reach ends with its own section or list entry, or with the element that holds its first item.
fn end(content: &MainContent, heading: NodeId, next_item: NodeId) -> NodeId {
    let tree = content.tree;
    let is_own = |&outer: &NodeId| match &*name(content, outer) {
        _ if tree.subtree(outer).contains(&next_item) => true,
        "li" => true,
        "header" => {
            !tree.ancestors(outer).any(|it| matches!(tree.tag(it), Tag::Section | Tag::Article))
                && tree.following_elements(outer).any(|it| tree.tag(it) == Tag::Section)
        }
        "section" | "article" | "aside" => {
            content.size(outer) - content.size(heading) > OPENING_BYTES
        }
        _ => false,
    };
    tree.ancestors(heading).find(is_own).map_or(NodeId::MAX, |outer| tree.subtree(outer).end)
}

/// The short line that `text` stands in, unless it is a link, a list's entry, a cell or a sentence.
fn label_around(content: &MainContent, text: NodeId) -> Option<NodeId> {
    let tree = content.tree;
    let line = tree.ancestors(text).find(|&outer| tree.tag(outer).is_block())?;
    let is_plain =
        |node| !matches!(tree.tag(node), Tag::A | Tag::Button | Tag::Li | Tag::Dd | Tag::Cell);
    let is_short = content.size(line) <= LABEL_BYTES
        && tree.subtree(line).chain([tree.parent(line)]).all(is_plain);
    let is_name = |text: String| !is_byline(&text) && !text.ends_with(['.', '!', '。']);
    (is_short && is_name(content.plain_text(line))).then_some(line)
}
