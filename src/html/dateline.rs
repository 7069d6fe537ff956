//! Tells the date of a page from the dates of things in it.

use super::byline::{Piece, SEPARATORS};
use super::content::MainContent;
use super::dating;
use super::meta_line::{LINE_BYTES, near};
use super::role::Part;
use super::tag::Tag;
use super::tree::{NodeId, Tree};
use crate::fields::date::{has_year, stated, years_in};

/// A page's `<time>` stands within this many nodes of its title.
const NEAR: usize = 30;
/// A line with a word that starts like one of these gives the page's date.
const ANNOUNCEMENTS: [&str; 7] =
    ["post", "publi", "written", "date", "veröffentlicht", "发布", "发表"];

/// Whether `time` is shown near the title, and in no sentence, card or list of other pages.
pub fn is_dateline(content: &MainContent, time: NodeId) -> bool {
    let tree = content.tree;
    let article = tree.ancestors(time).find(|&outer| tree.tag(outer) == Tag::Article);
    let is_title = |node: NodeId| {
        tree.tag(node) == Tag::Heading(1) && tree.subtree(article.unwrap_or(0)).contains(&node)
    };
    // One heading below the title may be its subtitle.
    let is_in_section = |title: NodeId| {
        (title + 1..time).filter(|&it| is_heading_beside(tree, it, time)).count() > 1
    };
    let mut near = time.saturating_sub(NEAR)..(time + NEAR).min(tree.nodes.len());
    near.any(|node| is_title(node) && !is_in_section(node))
        && !is_in_sentence(content, time)
        && Piece::of(&content.plain_text(time)) != Piece::Change
        && !is_of_an_entry(content, time, is_title)
}

/// The day that stands as plain text by the page's title, unless it may be another thing's. The
/// `subheading` is the title where the page's `<title>` has its words.
pub fn written(
    content: &MainContent,
    stated_title: Option<&str>,
    heading: Option<NodeId>,
    subheading: Option<NodeId>,
) -> Option<String> {
    let names_page =
        |&it: &NodeId| stated_title.is_some_and(|all| all.contains(&content.plain_text(it)));
    heading.into_iter().chain(subheading.filter(names_page)).find_map(|it| beside(content, it))
}

fn beside(content: &MainContent, title: NodeId) -> Option<String> {
    let tree = content.tree;
    let may_be_date = |&node: &NodeId| {
        tree.tag(node) == Tag::Text
            && (1..=LINE_BYTES).contains(&content.size(node))
            && has_year(&tree.text(node))
    };
    near(content, title).filter(may_be_date).find_map(|text| {
        let day = tree.text(text).split(SEPARATORS).find(|it| has_year(it)).and_then(sole_day)?;
        let is_own = is_about_page(content, title, text)
            && !is_of_an_entry(content, text, |node| node == title)
            && !has_dated_twin(content, tree.parent(text));
        is_own.then_some(day)
    })
}

/// The day in a `piece` of a line that states nothing else but a label, the author and a later update.
fn sole_day(piece: &str) -> Option<String> {
    let piece = piece.to_lowercase();
    let piece = piece
        .split_once("updated")
        .filter(|it| has_year(it.0))
        .map_or(&*piece, |it| it.0.trim_end().trim_suffix("last"));
    let own = match piece.trim().split_once("by ") {
        Some((before, _)) if has_year(before) => before,
        Some((before, after)) if Piece::of(before) == Piece::Filler => {
            after.split_once(" on ").or(after.split_once(", "))?.1
        }
        _ => piece,
    };
    let is_sole = Piece::of(own) == Piece::Date && years_in(own).count() == 1;
    is_sole.then(|| stated(own))?.filter(|day| day.len() == "2025-03-04".len())
}

/// Whether the date in `text` is marked as the page's, or else is a line of its own that touches the
/// title. A date of change does not count, and neither does one with a label such as "Deadline:".
fn is_about_page(content: &MainContent, title: NodeId, text: NodeId) -> bool {
    let tree = content.tree;
    let around = || tree.ancestors(text).take_while(|&it| !tree.subtree(it).contains(&title));
    let outermost = around().last().unwrap_or(text);
    let line = around().find(|&it| tree.tag(it).is_block()).unwrap_or(outermost);
    let start = if text > title { tree.subtree(title).end } else { outermost };
    let is_worded = |&it: &NodeId| tree.tag(it) == Tag::Text && content.size(it) > 0;
    let label = (start..text).rfind(is_worded).map_or_default(|it| tree.text(it));
    let label = label.rsplit(SEPARATORS).next().unwrap_or_default().trim();
    let is_marked = match Piece::of(label) {
        Piece::Change => return false,
        Piece::Other if label.ends_with(':') => return false,
        Piece::Filler if is_announced(label) => true,
        _ => around().any(|it| tree.part(it) == Part::MetaLine) || is_announced(&tree.text(text)),
    };
    let between = if text > title { start..line } else { tree.subtree(line).end..title };
    let stands_alone = || {
        let is_date = |piece| sole_day(piece).is_some();
        content.size(line) == content.size(outermost)
            && content.plain_text(line).split(SEPARATORS).any(is_date)
    };
    // A date right above a heading may open that heading's entry.
    let next = tree.following_elements(line).next();
    let opens_entry = next.is_some_and(|it| it != title && tree.tag(it).is_heading());
    content.size(line) <= LINE_BYTES
        && (is_marked || (content.size_of(between) == 0 && !opens_entry && stands_alone()))
}

/// Whether another element like `holder` states a date too, as the entries of a list of news do.
fn has_dated_twin(content: &MainContent, holder: NodeId) -> bool {
    let tree = content.tree;
    let is_twin = |&it: &NodeId| {
        tree.tag(it) == tree.tag(holder)
            && it != holder
            && (1..=LINE_BYTES).contains(&content.size(it))
            && tree.raw_attribute(it, "class") == tree.raw_attribute(holder, "class")
            && !tree.subtree(it).contains(&holder)
    };
    let mut lines = content.nodes().filter(is_twin).map(|it| content.plain_text(it));
    let own = tree.children(holder).filter(|&it| tree.tag(it) == Tag::Text);
    let states_date =
        |line: &str| dating::of_line(line.trim()).is_some() && Piece::of(line) != Piece::Change;
    lines.any(|line| states_date(&line))
        || own.filter(|&it| states_date(&tree.text(it))).count() > 1
}

/// Whether `date` is left out, or stands in a card or a list of other pages.
fn is_of_an_entry(content: &MainContent, date: NodeId, is_title: impl Fn(NodeId) -> bool) -> bool {
    let tree = content.tree;
    let is_left_out =
        |outer| content.skips(outer) || (tree.tag(outer) == Tag::Li && holds(tree, outer, Tag::A));
    let mut small = tree.ancestors(date).take_while(|&outer| tree.is_small(outer));
    let card = small.find(|&outer| tree.subtree(outer).any(|it| is_heading_beside(tree, it, date)));
    let article = tree.ancestors(date).find(|&outer| tree.tag(outer) == Tag::Article);
    std::iter::once(date).chain(tree.ancestors(date)).any(is_left_out)
        || card.is_some_and(|card| !tree.subtree(card).any(is_title))
        || article.is_some_and(|article| is_one_of_several(tree, article))
}

fn is_heading_beside(tree: &Tree, node: NodeId, date: NodeId) -> bool {
    tree.tag(node).is_heading() && !tree.subtree(node).contains(&date)
}

fn is_announced(text: &str) -> bool {
    let text = text.to_lowercase();
    let mut words = text.split(|c: char| !c.is_alphabetic());
    words.any(|word| ANNOUNCEMENTS.iter().any(|start| word.starts_with(start)))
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
    tree.tag(parent) == Tag::P
        && (tree.attributes_of(parent).len(), tree.attributes_of(time).len()) == (0, 1)
        && content.size(parent) > content.size(time) + LABEL_BYTES
        && !is_announced(&content.plain_text(parent))
}
