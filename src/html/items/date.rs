//! Finds an item's own date.

use std::ops::Range;

use super::candidate::{likeness, visible};
use super::title::Title;
use crate::fields::date::{has_year, stated};
use crate::html::content::MainContent;
use crate::html::dating;
use crate::html::tag::Tag;
use crate::html::tree::{NodeId, Tree, one_line};

/// Prose has at least this many words in lower case, and more of them than of others.
const PROSE_WORDS: usize = 12;
/// With this many dates in like elements, a block is a list, and the first date is only an entry's.
const LIST_DATES: usize = 3;

/// The date of the item in `nodes`, after the node that states it. It is in a `<time>`, else in a
/// period in brackets after the title, else in a line of facts, else at an end of the title, else in
/// a citation.
pub fn own_date(
    content: &MainContent,
    nodes: &Range<NodeId>,
    title: &Title,
) -> Option<(NodeId, String)> {
    let tree = content.tree;
    let tagged = |tag| visible(content, nodes).filter(move |&node| tree.tag(node) == tag);
    // A copied card often keeps the attribute of the first, so the date that is shown counts.
    let times = tagged(Tag::Time).filter_map(|it| {
        let meant = stated(&tree.attribute(it, "datetime")?)?;
        let shown = stated(&content.plain_text(it)).filter(|shown| !meant.starts_with(shown));
        Some((it, shown.unwrap_or(meant)))
    });
    let in_title = || {
        let period = title.text.strip_suffix(')')?.rsplit_once('(')?.1;
        Some((title.node, dating::of_line(period).filter(|_| period.contains(['-', '–', '—']))?))
    };
    let in_texts = |read: fn(&str) -> Option<String>| {
        let with_year = tagged(Tag::Text).filter(|&node| has_year(&tree.text(node)));
        Vec::from_iter(with_year.filter_map(|node| {
            let text = Some(one_line(&tree.text(node))).filter(|it| !title.text.contains(it))?;
            let date = read(&text.replace(&title.text, ""))?;
            (!is_in_prose(tree, node, nodes, &title.text)).then_some((node, date))
        }))
    };
    let mut dates = Vec::from_iter(times);
    if dates.is_empty() {
        dates = in_title().map_or_else(|| in_texts(dating::of_line), |date| vec![date]);
    }
    if dates.is_empty() {
        let at_end = dating::of_title(&title.text);
        dates = at_end.map_or_else(|| in_texts(dating::of_citation), |it| vec![(title.node, it)]);
    }
    let first = dates.first()?.clone();
    let holder = |node| likeness(content, tree.parent(node));
    dates.retain(|(node, _)| holder(*node) == holder(first.0));
    let is_list = dates.len() >= LIST_DATES && dates.iter().any(|(_, date)| *date != first.1);
    (!is_list).then_some(first)
}

/// Whether `text`, or the link that it labels, stands in a line of prose. Its year dates something else.
fn is_in_prose(tree: &Tree, text: NodeId, item: &Range<NodeId>, title: &str) -> bool {
    let node = Some(tree.parent(text)).filter(|&it| tree.tag(it) == Tag::A && it > item.start);
    let is_prose = |node: NodeId| {
        let siblings =
            Vec::from_iter(tree.children(tree.parent(node)).filter(|it| item.contains(it)));
        let line = siblings.split(|&it| tree.tag(it) == Tag::Br).find(|line| line.contains(&node));
        let texts = line.into_iter().flatten().filter(|&&it| tree.tag(it) == Tag::Text);
        let line = one_line(&texts.map(|&it| tree.text(it)).collect::<String>()).replace(title, "");
        let lower = line.split(' ').filter(|word| word.starts_with(char::is_lowercase)).count();
        lower >= PROSE_WORDS && lower * 2 >= line.split(' ').count()
    };
    is_prose(text) || node.is_some_and(is_prose)
}
