//! Leaves out what no single element encloses, or what only its words give away: excluded
//! sections, links to the previous and next page, tables of contents and lists of related posts.

use std::ops::Range;

use super::labels::Label;
use super::plain::shown_text;
use super::role::{Part, Role};
use super::tag::Tag;
use super::tree::{NodeId, Tree, walk};
use crate::words::letters;

/// The descriptions of the pictures in links to a neighbouring page.
const ARROWS: [&str; 5] = ["backward", "forward", "prev", "previous", "next"];
const LABEL_BYTES: Range<usize> = 4..40;
/// A pager has at most this many links: first, previous, up, home, next and last.
const PAGER_LINKS: usize = 6;

/// MkDocs Material's `data-search-exclude` on a heading covers its section.
pub fn exclude(tree: &mut Tree) {
    for heading in tree.notable.clone() {
        if tree.part(heading) != Part::ExcludedSection {
            continue;
        }
        let section = section_of(tree, heading);
        for inner in &mut tree.nodes[section.clone()] {
            if inner.after as usize <= section.end {
                (inner.role, inner.part) = (Role::Unseen, Part::Plain);
            }
        }
    }
}

/// From a heading up to the next one of its rank, within the element that holds its text.
fn section_of(tree: &Tree, heading: NodeId) -> Range<NodeId> {
    let start = tree.subtree(heading).end;
    let first_text = tree.next_text(start).unwrap_or(start);
    let holder = tree.ancestors(heading).find(|&outer| {
        tree.subtree(outer).contains(&first_text)
            && (start..tree.subtree(outer).end).any(|node| tree.tag(node).is_block())
    });
    let end = tree.subtree(holder.unwrap_or(0)).end;
    let ends_it = |&node: &NodeId| match (tree.tag(node), tree.tag(heading)) {
        (Tag::Heading(level), Tag::Heading(own)) => level <= own,
        _ => false,
    };
    heading..(start..end).find(ends_it).unwrap_or(end)
}

pub fn mark_navigation(tree: &mut Tree) {
    let is_skipped = |node| {
        let is_page = || tree.subtree(node).any(|inner| tree.role(inner) == Role::Main);
        matches!(tree.tag(node), Tag::Pre | Tag::Code | Tag::Select)
            || tree.role(node) == Role::Unseen
            || (tree.role(node) == Role::Navigation && !is_page())
    };
    let mut found = Vec::new();
    let may_label = |&node: &NodeId| match tree.tag(node) {
        Tag::Text => tree.nodes[node].source.len() >= "←".len(),
        tag => tag == Tag::Img,
    };
    for text in walk(tree, 0, is_skipped).filter(may_label) {
        match label_of(tree, text) {
            Some(Label::Step) => found.extend(pager(tree, text)),
            Some(Label::Command) => found.extend(command(tree, text)),
            Some(Label::Related) => {
                found.extend(titled_lists(tree, text, |to| is_internal(tree, to)))
            }
            Some(Label::Contents) => {
                found.extend(titled_lists(tree, text, |to| to.starts_with(b"#")))
            }
            Some(Label::Survey) => found.extend(survey(tree, text)),
            _ => {}
        }
    }
    for node in found {
        tree.nodes[node].role = tree.role(node).max(Role::Navigation);
    }
}

fn label_of(tree: &Tree, text: NodeId) -> Option<Label> {
    if tree.tag(text) == Tag::Img {
        return ARROWS.iter().any(|alt| tree.attribute_is(text, "alt", alt)).then_some(Label::Step);
    }
    let bytes = tree.bytes(&tree.nodes[text].source).trim_ascii();
    if bytes.starts_with("←".as_bytes()) || bytes.starts_with(b"&larr;") {
        return tree
            .ancestors(text)
            .take(4)
            .any(|it| tree.tag(it) == Tag::A)
            .then_some(Label::Step);
    }
    // In lower case, "next" is a word of a sentence or the name of a function.
    if !LABEL_BYTES.contains(&bytes.len())
        || !Label::may_be(bytes)
        || !bytes.iter().any(u8::is_ascii_uppercase)
    {
        return None;
    }
    Label::of(&letters(&tree.text(text))).filter(|it| !matches!(it, Label::More | Label::Resource))
}

/// Whether the text of `node` is a line of its own, and no part of a sentence.
fn stands_alone(tree: &Tree, node: NodeId) -> bool {
    let is_prose = |sibling| {
        tree.tag(sibling) == Tag::Text
            && tree.text(sibling).contains(char::is_lowercase)
            && label_of(tree, sibling).is_none()
    };
    let is_element = |outer: &NodeId| !tree.tag(*outer).is_block();
    let mut inline = std::iter::once(node).chain(tree.ancestors(node)).take_while(is_element);
    inline.all(|inner| !tree.children(tree.parent(inner)).take(64).any(is_prose))
}

fn command(tree: &Tree, label: NodeId) -> Option<NodeId> {
    let link = tree.ancestors(label).take(3).find(|&outer| tree.tag(outer) == Tag::A)?;
    Some(link).filter(|&link| stands_alone(tree, link))
}

/// The largest element around a "Next" that holds only such labels and a few links within the site.
fn pager(tree: &Tree, label: NodeId) -> Option<NodeId> {
    let holds_only_steps = |&outer: &NodeId| {
        let says_more = |node| match tree.tag(node) {
            Tag::Text => {
                tree.text(node).contains(char::is_alphabetic) && label_of(tree, node).is_none()
            }
            tag => tag.is_heading() || matches!(tag, Tag::Img | Tag::Main),
        };
        let is_passed = |node| tree.tag(node) == Tag::A || tree.role(node) == Role::Unseen;
        tree.is_small(outer)
            && links(tree, outer).count() <= PAGER_LINKS
            && links(tree, outer).all(|href| is_internal(tree, href))
            && (tree.tag(outer) == Tag::A || !walk(tree, outer, is_passed).any(says_more))
    };
    let pager = tree.ancestors(label).take_while(holds_only_steps).last()?;
    (links(tree, pager).next().is_some() && stands_alone(tree, pager)).then_some(pager)
}

/// A heading such as "Related posts", with the lists that follow it if all their links are `fit`.
fn titled_lists(tree: &Tree, label: NodeId, fit: impl Fn(&[u8]) -> bool) -> Vec<NodeId> {
    let heading = tree.ancestors(label).take(2).find(|&outer| tree.tag(outer).is_heading());
    let Some(heading) = heading else { return Vec::new() };
    let below = || tree.following_elements(heading).take_while(|&it| !tree.tag(it).is_heading());
    let is_list = |&node: &NodeId| {
        tree.tag(node) != Tag::P
            && links(tree, node).next().is_some()
            && links(tree, node).all(&fit)
    };
    let is_lead_in = |&node: &NodeId| {
        tree.tag(node) == Tag::P
            && links(tree, node).count() == 0
            && shown_text(tree, node).ends_with(':')
    };
    let lead_in = below().next().filter(is_lead_in);
    let lists = below().skip(lead_in.iter().count()).take(64);
    let mut found: Vec<NodeId> = lists.take_while(is_list).collect();
    if !found.is_empty() {
        found.extend(lead_in.into_iter().chain([heading]));
    }
    found
}

/// The small box around a question, with the buttons that answer it.
fn survey(tree: &Tree, label: NodeId) -> Option<NodeId> {
    const SURVEY_BYTES: usize = 300;
    let has_button = |&outer: &NodeId| tree.subtree(outer).any(|it| tree.tag(it) == Tag::Button);
    let holder = tree.ancestors(label).take(2).filter(|&it| tree.is_small(it)).find(has_button)?;
    let is_page = tree.role(holder) > Role::Content || tree.tag(holder) == Tag::Body;
    (!is_page && shown_text(tree, holder).len() <= SURVEY_BYTES).then_some(holder)
}

fn links<'a>(tree: &Tree<'a>, top: NodeId) -> impl Iterator<Item = &'a [u8]> {
    let links = tree.subtree(top).filter(|&node| tree.tag(node) == Tag::A);
    links.filter_map(|link| tree.raw_attribute(link, "href"))
}

/// Many themes write the site's host into every link. The canonical link names that host.
fn is_internal(tree: &Tree, href: &[u8]) -> bool {
    const HEAD_NODES: usize = 400;
    let host = |url: &'_ [u8]| url.split(|&byte| byte == b'/').nth(2).map(<[u8]>::to_vec);
    let is_canonical =
        |&node: &NodeId| tree.tag(node) == Tag::Link && tree.attribute_is(node, "rel", "canonical");
    let own_host =
        || host(tree.raw_attribute(tree.subtree(0).take(HEAD_NODES).find(is_canonical)?, "href")?);
    let is_relative = !href.contains(&b':') && !href.starts_with(b"//");
    is_relative || own_host().is_some_and(|own| host(href) == Some(own))
}
