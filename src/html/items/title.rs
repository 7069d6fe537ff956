//! Finds what may be the title of a block.

use std::ops::Range;

use super::candidate::{likeness, name, visible};
use super::citation::{self, LONGEST_TITLE_BYTES, is_cited};
use crate::fields::date::has_year;
use crate::html::byline::is_byline;
use crate::html::content::MainContent;
use crate::html::labels::Label;
use crate::html::tag::Tag;
use crate::html::tree::{NodeId, one_line};
use crate::words::letters;

/// A title comes within this much text from its block's start, after a date or a label.
const LEAD_IN_BYTES: usize = 150;
const SINCE: [&str; 4] = ["since", "seit", "depuis", "desde"];

/// What marks a title that is no heading, surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// It is a heading, or its element or class says so, as `<summary>` and `class="paper-title"` do.
    Named,
    /// It is bold or a link, and opens the block.
    Opening,
    /// It follows what is surely a list of authors.
    Authored,
    /// It stands in what may be a citation.
    Cited,
    /// It is the first line of several.
    Line,
}

impl Mark {
    pub fn is_of_citation(self) -> bool {
        matches!(self, Self::Authored | Self::Cited)
    }
}

#[derive(Clone)]
pub struct Title {
    pub node: NodeId,
    pub text: String,
    pub mark: Mark,
}

/// The text of an element, if it can be a title. A date or a number cannot.
pub fn text_of(content: &MainContent, node: NodeId) -> Option<String> {
    let text = (1..=LONGEST_TITLE_BYTES)
        .contains(&content.size(node))
        .then(|| content.plain_text(node))?;
    let text = text.trim_matches([' ', ':', ',', '“', '”', '"', '•', '·', '|', '–', '—']);
    let is_code = |inner| {
        matches!(content.tree.tag(inner), Tag::Code | Tag::Pre)
            && content.size(inner) == content.size(node)
    };
    let is_in_code = content.tree.ancestors(node).any(|it| content.tree.tag(it) == Tag::Pre);
    let is_worded = text.contains(char::is_alphabetic) && !is_date(text);
    (is_worded && !is_in_code && !content.tree.subtree(node).any(is_code)).then(|| text.to_owned())
}

/// The highest of the `headings` that open the block at `start`, or else its only one.
pub fn heading(content: &MainContent, start: NodeId, headings: &[NodeId]) -> Option<Title> {
    let is_early = |&&heading: &&NodeId| {
        headings.len() == 1 || content.size_of(start..heading) <= LEAD_IN_BYTES
    };
    let titled =
        headings.iter().take_while(is_early).filter_map(|&it| Some((it, text_of(content, it)?)));
    titled.min_by_key(|(heading, _)| level(content, *heading)).map(|(node, text)| Title {
        node,
        text,
        mark: Mark::Named,
    })
}

pub fn level(content: &MainContent, node: NodeId) -> Option<u8> {
    if let Tag::Heading(level) = content.tree.tag(node) { Some(level) } else { None }
}

/// All that may be the title of a block without a heading, likeliest first.
pub fn options(content: &MainContent, nodes: &Range<NodeId>) -> Vec<Title> {
    let tree = content.tree;
    let inner = visible(content, nodes);
    let (mut found, mut before) = (Vec::new(), String::new());
    for node in inner {
        let tag = tree.tag(node);
        if tag == Tag::Text {
            before.extend([&tree.text(node), " "]);
            continue;
        }
        let is_whole = content.size(node) == content.size_of(nodes.clone());
        let opens = before.len() < LEAD_IN_BYTES
            && (!before.contains(char::is_alphabetic) || is_date(&before));
        let is_marked =
            matches!(tag, Tag::Strong | Tag::A | Tag::Em) || name(content, node) == "cite";
        let has_lines = || {
            tree.subtree(node).skip(1).any(|it| tree.tag(it).is_block() || tree.tag(it) == Tag::Br)
        };
        let mark = match tag {
            _ if node == nodes.start
                && tag != Tag::Dt
                && tree.subtree(node) == *nodes
                && (tag.is_block() || has_lines()) =>
            {
                continue;
            }
            _ if is_named(content, node) && !has_lines() => Mark::Named,
            Tag::Strong | Tag::A if opens && !has_lines() => Mark::Opening,
            _ if is_marked => Mark::Cited,
            _ if opens && !is_whole && (tag.is_block() || tag == Tag::Span) && !has_lines() => {
                Mark::Line
            }
            _ => continue,
        };
        let text = text_of(content, node).filter(|text| match mark {
            Mark::Named => true,
            // Square brackets hold a remark, such as a prize.
            Mark::Authored | Mark::Cited => {
                is_cited(text) && text.strip_circumfix('[', ']').is_none()
            }
            Mark::Opening | Mark::Line => is_cited(text) || !is_button_or_tag(content, node, text),
        });
        found.extend(text.map(|text| Title { node, text, mark }));
    }
    // A citation may open with a link to its first author, and sets its journal in italics.
    let line = one_line(&before);
    let unmarked = |text: &str, mark| Title { node: nodes.start, text: text.to_owned(), mark };
    found.splice(0..0, citation::quotation(&line).map(|text| unmarked(text, Mark::Cited)));
    if let Some(text) = citation::after_authors(&line) {
        // A link, italics or quotes show best where the title ends.
        let rest = letters(&line[line.find(text).unwrap_or_default()..]);
        let is_title = |it: &Title| it.mark == Mark::Cited && rest.starts_with(&letters(&it.text));
        match found.iter_mut().find(|it| is_title(it)) {
            Some(marked) => marked.mark = Mark::Authored,
            None => found.push(unmarked(text, Mark::Authored)),
        }
    }
    let sentence = citation::later_sentence(&line).map(|text| unmarked(text, Mark::Cited));
    let is_author = |title: &Title| {
        let after = before.split_once(&title.text).map_or("", |(_, after)| after.trim_start());
        let goes_on =
            [",", "*", "&", "and ", ". 19", ". 20"].iter().any(|it| after.starts_with(it));
        let ends_with_initial = matches!(title.text.as_bytes(), [.., b' ', _, b'.']);
        !is_cited(&title.text) && (goes_on || ends_with_initial)
    };
    let has_citation = sentence.is_some() || found.iter().any(|it| it.mark.is_of_citation());
    found.retain(|title| !(has_citation && title.mark != Mark::Named && is_author(title)));
    found.sort_by_key(|title| (title.mark, tree.tag(title.node) == Tag::Em));
    // Italics are the journal's, unless they follow the year at once.
    let italic = found.iter().position(|title| {
        title.mark >= Mark::Cited
            && (tree.tag(title.node) == Tag::Em || title.mark == Mark::Line)
            && !line.contains(&format!(") {}", title.text))
    });
    found.splice(italic.map_or(found.len()..found.len(), |at| at..at), sentence);
    found
}

/// Whether `node`, which says `text`, is a link such as "Paper", or lies in a row of short links or tags.
fn is_button_or_tag(content: &MainContent, node: NodeId, text: &str) -> bool {
    const CHIPS_COMPARED: usize = 8;
    let tree = content.tree;
    let is_link = |it| tree.tag(it) == Tag::A;
    let wrappers = tree.ancestors(node).take_while(|&it| content.size(it) == content.size(node));
    let whole = wrappers.last().unwrap_or(node);
    let is_chip = |&it: &NodeId| {
        let is_inline = |inner| !tree.tag(inner).is_block();
        tree.tag(it) != Tag::Text
            && tree.subtree(it).all(is_inline)
            && text_of(content, it).is_some_and(|text| !is_cited(&text))
    };
    let are_alike = |pair: &[NodeId]| {
        let has_class = tree.classes(pair[0]).next().is_some();
        pair.iter().all(|&it| is_link(it))
            || (has_class && likeness(content, pair[0]) == likeness(content, pair[1]))
    };
    let is_row = |row: NodeId| {
        // Signs between the parts, such as a bar, do not count.
        let is_part = |&it: &NodeId| match tree.tag(it) {
            Tag::Text => tree.text(it).contains(char::is_alphanumeric),
            _ => content.size(it) > 0,
        };
        let parts = Vec::from_iter(tree.children(row).filter(is_part).take(CHIPS_COMPARED));
        parts.len() > 1 && parts.iter().all(is_chip) && parts.windows(2).all(are_alike)
    };
    (tree.subtree(whole).any(is_link) && Label::of(&letters(text)) == Some(Label::Resource))
        || is_row(node)
        || is_row(tree.parent(whole))
}

/// Whether `text` is only a date, or a period as in "May 2021 – Present" and "Since 2021".
pub fn is_date(text: &str) -> bool {
    let opens_period = |word: &str| SINCE.iter().any(|it| word.eq_ignore_ascii_case(it));
    let start = text
        .trim_start()
        .split_once(' ')
        .filter(|(word, rest)| opens_period(word) && has_year(rest));
    is_byline(start.map_or(text, |(_, rest)| rest)) || is_period(text)
}

fn is_period(text: &str) -> bool {
    let Some((start, end)) = text.split_once(['-', '–', '—']) else { return false };
    let is_short = |part: &str| part.split_whitespace().count() <= 2;
    is_short(start)
        && has_year(start)
        && !start.trim_start_matches('(').contains('(')
        && (is_byline(start) || end.split_whitespace().count() == 1)
        && is_short(end)
}

fn is_named(content: &MainContent, node: NodeId) -> bool {
    let names_title = |name: &str| {
        let name = name.to_lowercase();
        ["title", "name", "heading", "question"].iter().any(|word| name.ends_with(word))
            && !name.contains("sub")
    };
    let name = name(content, node);
    ["summary", "dt"].contains(&&*name)
        || names_title(&name)
        || content.tree.classes(node).any(names_title)
}
