//! Finds what a site says only in its footer, such as its address and its opening hours.

use super::byline::is_byline;
use super::content::MainContent;
use super::plain::shown_text;
use super::role::Role;
use super::tag::Tag;
use super::tree::{NodeId, Tree, walk};

/// A line with one of these, in lower case, is about the site's making or its licence.
const CREDITS: &str = "©|(c)|copyright|rights reserved|powered by|built with|made with|theme|\
    generated|created using|licen|cc by|version|last updated|last modified";
/// An address or a day's hours have at least this many characters, and a page number has fewer.
const LINE_CHARS: usize = 12;

/// The nodes of each paragraph of the site's footer that states facts, if no content follows it.
pub fn facts(content: &MainContent) -> Vec<Vec<NodeId>> {
    let tree = content.tree;
    let end = content.roots.last().map_or(0, |&last| tree.subtree(last).end);
    let is_the_sites = |&footer: &NodeId| {
        tree.role(footer) == Role::Navigation
            && tree.ancestors(footer).all(|outer| tree.role(outer) < Role::Navigation)
    };
    let is_last = |&footer: &NodeId| content.size_of(footer.min(end)..end) == 0;
    let footer = tree.all(Tag::Footer).filter(is_the_sites).last().filter(is_last);
    footer.filter(|_| !content.is_marked()).map_or_default(|it| lines_with_figures(tree, it))
}

/// The paragraphs that state a figure, without their lines of credits and links. A paragraph
/// without a figure is a slogan.
fn lines_with_figures(tree: &Tree, footer: NodeId) -> Vec<Vec<NodeId>> {
    let is_paragraph = |&node: &NodeId| {
        tree.tag(node).is_block() && !tree.subtree(node).skip(1).any(|it| tree.tag(it).is_block())
    };
    let text_of = |nodes: &[NodeId]| {
        Vec::from_iter(nodes.iter().map(|&it| shown_text(tree, it))).join(" ").to_lowercase()
    };
    let is_plain = |line: &&[NodeId]| {
        let nodes = line.iter().flat_map(|&it| tree.subtree(it));
        let mut links = nodes.filter_map(|it| tree.raw_attribute(it, "href"));
        links.all(|href| href.starts_with(b"tel:") || href.starts_with(b"mailto:"))
            && !is_credit(&text_of(line))
    };
    let plain_lines = |paragraph| {
        let is_shown = |&node: &NodeId| tree.role(node) < Role::Navigation;
        let nodes = Vec::from_iter(tree.children(paragraph).filter(is_shown));
        let lines = nodes.split_inclusive(|&it| tree.tag(it) == Tag::Br);
        lines.filter(is_plain).collect::<Vec<_>>().concat()
    };
    let states_figure = |nodes: &Vec<NodeId>| {
        let text = text_of(nodes);
        text.contains(|c: char| c.is_ascii_digit())
            && text.trim().chars().count() >= LINE_CHARS
            && !is_byline(&text)
    };
    let shown = walk(tree, footer, |node| tree.role(node) >= Role::LikelyWidget);
    shown.filter(is_paragraph).map(plain_lines).filter(states_figure).collect()
}

pub fn is_credit(line: &str) -> bool {
    let line = line.to_lowercase();
    CREDITS.split('|').any(|credit| line.contains(credit))
}
