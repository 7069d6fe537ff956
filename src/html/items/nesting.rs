//! Settles which items count where some lie within others. A section holds cards, but a job
//! holds a list of its duties.

use super::candidate::{Candidate, Evidence, Group, most};

pub fn settle(mut groups: Vec<Group>) -> Vec<Group> {
    // Each member that could make the element around it a mere wrapper: its start, end and size.
    let is_firm = |group: &Group| group.evidence > Evidence::Titles;
    let spans = |firm_only: bool| {
        let members =
            groups.iter().filter(|it| !firm_only || is_firm(it)).flat_map(|it| &it.members);
        let mut spans: Vec<_> = members.map(|it| (it.nodes.start, it.nodes.end, it.size)).collect();
        spans.sort_unstable();
        spans
    };
    let (all, firm) = (spans(false), spans(true));
    for group in &mut groups {
        // A section is named for what it holds, so any list makes it a wrapper, unless it has a date of its own.
        let is_wrapper = |member: &Candidate| {
            let is_section = group.may_be_sections && !member.is_dated;
            wraps(member, if is_section { &all } else { &firm }).is_some()
                || (group.may_be_sections
                    && wraps(member, &all).is_some_and(|rest| rest <= member.title.text.len() + 2))
        };
        let has_wrappers = group.members.iter().any(is_wrapper);
        if (group.may_be_sections && has_wrappers && group.evidence == Evidence::Boxes)
            || most(&group.members, is_wrapper)
        {
            group.members.clear();
        }
        let kept = std::mem::take(&mut group.members).into_iter().filter(|it| !is_wrapper(it));
        group.members = kept.collect();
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

/// If two or more of the `spans` lie side by side in `member` and hold most of its text: how much
/// other text it has.
fn wraps(member: &Candidate, spans: &[(usize, usize, usize)]) -> Option<usize> {
    let first = spans.partition_point(|(start, ..)| *start <= member.nodes.start);
    let inside = spans[first..].iter().take_while(|(start, ..)| *start < member.nodes.end);
    let (mut free_from, mut count, mut sum) = (0, 0, 0);
    for &(start, end, size) in inside.filter(|(.., size)| *size < member.size) {
        if start >= free_from {
            (free_from, count, sum) = (end, count + 1, sum + size);
        }
    }
    (count > 1 && sum * 2 > member.size).then(|| member.size.saturating_sub(sum))
}
