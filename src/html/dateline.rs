//! Tells the `<time>` that dates a page from those that date something in it.

use super::content::MainContent;
use super::tag::Tag;
use super::tree::{NodeId, Tree};

/// It stands within this many nodes of the title.
const NEAR: usize = 30;
/// A sentence with one of these gives the page's date.
const ANNOUNCEMENTS: [&str; 5] = ["post", "publish", "written", "date", "veröffentlicht"];

/// Whether `time` is shown near the title, and in no sentence, card or list of other pages.
pub fn is_dateline(content: &MainContent, time: NodeId) -> bool {
    let tree = content.tree;
    let article = tree.ancestors(time).find(|&outer| tree.tag(outer) == Tag::Article);
    let is_title = |node: NodeId| {
        tree.tag(node) == Tag::Heading(1) && tree.subtree(article.unwrap_or(0)).contains(&node)
    };
    let is_other_heading =
        |node| tree.tag(node).is_heading() && !tree.subtree(node).contains(&time);
    // One heading below the title may be its subtitle.
    let is_in_section =
        |title: NodeId| (title + 1..time).filter(|&it| is_other_heading(it)).count() > 1;
    let is_in_card = || {
        let mut small = tree.ancestors(time).take_while(|&outer| tree.is_small(outer));
        let card = small.find(|&outer| tree.subtree(outer).any(is_other_heading));
        card.is_some_and(|card| !tree.subtree(card).any(is_title))
    };
    let is_left_out =
        |outer| content.skips(outer) || (tree.tag(outer) == Tag::Li && holds(tree, outer, Tag::A));
    let mut near = time.saturating_sub(NEAR)..(time + NEAR).min(tree.nodes.len());
    near.any(|node| is_title(node) && !is_in_section(node))
        && !std::iter::once(time).chain(tree.ancestors(time)).any(is_left_out)
        && !is_in_sentence(content, time)
        && !is_in_card()
        && !article.is_some_and(|article| is_one_of_several(tree, article))
}

fn holds(tree: &Tree, node: NodeId, tag: Tag) -> bool {
    tree.subtree(node).any(|inner| tree.tag(inner) == tag)
}

/// Whether `article` is one post of a listing that gives each post an `h1`.
fn is_one_of_several(tree: &Tree, article: NodeId) -> bool {
    let is_post = |&it: &NodeId| tree.tag(it) == Tag::Article && holds(tree, it, Tag::Heading(1));
    tree.children(tree.parent(article)).filter(is_post).nth(1).is_some()
}

/// Whether `time` stands among an author's words. A theme gives its own line or `<time>` a class.
fn is_in_sentence(content: &MainContent, time: NodeId) -> bool {
    const LABEL_BYTES: usize = 12;
    let (tree, parent) = (content.tree, content.tree.parent(time));
    let is_announced = || {
        let text = content.plain_text(parent).to_lowercase();
        ANNOUNCEMENTS.iter().any(|word| text.contains(word))
    };
    tree.tag(parent) == Tag::P
        && (tree.attributes_of(parent).len(), tree.attributes_of(time).len()) == (0, 1)
        && content.size(parent) > content.size(time) + LABEL_BYTES
        && !is_announced()
}
