//! Finds what may be the title of a block.

use std::ops::Range;

use super::candidate::{name, visible};
use crate::fields::date::has_year;
use crate::html::byline::is_byline;
use crate::html::content::MainContent;
use crate::html::tag::Tag;
use crate::html::tree::{NodeId, one_line};

/// A title comes within this much text from its block's start, after a date or a label.
const LEAD_IN_BYTES: usize = 150;
const LONGEST_TITLE_BYTES: usize = 250;
/// A citation's title has at least this many words, which a person's name has not.
const CITED_WORDS: usize = 4;

/// What marks a title that is no heading, surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// It is a heading, or its element or class says so, as `<summary>` and `class="paper-title"` do.
    Named,
    /// It is bold or a link, and opens the block.
    Opening,
    /// It stands in a citation, after the authors.
    Cited,
    /// It is the first line of several.
    Line,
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
    let is_worded = text.contains(char::is_alphabetic) && !is_byline(text) && !is_period(text);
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
            && (!before.contains(char::is_alphabetic) || is_byline(&before));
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
        let text = text_of(content, node).filter(|text| mark != Mark::Cited || is_cited(text));
        found.extend(text.map(|text| Title { node, text, mark }));
    }
    // A citation may open with a link to its first author, and sets its journal in italics.
    let quoted =
        quotation(&before).map(|text| Title { node: nodes.start, text, mark: Mark::Cited });
    found.splice(0..0, quoted);
    let is_author = |title: &Title| {
        !is_cited(&title.text)
            && before.split_once(&title.text).is_some_and(|(_, after)| {
                let after = after.trim_start();
                after.starts_with([',', '*']) || after.starts_with("and ")
            })
    };
    let has_citation = found.iter().any(|title| title.mark == Mark::Cited);
    found.retain(|title| !(has_citation && title.mark == Mark::Opening && is_author(title)));
    found.sort_by_key(|title| (title.mark, tree.tag(title.node) == Tag::Em));
    let sentence = sentence_after_authors(&before).map(|text| Title {
        node: nodes.start,
        text,
        mark: Mark::Cited,
    });
    let italic = found.iter().position(|title| {
        title.mark >= Mark::Cited && (tree.tag(title.node) == Tag::Em || title.mark == Mark::Line)
    });
    found.splice(italic.map_or(found.len()..found.len(), |at| at..at), sentence);
    found
}

/// As in "May 2021 – Present".
fn is_period(text: &str) -> bool {
    let Some((start, end)) = text.split_once(['-', '–', '—']) else { return false };
    let is_short = |part: &str| part.split_whitespace().count() <= 2;
    is_short(start)
        && has_year(start)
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

pub fn is_cited(text: &str) -> bool {
    text.split(' ').count() >= CITED_WORDS
        || text.matches(|c| c >= '\u{3040}').count() >= 2 * CITED_WORDS
}

fn quotation(text: &str) -> Option<String> {
    let quoted = text.split(['“', '”', '"', '„', '「', '」']).nth(1)?;
    let quoted = one_line(quoted.trim_matches([' ', ',', '.']));
    (is_cited(&quoted) && quoted.len() < LONGEST_TITLE_BYTES).then_some(quoted)
}

/// As in "Example, A. and Sample, B. (2024). The title of the paper. Journal".
fn sentence_after_authors(text: &str) -> Option<String> {
    let text = one_line(text);
    let is_names = |piece: &&str| {
        let words = piece
            .split(' ')
            .filter(|word| !["and", "&", "et", "al", "al.", "van", "von", "de"].contains(word));
        words.into_iter().all(|word| !word.starts_with(char::is_lowercase))
            && (piece.contains([',', '(', '&']) || !is_cited(piece))
    };
    let mut pieces = text.split(". ").peekable();
    pieces.next_if(is_names)?;
    let title = pieces.find(|piece| !is_names(piece))?;
    let has_venue = pieces.next().is_some() && has_year(&text);
    (has_venue && is_cited(title) && title.len() < LONGEST_TITLE_BYTES)
        .then(|| title.trim().to_owned())
}
