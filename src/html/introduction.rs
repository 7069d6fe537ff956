//! Finds what a home page says around its content: the name and the tagline in a banner or a sidebar.
//!
//! On other pages these belong to the site's frame. On the home page they may be all that says who
//! the owner is.

use super::content::MainContent;
use super::footer;
use super::role::{Part, Role};
use super::tag::Tag;
use super::tree::{NodeId, walk};

/// A shorter line is a label, such as "Navigation".
const LINE_BYTES: usize = 14;

#[derive(Default)]
pub struct Introduction {
    /// The headings and paragraphs before the content.
    pub before: Vec<NodeId>,
    /// The paragraphs of a sidebar after it.
    pub after: Vec<NodeId>,
}

pub fn find(content: &MainContent) -> Introduction {
    let tree = content.tree;
    let first_text = content.nodes().find(|&it| tree.tag(it) == Tag::Text && content.size(it) > 0);
    let start = first_text.unwrap_or(tree.nodes.len());
    let end = content.roots.last().map_or(0, |&last| tree.subtree(last).end);
    let is_sidebar = |node| {
        tree.tag(node) == Tag::Aside
            || tree.attribute_is(node, "id", "sidebar")
            || tree.classes(node).any(|class| class == "sidebar")
    };
    let is_outside = |&node: &NodeId| {
        tree.subtree(node).end <= start
            || (node >= end && tree.tag(node) == Tag::P && tree.ancestors(node).any(is_sidebar))
    };
    let shown = walk(tree, 0, |node| tree.role(node) >= Role::LikelyWidget);
    let mut lines: Vec<_> = shown.filter(is_outside).filter(|&it| is_line(content, it)).collect();
    // A header and a banner may both give the name.
    lines.dedup_by_key(|line| content.plain_text(*line));
    let (before, after) = lines.into_iter().partition(|&line| line < start);
    Introduction { before, after }
}

/// Whether `node` is the main heading or says something, as a link or the heading of a list does not.
fn is_line(content: &MainContent, node: NodeId) -> bool {
    let tree = content.tree;
    let inner = || tree.subtree(node).skip(1);
    let linked = inner().filter(|&it| tree.tag(it) == Tag::A).map(|it| content.size(it));
    let heads_list = || {
        let next = tree.following_elements(node).next();
        next.is_some_and(|it| tree.subtree(it).take(4).any(|it| tree.tag(it) == Tag::Li))
    };
    let is_prose = || {
        content.size(node) >= LINE_BYTES + 2 * linked.sum::<usize>()
            || inner().any(|it| tree.part(it) == Part::Scripted)
    };
    tree.tag(node).is_block()
        && !inner().any(|it| tree.tag(it).is_block())
        && match tree.tag(node) {
            Tag::Heading(1) => content.size(node) > 0,
            Tag::Heading(_) => is_prose() && !heads_list(),
            _ => is_prose() && !footer::is_credit(&content.plain_text(node)),
        }
}
