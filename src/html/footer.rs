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

/// The lines of the site's footer that state facts, if no content follows that footer.
pub fn facts(content: &MainContent) -> Vec<NodeId> {
    let tree = content.tree;
    let end = content.roots.last().map_or(0, |&last| tree.subtree(last).end);
    let is_the_sites = |&footer: &NodeId| {
        tree.role(footer) == Role::Navigation
            && tree.ancestors(footer).all(|outer| tree.role(outer) < Role::Navigation)
    };
    let is_last = |&footer: &NodeId| content.size_of(footer.min(end)..end) == 0;
    let footer = tree.all(Tag::Footer).filter(is_the_sites).last().filter(is_last);
    footer.filter(|_| !content.is_marked()).map_or(Vec::new(), |it| lines_with_figures(tree, it))
}

/// The other lines are slogans, credits and navigation.
fn lines_with_figures(tree: &Tree, footer: NodeId) -> Vec<NodeId> {
    let is_line = |&node: &NodeId| {
        let is_plain = |inner| match tree.raw_attribute(inner, "href") {
            Some(href) => href.starts_with(b"tel:") || href.starts_with(b"mailto:"),
            None => !tree.tag(inner).is_block(),
        };
        tree.tag(node).is_block() && tree.subtree(node).skip(1).all(is_plain)
    };
    let states_figure = |&line: &NodeId| {
        let text = shown_text(tree, line).to_lowercase();
        text.contains(|c: char| c.is_ascii_digit())
            && text.chars().count() >= LINE_CHARS
            && !CREDITS.split('|').any(|credit| text.contains(credit))
            && !is_byline(&text)
    };
    walk(tree, footer, |node| tree.role(node) >= Role::LikelyWidget)
        .filter(is_line)
        .filter(states_figure)
        .collect()
}
