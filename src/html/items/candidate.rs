//! A block that may be an item, and a group of like ones.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::date::own_date;
use super::title::Title;
use crate::html::content::MainContent;
use crate::html::tag::Tag;
use crate::html::tree::NodeId;

/// An element with more text than this, in bytes, is a part of the page and no item.
const LONGEST_BYTES: usize = 6000;
/// The same for its nodes. It also bounds the time that deeply nested boxes take.
const MOST_NODES: usize = 2000;

#[derive(Clone)]
pub struct Candidate {
    pub nodes: Range<NodeId>,
    pub title: Title,
    /// How much text it has, in bytes.
    pub size: usize,
    /// Its date, after the node that states it.
    pub date: Option<(NodeId, String)>,
    pub links_out: bool,
}

/// What shows that a group's members are items, weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// Each opens with a title, as a manual's lists do too.
    Titles,
    /// Each has a box of its own.
    Boxes,
    /// Most have a date or lead elsewhere, or are questions.
    Facts,
}

pub struct Group {
    pub members: Vec<Candidate>,
    pub evidence: Evidence,
    /// Whether the members are titled as a page's sections are.
    pub may_be_sections: bool,
}

impl Group {
    /// Whether its members are only the fields of cards, such as "Stack" and "Details". Then most
    /// have no date, and have the title of another member that says something else.
    pub fn is_fields(&self) -> bool {
        let mut sizes: HashMap<&str, HashSet<usize>> = HashMap::default();
        self.members
            .iter()
            .for_each(|it| _ = sizes.entry(&it.title.text).or_default().insert(it.size));
        most(&self.members, |it| !it.is_dated() && sizes[&*it.title.text].len() > 1)
    }
}

impl Candidate {
    pub fn new(content: &MainContent, nodes: Range<NodeId>, title: Title) -> Self {
        let tree = content.tree;
        let leaves = |node| {
            let target = (tree.tag(node) == Tag::A).then(|| tree.attribute(node, "href")).flatten();
            target.is_some_and(|target| target.contains("://") || target.ends_with(".pdf"))
        };
        let links_out = visible(content, &nodes).any(leaves);
        let date = own_date(content, &nodes, &title);
        Self { size: content.size_of(nodes.clone()), date, links_out, title, nodes }
    }

    pub fn is_dated(&self) -> bool {
        self.date.is_some()
    }

    pub fn is_question(&self) -> bool {
        self.title.text.ends_with(['?', '？', '؟'])
    }
}

/// Whether `nodes` have some text, and are few enough for an item.
pub fn is_small(content: &MainContent, nodes: &Range<NodeId>) -> bool {
    nodes.len() <= MOST_NODES && (1..LONGEST_BYTES).contains(&content.size_of(nodes.clone()))
}

/// The outermost nodes in `nodes` that are not left out. The first counts in any case.
pub fn tops(content: &MainContent, nodes: &Range<NodeId>) -> impl Iterator<Item = NodeId> {
    let Range { start, end } = *nodes;
    let next =
        move |&node: &NodeId| Some(content.tree.subtree(node).end).filter(|&next| next < end);
    std::iter::successors(Some(start), next)
        .filter(move |&node| node == start || !content.skips(node))
}

/// All the nodes in `nodes` that are not left out.
pub fn visible(content: &MainContent, nodes: &Range<NodeId>) -> impl Iterator<Item = NodeId> {
    tops(content, nodes).flat_map(|top| content.within(top))
}

/// Whether most of `members` pass the `test`.
pub fn most<T>(members: &[T], test: impl Fn(&T) -> bool) -> bool {
    members.iter().filter(|member| test(member)).count() * 5 >= members.len() * 3
}

/// An element's name and its first class, without the digits that number it.
pub fn likeness(content: &MainContent, node: NodeId) -> String {
    let class = content.tree.classes(node).next().unwrap_or_default();
    format!("{}.{}", name(content, node), class.trim_end_matches(|c: char| c.is_ascii_digit()))
}

pub fn name(content: &MainContent, node: NodeId) -> String {
    String::from_utf8_lossy(content.tree.name(node)).to_lowercase()
}
