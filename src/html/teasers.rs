//! Finds what may be teasers of other pages. Only the whole site can tell whether one is: its
//! label must be the title of a page that it links to.

use std::ops::Range;

use super::content::MainContent;
use super::tag::Tag;
use super::tree::NodeId;

/// A teaser names its page within this much text from its start, after a date or a category.
const LEAD_IN_BYTES: usize = 80;
const LABEL_BYTES: usize = 400;
/// How far into an item its label and link are looked for.
const NODES_SEARCHED: usize = 150;

#[derive(Debug)]
pub struct Teaser {
    pub nodes: Range<NodeId>,
    pub label: String,
    pub links: Vec<String>,
    /// Whether it has a heading and a box of its own, unlike a line in a list.
    pub is_card: bool,
}

pub fn find(content: &MainContent, title: Option<NodeId>) -> Vec<Teaser> {
    let holds_title = |node| {
        title.is_some_and(|title| {
            content.tree.subtree(node).contains(&title) && !is_linked(content, title)
        })
    };
    let is_item = |&node: &NodeId| match content.tree.tag(node) {
        Tag::Article | Tag::Li | Tag::Tr => !holds_title(node),
        Tag::A => content.tree.subtree(node).any(|inner| content.tree.tag(inner).is_block()),
        Tag::Div | Tag::Section => is_one_of_many(content, node) && !holds_title(node),
        _ => false,
    };
    content.nodes().filter(is_item).filter_map(|node| item(content, node)).collect()
}

fn link_target(content: &MainContent, node: NodeId) -> Option<String> {
    let is_link = content.tree.tag(node) == Tag::A;
    is_link
        .then(|| content.tree.attribute(node, "href"))?
        .filter(|href| !href.contains('#'))
        .map(Into::into)
}

fn is_linked(content: &MainContent, heading: NodeId) -> bool {
    let mut near = content.tree.subtree(heading).chain(content.tree.ancestors(heading).take(3));
    near.any(|node| link_target(content, node).is_some())
}

/// Whether it calls itself a card, or has a neighbour of the same class.
fn is_one_of_many(content: &MainContent, node: NodeId) -> bool {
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

fn item(content: &MainContent, item: NodeId) -> Option<Teaser> {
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
    // In a link around a whole card, the title may be any short block.
    let heading = heading.or_else(|| {
        let mut blocks = lead_in.iter().copied().filter(|&node| {
            tree.tag(item) == Tag::A && node != item && tree.tag(node) != Tag::Text
        });
        blocks.find(|&node| {
            content.plain_text(node).matches(char::is_alphabetic).count() > 3
                && tree.tag(node) != Tag::Time
        })
    });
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
