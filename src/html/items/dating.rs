//! Finds an item's own date. A year in the middle of a sentence dates something else.

use std::ops::Range;

use super::candidate::visible;
use super::title::Title;
use crate::fields::date::{around_year, stated, years_in};
use crate::html::content::MainContent;
use crate::html::tag::Tag;
use crate::html::tree::{NodeId, one_line};

/// A text up to this long is a line of facts, such as a place and its years.
const LINE_BYTES: usize = 45;
/// Prose has at least this many words in lower case, and more of them than of others.
const PROSE_WORDS: usize = 12;
/// After any other word in lower case, a number is a count.
const PERIOD_WORDS: [&str; 12] =
    ["to", "until", "till", "present", "now", "and", "at", "in", "bis", "à", "a", "al"];

/// No more exact than the item states it: `2021`, `2021-05` or `2021-05-03`. Of a period, its start.
/// It comes with the node that states it.
pub fn date(
    content: &MainContent,
    nodes: &Range<NodeId>,
    title: &Title,
) -> Option<(NodeId, String)> {
    let tree = content.tree;
    let tagged = |tag| visible(content, nodes).filter(move |&node| tree.tag(node) == tag);
    let marked = tagged(Tag::Time)
        .find_map(|time| Some((time, stated(&tree.attribute(time, "datetime")?)?)));
    let has_year = |&node: &NodeId| years_in(&tree.text(node)).next().is_some();
    let is_prose = |node| {
        let siblings =
            Vec::from_iter(tree.children(tree.parent(node)).filter(|it| nodes.contains(it)));
        let line = siblings.split(|&it| tree.tag(it) == Tag::Br).find(|line| line.contains(&node));
        let texts = line.into_iter().flatten().filter(|&&it| tree.tag(it) == Tag::Text);
        let text =
            one_line(&texts.map(|&it| tree.text(it)).collect::<String>()).replace(&title.text, "");
        let (lower, others): (Vec<_>, Vec<_>) =
            text.split(' ').partition(|it| it.starts_with(char::is_lowercase));
        lower.len() >= PROSE_WORDS.max(others.len())
    };
    let texts = || {
        let texts = tagged(Tag::Text).filter(has_year).filter(|&node| !is_prose(node));
        let texts = texts.map(|node| (node, one_line(&tree.text(node))));
        texts
            .filter(|(_, text)| !title.text.contains(text))
            .map(|(node, text)| (node, text.replace(&title.text, "")))
    };
    let in_line = |(node, text): (NodeId, String)| {
        let first = years(&text).next().filter(|_| text.len() <= LINE_BYTES);
        first.map(|at| (node, around_year(&text, at)))
    };
    let in_citation = |(node, text): (NodeId, String)| Some((node, cited(&text)?));
    marked.or_else(|| texts().find_map(in_line)).or_else(|| texts().find_map(in_citation))
}

/// A citation has its year in brackets, or last, after the volume and the pages.
fn cited(text: &str) -> Option<String> {
    const PERIOD_BYTES: usize = 20;
    let years: Vec<usize> = years(text).collect();
    let bracketed =
        years.iter().find(|&&at| text[..at].ends_with('(') && text[at + 4..].starts_with(')'));
    let last = match years[..] {
        [.., start, end] if end - start <= PERIOD_BYTES && !text[start..end].contains(',') => {
            Some(start)
        }
        _ => years.last().copied(),
    };
    Some(around_year(text, bracketed.copied().or(last)?))
}

/// The years that are no part of a sentence, as they are in "data from 1990" and "2000 users".
fn years(text: &str) -> impl Iterator<Item = usize> {
    let is_lower = |word: &&str| word.chars().all(char::is_lowercase);
    years_in(text).filter(move |&at| {
        let mut before = text[..at].split_whitespace().rev();
        let is_led_up_to = before.next().filter(is_lower).is_some()
            && before.next().is_some_and(|word| word.ends_with(char::is_alphabetic))
            && around_year(text, at).len() == 4;
        let after =
            text[at + 4..].strip_prefix(' ').and_then(|rest| rest.split([' ', '.', ',']).next());
        let counts = after
            .filter(is_lower)
            .is_some_and(|word| !word.is_empty() && !PERIOD_WORDS.contains(&word));
        !is_led_up_to && !counts
    })
}
