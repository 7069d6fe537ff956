//! Finds the line by a page's title that gives its date and reading time.
//!
//! The same words anywhere else are content: the dates of a CV, or the minutes of a recipe.

use jiff::civil::Date;

use super::byline::{Piece, SEPARATORS};
use super::content::MainContent;
use super::role::Part;
use super::tag::Tag;
use super::tree::NodeId;
use crate::fields::date::has_year;

/// A description may stand between the title and the line. These are bytes of text.
const BEFORE_TITLE: usize = 120;
const AFTER_TITLE: usize = 300;
pub const LINE_BYTES: usize = 200;
const NODES_SEARCHED: usize = 60;

#[derive(Clone, Copy)]
pub struct MetaLine {
    pub node: NodeId,
    /// Whether the line is the only place that gives a date, or gives one of change.
    keeps_dates: bool,
}

/// The nodes that closely follow `title` and then those that closely precede it, the nearest first.
pub fn near(content: &MainContent, title: NodeId) -> impl Iterator<Item = NodeId> {
    let tree = content.tree;
    let is_no_heading =
        |&node: &NodeId| !tree.tag(node).is_heading() || is_byline_heading(content, node);
    let end = tree.subtree(title).end;
    let after = (end..tree.nodes.len()).take(NODES_SEARCHED).take_while(is_no_heading);
    let after = after.take_while(move |&node| content.size_of(end..node) <= AFTER_TITLE);
    let before = (1..title).rev().take(NODES_SEARCHED).take_while(is_no_heading);
    after.chain(before.take_while(move |&node| content.size_of(node..title) <= BEFORE_TITLE))
}

/// Some themes set the date and the reading time as a heading.
fn is_byline_heading(content: &MainContent, node: NodeId) -> bool {
    let tree = content.tree;
    let tells_length =
        |text| tree.text(text).split(SEPARATORS).skip(1).any(|it| Piece::of(it) == Piece::Reading);
    tree.tag(node).is_heading() && tree.next_text(node).is_some_and(tells_length)
}

impl MetaLine {
    /// `date` is the one that answers give for the page anyway.
    pub fn find(content: &MainContent, title: NodeId, date: Option<Date>) -> Option<Self> {
        let tree = content.tree;
        let is_line = |&node: &NodeId| {
            let is_leaf = || tree.subtree(node).skip(1).all(|inner| !tree.tag(inner).is_block());
            (1..=LINE_BYTES).contains(&content.size(node))
                && !tree.subtree(node).contains(&title)
                && (tree.part(node) == Part::MetaLine
                    || tree.tag(node).is_heading()
                    || (matches!(tree.tag(node), Tag::P | Tag::Div) && is_leaf()))
        };
        near(content, title).filter(is_line).find_map(|node| Self::read(content, node, date))
    }

    fn read(content: &MainContent, node: NodeId, date: Option<Date>) -> Option<Self> {
        let tree = content.tree;
        let texts = tree.shown(node).filter(|&inner| tree.tag(inner) == Tag::Text);
        let texts: Vec<_> = texts.map(|text| tree.text(text)).collect();
        let written = || texts.iter().flat_map(|text| text.split(SEPARATORS));
        let pieces: Vec<Piece> = written().map(Piece::of).collect();
        let has = |piece| pieces.contains(&piece);
        let is_named = tree.part(node) == Part::MetaLine;
        let is_byline = has(Piece::Reading)
            || (has(Piece::Date) && (is_named || has(Piece::Duration) || has(Piece::Label)))
            || (is_named && has(Piece::Duration) && !has(Piece::Other));
        let is_news = |text: &str| {
            Piece::of(text) == Piece::Date
                && has_year(text)
                && date.is_none_or(|date| !text.contains(&date.year().to_string()))
        };
        is_byline.then(|| Self { node, keeps_dates: has(Piece::Change) || written().any(is_news) })
    }

    /// Whether the text between two of its separators says something, such as an author's name.
    pub fn keeps(self, piece: &str) -> bool {
        match Piece::of(piece) {
            Piece::Other => true,
            Piece::Date | Piece::Change => self.keeps_dates,
            Piece::Filler | Piece::Duration | Piece::Reading | Piece::Label => false,
        }
    }
}
