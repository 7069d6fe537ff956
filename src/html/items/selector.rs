//! Finds a CSS selector for items, which their owner can declare them with.

use std::ops::Range;

use super::candidate::name;
use super::selected::{outermost, parse_with};
use crate::html::content::MainContent;
use crate::html::parse::{Selectors, parse};
use crate::html::tree::NodeId;

/// The plainest selector that selects exactly the `items`, if there is one.
pub fn selector_for(html: &[u8], selectors: &Selectors, items: &[Range<NodeId>]) -> Option<String> {
    let tree = parse(html, selectors).ok()?;
    let content = MainContent::find(&tree);
    let is_plain = |name: &str| {
        name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
    };
    let steps = |node| {
        let classes = tree.classes(node).filter(|it| is_plain(it)).map(|it| format!(".{it}"));
        let id =
            tree.filled_attribute(node, "id").filter(|it| is_plain(it)).map(|it| format!("#{it}"));
        // An element that is only implied, such as a `<tbody>`, has no name to select it by.
        let name = Some(name(&content, node)).filter(|name| !name.is_empty());
        Vec::from_iter(id.into_iter().chain(classes.take(3)).chain(name))
    };
    let first = items.first()?.start;
    // Any element that holds all of the item's text will do, and an inner one is more often named for it.
    let is_whole =
        |&node: &NodeId| tree.tag(node).is_block() && content.size(node) == content.size(first);
    let mut own: Vec<String> = tree
        .subtree(first)
        .filter(is_whole)
        .take(3)
        .collect::<Vec<_>>()
        .into_iter()
        .rev()
        .flat_map(steps)
        .collect();
    own.extend(steps(first));
    own.sort_by_key(|step| !step.starts_with('.'));
    own.dedup();
    let joined = |outer: &[String], joint| {
        Vec::from_iter(
            outer.iter().flat_map(|it| own.iter().map(move |own| format!("{it}{joint}{own}"))),
        )
    };
    let children = joined(&steps(tree.parent(first)), " > ");
    let outer = Vec::from_iter(tree.ancestors(first).filter_map(|it| steps(it).into_iter().next()));
    // An id outlives a change of layout.
    let (ids, others): (Vec<_>, Vec<_>) = outer.into_iter().partition(|it| it.starts_with('#'));
    let outer = Vec::from_iter(ids.into_iter().take(2).chain(others.into_iter().take(5)));
    let narrowed =
        outer.iter().flat_map(|outer| children.iter().map(move |it| format!("{outer} {it}")));
    let depths = |outer| (1..6).map(move |depth| format!("{outer}{}", " > *".repeat(depth)));
    let above = joined(&Vec::from_iter(outer.iter().take(2).flat_map(depths)), " > ");
    let all =
        [own.clone(), joined(&outer, " "), children.clone(), narrowed.collect(), above].concat();
    let (texts, parsed): (Vec<_>, Vec<_>) =
        all.into_iter().filter_map(|it| Some((it.clone(), it.parse().ok()?))).unzip();
    let matched = parse_with(html, selectors, parsed)?;
    let is_exact = |number| {
        let nodes = Vec::from_iter(outermost(&matched, number));
        let fills = |(node, item): (&NodeId, &Range<NodeId>)| {
            item.contains(node) && content.size(*node) == content.size_of(item.clone())
        };
        nodes.len() == items.len() && nodes.iter().zip(items).all(fills)
    };
    (0..).zip(texts).find(|(number, _)| is_exact(*number)).map(|(_, text)| text)
}
