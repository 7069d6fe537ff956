//! Groups the list entries, table rows and boxes that have a title, but no heading.

use std::collections::BTreeMap;
use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::candidate::{Candidate, Evidence, Group, is_small, likeness, most, name};
use super::citation::is_cited;
use super::title::{self, Mark, Title};
use crate::html::content::MainContent;
use crate::html::tag::Tag;
use crate::html::tree::NodeId;

/// A box that has only a title to show for itself needs this much other text, in bytes.
const BODY_BYTES: usize = 25;
/// The same for an entry of a list, which may as well be one of features or skills.
const DESCRIPTION_BYTES: usize = 40;
/// The headers of a table's column of titles.
const TITLE_HEADERS: [&str; 8] =
    ["title", "name", "talk", "project", "paper", "topic", "titel", "titre"];

/// `fields` are the headings that only name a part of a card, and so do not count as headings here.
pub fn groups(content: &MainContent, fields: &HashSet<NodeId>) -> Vec<Group> {
    let tree = content.tree;
    let mut lists: BTreeMap<(NodeId, String), Vec<Range<NodeId>>> = BTreeMap::new();
    for nodes in content.nodes().filter_map(|node| extent(content, node, fields)) {
        // The classes of an entry or a row are more often stripes than kinds.
        let is_box = matches!(tree.tag(nodes.start), Tag::Div | Tag::P);
        let kind = if is_box { likeness(content, nodes.start) } else { name(content, nodes.start) };
        lists.entry((tree.parent(nodes.start), kind)).or_default().push(nodes);
    }
    for (parent, lines) in content.nodes().filter_map(|node| Some((node, lines(content, node)?))) {
        lists.insert((parent, "br".to_owned()), lines);
    }
    let mut groups = BTreeMap::<(String, Evidence), Group>::new();
    let (lists, lone): (Vec<_>, Vec<_>) =
        lists.into_iter().partition(|(_, entries)| entries.len() > 1);
    let mut strays = Vec::new();
    for ((parent, kind), entries) in lists.into_iter().filter(|it| !is_aside(content, it.0.0)) {
        let Some((members, evidence)) = judge(content, &entries, fields) else { continue };
        let key = (likeness(content, parent) + &kind, evidence);
        if members.len() == 1 {
            strays.push((key, members));
            continue;
        }
        let new = Group { members: Vec::new(), evidence, may_be_sections: false };
        groups.entry(key).or_insert(new).members.extend(members);
    }
    // A list with one entry counts if a list like it does.
    for ((parent, kind), entry) in lone {
        let like = likeness(content, parent) + &kind;
        let judged =
            groups.keys().any(|(it, _)| *it == like).then(|| judge(content, &entry, fields));
        strays.extend(judged.flatten().map(|(members, evidence)| ((like, evidence), members)));
    }
    for (key, members) in strays {
        groups.get_mut(&key).into_iter().for_each(|group| group.members.extend(members.clone()));
    }
    groups.into_values().collect()
}

/// The nodes of the entry that starts at `node`. A term comes with its definitions.
fn extent(content: &MainContent, node: NodeId, fields: &HashSet<NodeId>) -> Option<Range<NodeId>> {
    let tree = content.tree;
    let mut nodes = tree.subtree(node);
    match tree.tag(node) {
        Tag::Li | Tag::Tr | Tag::Div | Tag::P | Tag::Article | Tag::Table => {}
        Tag::A if nodes.clone().any(|inner| tree.tag(inner).is_block()) => {}
        Tag::OtherBlock if ["details", "figure"].contains(&&*name(content, node)) => {}
        Tag::Dt => {
            let list = tree.subtree(tree.parent(node));
            while nodes.end < list.end && tree.tag(nodes.end) != Tag::Dt {
                nodes.end = tree.subtree(nodes.end).end;
            }
        }
        _ => return None,
    }
    let is_short = is_small(content, &nodes);
    let has_heading = || {
        content
            .within(node)
            .any(|it| tree.tag(it).is_heading() && content.size(it) > 0 && !fields.contains(&it))
    };
    // A summary titles all that it folds away, headings too.
    let has_summary = || nodes.clone().take(5).any(|it| tree.name(it) == b"summary");
    (is_short && (!has_heading() || has_summary()) && !lists_others(content, node)).then_some(nodes)
}

/// Whether an entry of another list folds `list` away below its own text, as a paper does with the
/// works that cite it.
fn is_aside(content: &MainContent, list: NodeId) -> bool {
    let (tree, fold) = (content.tree, content.tree.parent(list));
    let is_entry = |it| tree.tag(it) == Tag::Li && content.size_of(it..fold) > 0;
    tree.name(fold) == b"details" && tree.ancestors(fold).any(is_entry)
}

/// Whether `node` holds a list of things, each with its link, and has no link of its own. The title
/// and the year of one of them say nothing of the others.
fn lists_others(content: &MainContent, node: NodeId) -> bool {
    let tree = content.tree;
    let is_row = |&it: &NodeId| matches!(tree.tag(it), Tag::Li | Tag::Tr) && content.size(it) > 0;
    let rows = Vec::from_iter(content.within(node).skip(1).filter(is_row));
    let first_link = |top| content.within(top).find(|&it| tree.tag(it) == Tag::A);
    let is_thing = |&row: &NodeId| content.size(row) >= BODY_BYTES && first_link(row).is_some();
    rows.len() > 1 && most(&rows, is_thing) && first_link(node) > Some(rows[0])
}

/// The lines of an element that is a list in all but name: each opens with a long link or bold text.
fn lines(content: &MainContent, node: NodeId) -> Option<Vec<Range<NodeId>>> {
    const LEAST_LINES: usize = 3;
    let tree = content.tree;
    tree.children(node).filter(|&child| tree.tag(child) == Tag::Br).nth(LEAST_LINES - 2)?;
    let children: Vec<NodeId> =
        tree.children(node).filter(|&it| tree.tag(it) == Tag::Br || content.size(it) > 0).collect();
    let lines: Vec<&[NodeId]> =
        children.split(|&it| tree.tag(it) == Tag::Br).filter(|it| !it.is_empty()).collect();
    let is_entry = |line: &&[NodeId]| {
        matches!(tree.tag(line[0]), Tag::A | Tag::Strong)
            && !line.iter().any(|&it| tree.tag(it).is_block())
    };
    let extent = |line: &&[NodeId]| line[0]..tree.subtree(line[line.len() - 1]).end;
    (lines.len() >= LEAST_LINES
        && lines.iter().all(is_entry)
        && most(&lines, |line| is_cited(&content.plain_text(line[0]))))
    .then(|| lines.iter().map(extent).collect())
}

/// Those of `entries` that have a title, if most have.
fn judge(
    content: &MainContent,
    entries: &[Range<NodeId>],
    fields: &HashSet<NodeId>,
) -> Option<(Vec<Candidate>, Evidence)> {
    let tree = content.tree;
    let tag = tree.tag(entries[0].start);
    let is_header = |row: &Range<NodeId>| {
        tag == Tag::Tr && cells(content, row.start).all(|cell| name(content, cell) == "th")
    };
    let entries: Vec<_> = entries.iter().filter(|row| !is_header(row)).collect();
    let options = |nodes: &&Range<NodeId>| {
        let mut all = title::options(content, nodes);
        if let Some(field) = (*nodes).clone().find(|node| fields.contains(node)) {
            all.retain(|title| tree.subtree(title.node).end <= field);
        }
        title_cell(content, nodes.start).into_iter().chain(all).collect()
    };
    let options: Vec<Vec<Title>> = entries.iter().map(options).collect();
    // A text that many entries share is no title, but their author, their journal or a link's label.
    let mut counts: HashMap<&str, usize> = HashMap::default();
    for own in &options {
        let is_first =
            |(at, title): &(usize, &Title)| own[..*at].iter().all(|it| it.text != title.text);
        own.iter()
            .enumerate()
            .filter(is_first)
            .for_each(|(_, it)| *counts.entry(&it.text).or_default() += 1);
    }
    let is_own = |title: &&Title| {
        title.mark == Mark::Named || counts[&*title.text] * 2 <= entries.len().max(2)
    };
    let has_picture = |nodes: &Range<NodeId>| nodes.clone().any(|node| tree.tag(node) == Tag::Img);
    let mut titled = Vec::new();
    for (nodes, options) in entries.iter().zip(&options) {
        let title = options.iter().find(is_own).filter(|it| !is_first_label(content, it, nodes));
        let Some(title) = title else { continue };
        let member = Candidate::new(content, (*nodes).clone(), title.clone());
        let body = member.size.saturating_sub(title.text.len());
        // Prose has links and italics too, so a cited title counts only with a date, or in a list
        // after authors or as an outside link. No title counts within a sentence.
        let is_sentence = is_running_text(content, title, nodes);
        let is_fit = (!title.mark.is_of_citation()
            || member.is_dated()
            || (tag == Tag::Li && title.mark == Mark::Authored)
            || (tag == Tag::Li && tree.tag(title.node) == Tag::A && member.links_out))
            && !is_sentence;
        if is_fit
            && (body > 1
                || has_picture(nodes)
                || (member.links_out && title.text.matches(' ').count() > 1))
        {
            titled.push((member, title.mark, body));
        }
    }
    let is_box = !matches!(tag, Tag::Li | Tag::Tr | Tag::P | Tag::Dt)
        && entries.iter().all(|it| content.within(it.start).any(|it| tree.tag(it).is_block()));
    let evidence = match () {
        () if titled.is_empty() || (tag != Tag::P && titled.len() * 5 < entries.len() * 3) => {
            return None;
        }
        () if most(&titled, |(it, ..)| it.is_dated() || it.is_question()) => Evidence::Facts,
        () if tag != Tag::Dt && most(&titled, |(_, mark, _)| *mark == Mark::Named) => {
            Evidence::Boxes
        }
        () if is_box && most(&titled, |(it, _, body)| *body >= BODY_BYTES || it.links_out) => {
            Evidence::Boxes
        }
        () if most(&titled, |(it, ..)| it.links_out && has_picture(&it.nodes)) => Evidence::Boxes,
        // A table's row means little without the header, unless it stands for a thing of its own.
        () if most(&titled, |(it, _, body)| {
            it.links_out || (*body >= DESCRIPTION_BYTES && tag != Tag::Tr)
        }) =>
        {
            Evidence::Titles
        }
        () => return None,
    };
    Some((titled.into_iter().map(|(member, ..)| member).collect(), evidence))
}

/// Whether the title is only some words of a sentence.
fn is_running_text(content: &MainContent, title: &Title, nodes: &Range<NodeId>) -> bool {
    let text = content.plain_text(nodes.start);
    let Some((before, after)) = text.split_once(&title.text) else { return false };
    let last_word = before.split_whitespace().next_back().unwrap_or_default();
    let follows_word = last_word.chars().all(char::is_lowercase) && !last_word.is_empty();
    let goes_on = after.starts_with(' ') && after.trim_start().starts_with(char::is_lowercase);
    let is_paragraph = content.tree.tag(nodes.start) == Tag::P;
    title.mark != Mark::Named && (follows_word || (goes_on && is_paragraph))
}

/// Whether the title is only a column's header, or the first of several labels that each have a value,
/// such as "Birthday:" above "Phone:". A table's first row may also hold a real title and its date.
fn is_first_label(content: &MainContent, title: &Title, nodes: &Range<NodeId>) -> bool {
    let tree = content.tree;
    let mut around = tree.ancestors(title.node).take_while(|&outer| outer > nodes.start);
    let Some(row) = around.find(|&it| matches!(tree.tag(it), Tag::Li | Tag::Tr)) else {
        return false;
    };
    let is_pair = |row: NodeId| {
        let is_label = |&it: &NodeId| tree.tag(it) == tree.tag(title.node) && content.size(it) > 0;
        content.within(row).find(is_label).is_some_and(|it| content.size(it) < content.size(row))
    };
    let is_date = |cell| content.size(cell) > 0 && title::is_date(&content.plain_text(cell));
    let is_header = cells(content, row).filter(|&cell| name(content, cell) == "th").count() > 1;
    let next = tree.following_elements(row).next();
    is_header || (is_pair(row) && next.is_some_and(is_pair) && !cells(content, row).any(is_date))
}

fn cells(content: &MainContent, row: NodeId) -> impl Iterator<Item = NodeId> {
    content.tree.children(row).filter(|&cell| content.tree.tag(cell) == Tag::Cell)
}

/// In a table row, the cell below a header such as "Title".
fn title_cell(content: &MainContent, row: NodeId) -> Option<Title> {
    let tree = content.tree;
    let table = tree.ancestors(row).take(2).find(|&outer| tree.tag(outer) == Tag::Table)?;
    let header =
        tree.subtree(table).find(|&node| tree.tag(node) == Tag::Tr).filter(|&it| it != row)?;
    let is_title = |cell| TITLE_HEADERS.contains(&&*content.plain_text(cell).to_lowercase());
    let node = cells(content, row).nth(cells(content, header).position(is_title)?)?;
    Some(Title { node, text: title::text_of(content, node)?, mark: Mark::Line })
}
