//! Groups the blocks whose title is a heading.

use std::collections::BTreeMap;
use std::ops::Range;

use super::candidate::{Candidate, Evidence, Group, is_small, likeness, most, name, tops, visible};
use super::citation::after_authors;
use super::title::{self, level};
use crate::fields::date::has_year;
use crate::html::content::MainContent;
use crate::html::labels::Label;
use crate::html::tag::Tag;
use crate::html::tree::NodeId;
use crate::words::letters;

/// Cards with more text than this, in bytes, are an article's sections, unless a list dates them.
const USUAL_BYTES: usize = 2000;
/// A line of facts about an item, such as its place and years, is no longer than this.
const FACTS_BYTES: usize = 140;
/// Two headings with less than this between them are a card's title and subtitle.
const BODY_BYTES: usize = 25;

struct Finder<'a> {
    content: &'a MainContent<'a, 'a>,
    headings: Vec<NodeId>,
}

pub fn groups(content: &MainContent) -> Vec<Group> {
    let is_heading = |&node: &NodeId| level(content, node).is_some() && content.size(node) > 0;
    let finder = Finder { content, headings: content.nodes().filter(is_heading).collect() };
    let cards = finder.cards();
    let mut alike: BTreeMap<String, Vec<Candidate>> = BTreeMap::new();
    for (&heading, card) in &cards {
        // Cards in different columns or lists differ outside, but are titled alike.
        let likeness = likeness(content, heading) + &name(content, content.tree.parent(heading));
        alike.entry(likeness).or_default().push(card.clone());
    }
    let is_entry = |it: &Candidate| it.is_dated() && content.tree.tag(it.nodes.start) == Tag::Li;
    let is_card = |it: &Candidate| it.size < USUAL_BYTES || is_entry(it);
    let is_group = |members: &[Candidate]| members.len() > 1 && most(members, is_card);
    let state_facts = |members: &[Candidate]| most(members, |it| it.is_dated() || it.is_question());
    let mut groups = Vec::new();
    for (titled_as, mut members) in alike.into_iter().filter(|(_, members)| is_group(members)) {
        retitle(content, &mut members);
        let may_be_sections = titled_as.as_str() < "h3";
        let has_facts = state_facts(&members);
        if !has_facts && !finder.look_alike(&members) {
            // Two kinds of card may have like titles, and one of them facts.
            let kind = |it: &Candidate| likeness(content, it.nodes.start);
            let kinds = members.chunk_by(|left, right| kind(left) == kind(right));
            groups.extend(kinds.filter(|it| is_group(it) && state_facts(it)).map(|it| Group {
                members: it.to_vec(),
                evidence: Evidence::Facts,
                may_be_sections,
            }));
            continue;
        }
        let evidence = if has_facts { Evidence::Facts } else { Evidence::Boxes };
        groups.push(Group { members, evidence, may_be_sections });
    }
    let runs =
        finder.runs(|heading| !cards.contains_key(&heading)).into_iter().filter(|it| is_group(it));
    groups.extend(runs.map(|members| Group {
        members,
        evidence: Evidence::Facts,
        may_be_sections: true,
    }));
    groups
}

/// A heading that all cards share, such as "Duties", gives way to a line before it.
fn retitle(content: &MainContent, members: &mut [Candidate]) {
    if members.iter().any(|it| it.title.text != members[0].title.text) {
        return;
    }
    for member in members {
        let earlier = title::options(content, &member.nodes)
            .into_iter()
            .find(|it| it.node < member.title.node);
        if let Some(title) = earlier {
            *member = Candidate::new(content, member.nodes.clone(), title);
        }
    }
}

impl Finder<'_> {
    fn within(&self, nodes: &Range<NodeId>) -> &[NodeId] {
        let before = |node| self.headings.partition_point(|&heading| heading < node);
        &self.headings[before(nodes.start)..before(nodes.end)]
    }

    /// By its heading: the outermost element that is about that heading alone, unless it is a section.
    fn cards(&self) -> BTreeMap<NodeId, Candidate> {
        let (content, tree) = (self.content, self.content.tree);
        let mut cards = BTreeMap::new();
        for node in content.nodes().filter(|&node| is_small(content, &tree.subtree(node))) {
            let is_box = matches!(
                tree.tag(node),
                Tag::Div | Tag::Li | Tag::Tr | Tag::Cell | Tag::Article | Tag::Section | Tag::A
            ) || ["details", "figure"].contains(&&*name(content, node));
            let nodes = tree.subtree(node);
            let title =
                is_box.then(|| title::heading(content, node, self.within(&nodes))).flatten();
            let Some(title) = title.filter(|title| !cards.contains_key(&title.node)) else {
                continue;
            };
            // A link around a heading may be only that heading's anchor.
            let is_anchor = tree.raw_attribute(node, "href").is_some_and(|to| to.contains(&b'#'));
            let mut inner = content.within(node).skip(usize::from(is_anchor));
            let is_button = || Label::of(&letters(&title.text)) == Some(Label::Resource);
            let has_body = content.size(node) > content.size(title.node)
                || (inner.any(|it| matches!(tree.tag(it), Tag::Img | Tag::A)) && !is_button());
            if has_body && !self.has_rival(&nodes, title.node) {
                // The heading of a list of citations titles none of them, even if there is only one.
                let next =
                    tree.next_text(tree.subtree(title.node).end).filter(|it| nodes.contains(it));
                let entry =
                    next.and_then(|it| tree.ancestors(it).find(|&it| tree.tag(it) == Tag::Li));
                let is_citation =
                    |it| it > title.node && after_authors(&content.plain_text(it)).is_some();
                let is_card = !self.is_section(node, title.node) && !entry.is_some_and(is_citation);
                // A link within a linked card cuts the card in two parts with one start tag.
                let rest = tree.nodes.get(nodes.end).filter(|it| it.tag.is_block());
                let is_start =
                    |it: NodeId| rest.is_some_and(|rest| rest.source == tree.nodes[it].source);
                let is_cut = nodes.clone().take(4).any(is_start);
                let nodes = if is_cut { node..tree.subtree(nodes.end).end } else { nodes };
                cards.insert(title.node, is_card.then(|| Candidate::new(content, nodes, title)));
            }
        }
        cards.into_iter().filter_map(|(heading, card)| Some((heading, card?))).collect()
    }

    /// Whether most have links or pictures, or are built alike. An article's boxed parts do neither.
    fn look_alike(&self, members: &[Candidate]) -> bool {
        let (content, tree) = (self.content, self.content.tree);
        let tags = |member: &Candidate| {
            Vec::from_iter(visible(content, &member.nodes).map(|it| tree.tag(it)))
        };
        let build = |member: &Candidate| {
            let mut blocks = Vec::from_iter(tags(member).into_iter().filter(|tag| tag.is_block()));
            blocks.dedup();
            blocks
        };
        let builds: Vec<_> = members.iter().map(build).collect();
        most(members, |it| tags(it).iter().any(|tag| matches!(tag, Tag::A | Tag::Img)))
            || builds.iter().take(3).any(|usual| most(&builds, |it| it == usual))
    }

    /// Whether `nodes` hold another heading that is as high as `title` and starts a card of its own.
    fn has_rival(&self, nodes: &Range<NodeId>, title: NodeId) -> bool {
        let (content, tree) = (self.content, self.content.tree);
        let is_apart = |other: NodeId| {
            let between = tree.subtree(other.min(title)).end
                ..other.max(title).max(tree.subtree(other.min(title)).end);
            let is_twin = tree.parent(other) != tree.parent(title)
                && likeness(content, other) == likeness(content, title)
                && likeness(content, tree.parent(other)) == likeness(content, tree.parent(title));
            is_twin
                || content.size_of(between.clone()) >= BODY_BYTES
                || between.into_iter().any(|it| tree.tag(it) == Tag::Img)
        };
        let is_rival = |&other: &NodeId| {
            other != title
                && level(content, other) <= level(content, title)
                && title::text_of(content, other).is_some()
                && is_apart(other)
        };
        self.within(nodes).iter().any(is_rival)
    }

    /// Whether the element, or one between it and its heading, is a section of a document.
    fn is_section(&self, node: NodeId, heading: NodeId) -> bool {
        let (content, tree) = (self.content, self.content.tree);
        tree.ancestors(heading).take_while(|&outer| outer >= node).any(|outer| {
            let mut classes = tree.classes(outer).peekable();
            let is_bare = classes.peek().is_none() || level(content, heading) <= Some(2);
            (tree.tag(outer) == Tag::Section && is_bare)
                || classes.any(|class| {
                    class == "section"
                        || class == "chapter"
                        || class.trim_end_matches(char::is_numeric) == "sect"
                })
        })
    }

    /// Each run of headings of one level in which most show that they title a thing, not a topic.
    fn runs(&self, is_free: impl Fn(NodeId) -> bool) -> Vec<Vec<Candidate>> {
        let (content, tree) = (self.content, self.content.tree);
        let (mut runs, mut open): (_, [Vec<(Candidate, bool)>; 7]) =
            (Vec::new(), Default::default());
        for (at, &heading) in self.headings.iter().enumerate() {
            let own = usize::from(level(content, heading).unwrap_or(1));
            runs.extend(open[own + 1..].iter_mut().map(std::mem::take));
            let next = self.headings[at + 1..]
                .iter()
                .find(|&&it| level(content, it) <= level(content, heading));
            // A theme may wrap each heading, for its permalink.
            let start = tree
                .ancestors(heading)
                .take_while(|&it| content.size(it) == content.size(heading))
                .last()
                .unwrap_or(heading);
            let end = tree.subtree(tree.parent(start)).end;
            let nodes = start..next.map_or(end, |&next| end.min(next));
            let has_body = content.size_of(nodes.clone()) > content.size(heading);
            let is_fit = own > 1 && is_free(heading) && has_body && is_small(content, &nodes);
            if let Some(title) = title::heading(content, heading, &[heading]).filter(|_| is_fit) {
                let member = Candidate::new(content, nodes, title);
                let is_thing = self.is_thing(&member);
                open[own].push((member, is_thing));
            }
        }
        runs.extend(open);
        runs.retain(|run| most(run, |(_, is_thing)| *is_thing));
        runs.into_iter().map(|run| run.into_iter().map(|(member, _)| member).collect()).collect()
    }

    /// Whether it is a question, or has a short line with a year or a link that leads elsewhere.
    /// The versions of a changelog do not count.
    fn is_thing(&self, member: &Candidate) -> bool {
        let (content, tree) = (self.content, self.content.tree);
        let is_line = |&node: &NodeId| {
            content.size(node) <= FACTS_BYTES
                && !matches!(tree.tag(node), Tag::Ul | Tag::Ol | Tag::Table)
        };
        let states_fact = |node| match tree.tag(node) {
            Tag::Text => has_year(&tree.text(node)),
            Tag::A => tree.attribute(node, "href").is_some_and(|target| target.contains("://")),
            _ => false,
        };
        let title = member.title.text.trim_start_matches(['v', '[']);
        let is_version =
            title.split_once('.').is_some_and(|(major, _)| major.parse::<u8>().is_ok());
        let mut lines =
            tops(content, &member.nodes).filter(is_line).flat_map(|line| content.within(line));
        member.is_question() || (!is_version && lines.any(states_fact))
    }
}
