//! The items that an owner's selector names, and their fields.

use std::ops::Range;

use lol_html::Selector;

use super::candidate::Candidate;
use super::extract::{self, Extract};
use super::title::{self, Mark, Title};
use crate::html::content::MainContent;
use crate::html::parse::{Selectors, parse};
use crate::html::role::Role;
use crate::html::tree::{NodeId, Tree};

pub struct FieldSelector {
    /// Absent for the item's own element.
    pub selector: Option<Selector>,
    pub attribute: Option<String>,
}

/// The visible elements that `item` matches, each with the values of each field.
pub fn select(
    html: &[u8],
    selectors: &Selectors,
    item: &Selector,
    fields: &[FieldSelector],
) -> Vec<(Extract, Vec<Vec<String>>)> {
    let own = fields.iter().map(|field| field.selector.as_ref().unwrap_or(item));
    let Some(tree) = &parse_with(html, selectors, own.chain([item]).cloned().collect()) else {
        return Vec::new();
    };
    let content = MainContent::find(tree);
    let read = |node| {
        let values = |(number, field): (usize, &FieldSelector)| {
            let value = |inner| match &field.attribute {
                Some(name) => tree.filled_attribute(inner, name),
                None => Some(content.plain_text(inner)).filter(|text| !text.is_empty()),
            };
            let nodes = if field.selector.is_some() { tree.subtree(node) } else { node..node + 1 };
            matches(tree, number, nodes).filter_map(value).collect()
        };
        fields.iter().enumerate().map(values).collect()
    };
    let found = || outermost(tree, fields.len());
    let titled =
        found().map(|it| Candidate::new(&content, tree.subtree(it), title_of(&content, it)));
    extract::read(&content, titled.collect()).into_iter().zip(found().map(read)).collect()
}

/// Parses a page, and notes what each of `wanted` matches.
pub(super) fn parse_with<'a>(
    html: &'a [u8],
    selectors: &Selectors,
    wanted: Vec<Selector>,
) -> Option<Tree<'a>> {
    let (body, ignore) = (selectors.body.clone(), selectors.ignore.clone());
    parse(html, &Selectors { body, ignore, forms: wanted }).ok()
}

/// What a visitor can see of the matches of the selector `number` among `nodes`.
fn matches(tree: &Tree, number: usize, nodes: Range<NodeId>) -> impl Iterator<Item = NodeId> {
    let is_hidden =
        |node| tree.ancestors(node).chain([node]).any(|it| tree.role(it) == Role::Unseen);
    let first = tree.form_matches.partition_point(|(node, _)| *node < nodes.start);
    let within = tree.form_matches[first..].iter().take_while(move |(node, _)| *node < nodes.end);
    within.filter(move |(node, by)| *by == number && !is_hidden(*node)).map(|(node, _)| *node)
}

/// The same in the whole page, without those that lie within another.
pub(super) fn outermost(tree: &Tree, number: usize) -> impl Iterator<Item = NodeId> {
    let mut free_from = 0;
    matches(tree, number, tree.subtree(0)).filter(move |&node| {
        let is_free = node >= free_from;
        free_from = free_from.max(tree.subtree(node).end);
        is_free
    })
}

/// The owner says that it is an item, so failing a title, its first words will do.
fn title_of(content: &MainContent, node: NodeId) -> Title {
    const WORDS: usize = 12;
    let headings: Vec<NodeId> =
        content.within(node).filter(|&it| content.tree.tag(it).is_heading()).collect();
    let other = || title::options(content, &content.tree.subtree(node)).into_iter().next();
    title::heading(content, node, &headings).or_else(other).unwrap_or_else(|| {
        let text = content.plain_text(node).split(' ').take(WORDS).collect::<Vec<_>>().join(" ");
        Title { node, text, mark: Mark::Line }
    })
}
