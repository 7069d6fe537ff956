//! Finds what may be teasers of other pages. Only the whole site can tell whether one is: its
//! label must be the title of a page that it links to.

use std::ops::Range;

use super::content::Content;
use super::tag::Tag;
use super::tree::NodeId;

/// A teaser names its page within this much text from its start, after a date or a category.
const LEAD_IN_BYTES: usize = 80;
const LABEL_BYTES: usize = 400;
/// How far into an item its label and link are looked for.
const NODES_SEARCHED: usize = 150;
/// How many siblings after a linked heading are its summary.
const SUMMARY_ELEMENTS: usize = 3;

#[derive(Debug)]
pub struct Teaser {
    pub nodes: Range<NodeId>,
    pub label: String,
    pub links: Vec<String>,
    /// A card has a heading and a box of its own, so it is a teaser on any page. A line in a list
    /// is one only on a page that gathers others.
    pub is_card: bool,
}

pub fn find(content: &Content, title: Option<NodeId>) -> Vec<Teaser> {
    let holds_title = |node| {
        title.is_some_and(|title| {
            content.tree.subtree(node).contains(&title) && !is_linked(content, title)
        })
    };
    let mut teasers: Vec<Teaser> = Vec::new();
    for node in content.nodes() {
        let is_covered =
            || teasers.last().is_some_and(|teaser| teaser.is_card && teaser.nodes.contains(&node));
        let teaser = match content.tree.tag(node) {
            Tag::Article | Tag::Li | Tag::Tr if !holds_title(node) => item(content, node),
            Tag::A
                if content.tree.subtree(node).any(|inner| content.tree.tag(inner).is_block()) =>
            {
                item(content, node)
            }
            Tag::Div | Tag::Section if is_one_of_many(content, node) && !holds_title(node) => {
                item(content, node)
            }
            Tag::Heading(_) if !is_covered() && is_linked(content, node) => {
                heading_with_summary(content, node)
            }
            _ => None,
        };
        teasers.extend(teaser);
    }
    teasers
}

fn link_target(content: &Content, node: NodeId) -> Option<String> {
    let is_link = content.tree.tag(node) == Tag::A;
    is_link
        .then(|| content.tree.attribute(node, "href"))?
        .filter(|href| !href.contains('#'))
        .map(Into::into)
}

fn is_linked(content: &Content, heading: NodeId) -> bool {
    let mut near = content.tree.subtree(heading).chain(content.tree.ancestors(heading).take(3));
    near.any(|node| link_target(content, node).is_some())
}

/// Whether it calls itself a card, or has a neighbour of the same class.
fn is_one_of_many(content: &Content, node: NodeId) -> bool {
    let tree = content.tree;
    let Some(class) = tree.raw_attribute(node, "class") else { return false };
    let is_element = |&other: &NodeId| tree.tag(other) != Tag::Text;
    let next =
        (tree.subtree(node).end..tree.subtree(tree.parent(node)).end).take(2).find(is_element);
    let sibling_at = |other| {
        std::iter::once(other)
            .chain(tree.ancestors(other))
            .find(|&outer| tree.parent(outer) == tree.parent(node))
    };
    let previous =
        (tree.parent(node) + 1..node).rev().take(2).filter_map(sibling_at).find(is_element);
    let is_named = ["card", "teaser", "preview", "summary"]
        .iter()
        .any(|name| memchr::memmem::find(class, name.as_bytes()).is_some());
    is_named
        || [next, previous]
            .into_iter()
            .flatten()
            .any(|other| tree.raw_attribute(other, "class") == Some(class))
}

fn item(content: &Content, item: NodeId) -> Option<Teaser> {
    let tree = content.tree;
    let searched = || content.within(item).take(NODES_SEARCHED);
    let links: Vec<String> = searched().filter_map(|node| link_target(content, node)).collect();
    if links.is_empty() {
        return None;
    }
    let mut passed = 0;
    let lead_in: Vec<NodeId> = searched()
        .take_while(|&node| {
            let is_early = passed <= LEAD_IN_BYTES;
            passed += if tree.tag(node) == Tag::Text { content.size(node) } else { 0 };
            is_early
        })
        .filter(|&node| (1..LABEL_BYTES).contains(&content.size(node)))
        .collect();
    let heading = lead_in.iter().copied().find(|&node| tree.tag(node).is_heading());
    let longest_link = || {
        lead_in
            .iter()
            .copied()
            .filter(|&node| tree.tag(node) == Tag::A)
            .max_by_key(|&link| content.size(link))
    };
    Some(Teaser {
        nodes: tree.subtree(item),
        label: content.plain_text(heading.or_else(longest_link)?),
        links,
        is_card: heading
            .is_some_and(|heading| tree.tag(item) == Tag::Article || is_linked(content, heading)),
    })
}

fn heading_with_summary(content: &Content, heading: NodeId) -> Option<Teaser> {
    let tree = content.tree;
    let parent_end = tree.subtree(tree.parent(heading)).end;
    let (mut end, mut elements) = (tree.subtree(heading).end, 0);
    while end < parent_end && elements < SUMMARY_ELEMENTS && !tree.tag(end).is_heading() {
        elements += usize::from(tree.tag(end).is_block());
        end = tree.subtree(end).end;
    }
    let links = vec![tree.subtree(heading).find_map(|node| link_target(content, node))?];
    Some(Teaser { nodes: heading..end, label: content.plain_text(heading), links, is_card: false })
}
