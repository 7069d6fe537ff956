//! Settles which items count where some lie within others. A section holds cards, but a job
//! holds a list of its duties.

use std::ops::Range;

use super::candidate::{Candidate, Evidence, Group, most};
use crate::html::tree::NodeId;

/// Where a member lies, and what it shows.
struct Span {
    nodes: Range<NodeId>,
    size: usize,
    is_dated: bool,
    /// Whether it has more than a title to show that it is an item.
    is_firm: bool,
}

pub fn settle(mut groups: Vec<Group>) -> Vec<Group> {
    let spans_of = |group: &Group| {
        let is_firm = group.evidence > Evidence::Titles;
        Vec::from_iter(group.members.iter().map(|it| Span {
            nodes: it.nodes.clone(),
            size: it.size,
            is_dated: it.is_dated(),
            is_firm,
        }))
    };
    let mut spans: Vec<Span> = groups.iter().flat_map(spans_of).collect();
    spans.sort_unstable_by_key(|span| (span.nodes.start, span.nodes.end));
    for group in &mut groups {
        let is_wrapper = |member: &Candidate| wraps(member, group.may_be_sections, &spans);
        let are_sections = group.may_be_sections && group.evidence == Evidence::Boxes;
        if (are_sections && group.members.iter().any(is_wrapper))
            || most(&group.members, is_wrapper)
        {
            group.members.clear();
        }
        group.members.retain(|member| !is_wrapper(member));
    }
    // Of what is left, the outermost counts.
    let members = groups
        .iter()
        .enumerate()
        .flat_map(|(at, it)| it.members.iter().map(move |it| (it.nodes.clone(), at)));
    let mut members: Vec<_> = members.collect();
    members.sort_by_key(|(nodes, _)| (nodes.start, std::cmp::Reverse(nodes.end)));
    let (mut free_from, mut outermost) = (0, foldhash::HashSet::default());
    for (nodes, group) in members {
        if nodes.start >= free_from {
            free_from = nodes.end;
            outermost.insert((nodes.start, group));
        }
    }
    for (at, group) in groups.iter_mut().enumerate() {
        group.members.retain(|member| outermost.contains(&(member.nodes.start, at)));
        group.members.sort_by_key(|member| member.nodes.start);
    }
    groups.retain(|group| !group.members.is_empty());
    groups
}

/// Whether two or more items lie side by side in `member`, and hold most of its text.
fn wraps(member: &Candidate, may_be_section: bool, spans: &[Span]) -> bool {
    let first = spans.partition_point(|span| span.nodes.start <= member.nodes.start);
    let inside = spans[first..].iter().take_while(|span| span.nodes.start < member.nodes.end);
    let inside = inside.filter(|span| span.size < member.size);
    let has_own_date = member.date.as_ref().is_some_and(|(at, _)| {
        !inside.clone().any(|span| span.nodes.contains(at) && span.size * 3 < member.size * 2)
    });
    // A dated member, such as a job, wraps only dated items, so its duties stay parts of it.
    // A section wraps any list, even one whose entries have nothing but titles.
    let counts = |span: &&Span| {
        if has_own_date { span.is_firm && span.is_dated } else { span.is_firm || may_be_section }
    };
    let (mut free_from, mut count, mut sum) = (0, 0, 0);
    for span in inside.clone().filter(counts) {
        if span.nodes.start >= free_from {
            (free_from, count, sum) = (span.nodes.end, count + 1, sum + span.size);
        }
    }
    count > 1 && sum * 2 > member.size
}
