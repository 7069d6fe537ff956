//! Finds the heading that names a page, and the blocks that may be the site's rather than its own.

use super::content::MainContent;
use super::footer;
use super::role::Role;
use super::tag::Tag;
use super::text::{BlockKind, Text};
use super::tree::NodeId;

const HEADINGS_CONSIDERED: usize = 8;
/// After more text than this, an `h1` that the `<title>` lacks heads only a section.
const LEAD_IN_BYTES: usize = 600;
/// How many blocks at a page's end may be its footer.
const FOOTER_BLOCKS: usize = 6;

/// The `h1` that the page's `<title>` agrees with, else the only one. Where it agrees with two, the
/// site's precedes the page's.
pub fn main_heading(content: &MainContent, title: Option<&str>) -> Option<NodeId> {
    let tree = content.tree;
    let is_h1 = |&node: &NodeId| tree.tag(node) == Tag::Heading(1) && content.size(node) > 0;
    let headings: Vec<NodeId> = content.nodes().filter(is_h1).take(HEADINGS_CONSIDERED).collect();
    let Some(title) = title else { return headings.first().copied() };
    // A review of two books may have a heading for each, and both names in its title.
    let is_whole = |&&heading: &&NodeId| {
        let own = content.plain_text(heading);
        let mut others = headings.iter().map(|&other| content.plain_text(other));
        !others.any(|other| other != own && other.contains(&own) && title.contains(&other))
    };
    let is_segment = |&&heading: &&NodeId| {
        let is_apart = |beside: &str, sign: Option<char>| {
            beside.is_empty() || sign.is_some_and(|sign| !sign.is_alphanumeric())
        };
        title.split_once(&content.plain_text(heading)).is_some_and(|(before, after)| {
            is_apart(before, before.trim_end().chars().last())
                && is_apart(after, after.trim_start().chars().next())
        })
    };
    let may_name_site = |heading| {
        content.links_away(heading)
            || content.own_header.is_some_and(|header| tree.subtree(header).contains(&heading))
    };
    let follows_prose = |heading| {
        !content.is_guessed()
            && content.size_of(content.roots[0].min(heading)..heading) > LEAD_IN_BYTES
    };
    let only = headings
        .first()
        .filter(|&&it| headings.len() == 1 && !may_name_site(it) && !follows_prose(it));
    let contained =
        || headings.iter().find(|&&heading| title.contains(&content.plain_text(heading)));
    headings.iter().filter(is_whole).rfind(is_segment).or_else(contained).or(only).copied()
}

pub fn first_subheading(content: &MainContent, main_heading: Option<NodeId>) -> Option<NodeId> {
    let is_other = |&node: &NodeId| {
        content.tree.tag(node).is_heading() && Some(node) != main_heading && content.size(node) > 0
    };
    content.nodes().find(is_other)
}

/// Marks what precedes the title, what is named like a sidebar and, where the content had to be
/// guessed, what lies outside its core or looks like a footer.
pub fn mark_periphery(
    text: &mut Text,
    content: &MainContent,
    headings: [Option<NodeId>; 2],
    title: Option<&str>,
) {
    let tree = content.tree;
    let [heading, subheading] = headings;
    // Below a site's own `h1`, an `h2` names the page.
    let named = subheading
        .filter(|&node| title.is_some_and(|title| title.contains(&content.plain_text(node))));
    let mut core =
        if content.is_guessed() { guessed_core(content, heading) } else { tree.subtree(0) };
    core.start = core.start.max(named.filter(|_| content.is_guessed()).or(heading).unwrap_or(0));
    let within = text.blocks_in(&core);
    text.mark_peripheral(0..within.start);
    text.mark_peripheral(within.end.max(within.start)..text.blocks().len());
    let is_side_form =
        |node| tree.tag(node) == Tag::Form && content.size(node) * 2 <= content.total_size();
    let frames =
        content.nodes().filter(|&node| tree.role(node) == Role::LikelyFrame || is_side_form(node));
    for frame in frames.chain(content.own_header).chain(footer::facts(content).concat()) {
        text.mark_peripheral(text.blocks_in(&tree.subtree(frame)));
    }
    if content.is_guessed() {
        mark_edges(text);
    }
}

fn guessed_core(content: &MainContent, heading: Option<NodeId>) -> std::ops::Range<NodeId> {
    let tree = content.tree;
    let holds_most = |&node: &NodeId| content.size(node) * 2 > content.total_size();
    let core = match heading {
        Some(heading) => tree
            .ancestors(heading)
            .find(|node| holds_most(node) && content.size(*node) > content.size(heading)),
        None => {
            let is_container = |&node: &NodeId| {
                matches!(tree.tag(node), Tag::Div | Tag::Section | Tag::Article | Tag::Cell)
            };
            content.nodes().filter(is_container).filter(holds_most).last()
        }
    };
    tree.subtree(core.unwrap_or(0))
}

/// Marks the links that a page starts with, and its last blocks from a rule, link or copyright on.
fn mark_edges(text: &mut Text) {
    let blocks = text.blocks();
    let markdown =
        |index: usize| text.source()[blocks[index].range()].trim_start_matches(['\n', '-', ' ']);
    let is_link =
        |index: usize| blocks[index].kind == BlockKind::Prose && markdown(index).starts_with('[');
    let starts_footer = |&index: &usize| {
        is_link(index)
            || markdown(index).is_empty()
            || ["©", "Copyright", "Powered by"].iter().any(|sign| markdown(index).contains(sign))
    };
    let start = (0..blocks.len()).take_while(|&index| is_link(index)).count();
    let end =
        (blocks.len().saturating_sub(FOOTER_BLOCKS).max(start)..blocks.len()).find(starts_footer);
    let footer = end.unwrap_or(blocks.len())..blocks.len();
    text.mark_peripheral(0..start);
    text.mark_peripheral(footer);
}
