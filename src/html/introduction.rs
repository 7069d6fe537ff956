//! Finds what a home page says before its content: the name and the tagline in a banner or a sidebar.
//!
//! On other pages these belong to the site's frame. On the home page they may be all that says who
//! the owner is.

use super::content::MainContent;
use super::role::Role;
use super::tag::Tag;
use super::tree::{NodeId, walk};

/// A shorter line is a label, such as "Navigation".
const LINE_BYTES: usize = 14;

/// The headings and paragraphs before the content, without links and the headings of lists.
pub fn lines(content: &MainContent) -> Vec<NodeId> {
    let tree = content.tree;
    let first_text = content.nodes().find(|&it| tree.tag(it) == Tag::Text && content.size(it) > 0);
    let end = first_text.unwrap_or(tree.nodes.len());
    let is_line = |&node: &NodeId| {
        let inner = || tree.subtree(node).skip(1);
        let linked = inner().filter(|&it| tree.tag(it) == Tag::A).map(|it| content.size(it));
        let heads_list = || {
            let next = tree.following_elements(node).next();
            next.is_some_and(|it| tree.subtree(it).take(4).any(|it| tree.tag(it) == Tag::Li))
        };
        let is_prose = || content.size(node) >= LINE_BYTES + 2 * linked.sum::<usize>();
        tree.tag(node).is_block()
            && tree.subtree(node).end <= end
            && !inner().any(|it| tree.tag(it).is_block())
            && match tree.tag(node) {
                Tag::Heading(1) => content.size(node) > 0,
                Tag::Heading(_) => is_prose() && !heads_list(),
                _ => is_prose(),
            }
    };
    let shown = walk(tree, 0, |node| tree.role(node) >= Role::LikelyWidget);
    shown.take_while(|&node| node < end && !content.is_marked()).filter(is_line).collect()
}
