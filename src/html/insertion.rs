//! Where our tags go in a page, and where an earlier run put its own.

use std::ops::Range;

use super::role::Role;
use super::tag::Tag;
use super::tree::{Attribute, NodeId, Tree, widen};

/// Marks a tag as ours. On the owner's tags, its value lists the attributes that are ours.
pub const MARKER: &str = "data-toolmatter";

/// Who kept a page from agents. Our tag says so, since a later run may be given neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WithheldBy {
    Source,
    Settings,
}

impl WithheldBy {
    /// The value of the [`MARKER`].
    pub fn mark(self) -> &'static str {
        match self {
            Self::Source => "withheld",
            Self::Settings => "withheld-by-settings",
        }
    }
}

#[derive(Debug)]
pub struct Insertion {
    /// The end of the head: `<meta charset>` keeps its offset, and policies already apply.
    pub at: usize,
    /// Where `<base href>` starts. A URL before it does not depend on it.
    pub before_base: Option<usize>,
    /// What an earlier run inserted, in order.
    pub earlier: Vec<Range<usize>>,
    /// Whether the owner loads `tools.js` with a tag of their own.
    pub has_owners_script: bool,
    /// What an earlier run found.
    pub was_withheld: Option<WithheldBy>,
}

impl Insertion {
    pub fn find(tree: &Tree) -> Self {
        let (mut earlier, mut has_owners_script, mut was_withheld) = (Vec::new(), false, None);
        let mut at = end_of_head(tree);
        let mut before_base = None;
        for id in tree.notable() {
            let node = &tree.nodes[id];
            let start = node.source.start as usize;
            let is_marked = || tree.raw_attribute(id, MARKER).is_some();
            let withheld = || {
                let marks = [WithheldBy::Source, WithheldBy::Settings];
                marks.into_iter().find(|by| tree.attribute_is(id, MARKER, by.mark()))
            };
            match (node.tag, node.closed_at.map(|end| end.get() as usize)) {
                (Tag::Script, Some(end)) if tree.is_live(id) => {
                    let is_entry = tree
                        .raw_attribute(id, "src")
                        .is_some_and(|src| src.ends_with(b"toolmatter/tools.js"));
                    if is_entry && is_marked() {
                        earlier.push(start..end);
                        was_withheld = withheld();
                    }
                    has_owners_script |= is_entry && !is_marked();
                    // Some browsers refuse an import map once a module has started to load.
                    if tree.attribute_is(id, "type", "importmap") {
                        at = at.max(end);
                    }
                }
                (Tag::Meta, _)
                    if is_marked() && tree.attribute_is(id, "http-equiv", "origin-trial") =>
                {
                    earlier.push(widen(&node.source));
                }
                (Tag::Link, _) if is_marked() && tree.attribute_is(id, "type", "text/markdown") => {
                    earlier.push(widen(&node.source));
                }
                (Tag::Meta, _) if withheld().is_some() => {
                    earlier.push(widen(&node.source));
                    was_withheld = withheld();
                }
                (Tag::Base, _) if tree.raw_attribute(id, "href").is_some() && tree.is_live(id) => {
                    before_base.get_or_insert(start);
                }
                (Tag::Form | Tag::Fieldset | Tag::Input | Tag::Select | Tag::Textarea, _) => {
                    earlier.extend(
                        our_attributes(tree, id).map(|ours| with_space_and_quote(tree, ours)),
                    );
                }
                _ => {}
            }
        }
        // Tags that were inserted together are compared together.
        earlier.dedup_by(|next, last| {
            let is_joined = last.end == next.start;
            last.end = if is_joined { next.end } else { last.end };
            is_joined
        });
        Self {
            at,
            before_base: before_base.filter(|&base| base < at),
            earlier,
            has_owners_script,
            was_withheld,
        }
    }
}

/// The attributes that an earlier run added to one of the owner's tags.
pub(super) fn our_attributes<'t>(
    tree: &'t Tree,
    node: NodeId,
) -> impl Iterator<Item = &'t Attribute> {
    let listed = tree.raw_attribute(node, MARKER);
    tree.attributes_of(node).iter().filter(move |attribute| {
        let name = tree.bytes(&attribute.name);
        listed.is_some_and(|listed| {
            name == MARKER.as_bytes() || listed.split(|&byte| byte == b' ').any(|ours| ours == name)
        })
    })
}

fn with_space_and_quote(tree: &Tree, attribute: &Attribute) -> Range<usize> {
    let (name, value) = (widen(&attribute.name), widen(&attribute.value));
    let is_quoted = value.start > name.end && matches!(tree.html[value.start - 1], b'"' | b'\'');
    let has_space = tree.html[name.start - 1] == b' ';
    name.start - usize::from(has_space)..value.end + usize::from(is_quoted)
}

/// Before `</head>` or the first thing that starts the body; in a page with neither, after its
/// last whole element.
fn end_of_head(tree: &Tree) -> usize {
    // Stray text before `<html>` does not move us out of the head.
    let is_opening =
        |node: &NodeId| matches!(tree.tag(*node), Tag::Html | Tag::Head) && tree.is_live(*node);
    let opening_tags = (1..tree.nodes.len())
        .take_while(|&node| tree.tag(node) == Tag::Text || tree.tag(node).fits_head())
        .filter(is_opening)
        .map(|node| tree.nodes[node].source.end as usize);
    let mut last_whole = opening_tags.chain(tree.doctype_end).max().unwrap_or(0);
    let mut next = 1;
    while let Some(node) = tree.nodes.get(next) {
        let start = node.source.start as usize;
        if let Some(head_end) = tree.head_end.filter(|&end| (last_whole..=start).contains(&end)) {
            return head_end;
        }
        let is_blank = node.tag == Tag::Text && tree.bytes(&node.source).trim_ascii().is_empty();
        if start >= last_whole && !is_blank && !node.tag.fits_head() {
            return start;
        }
        let holds_text = node.role == Role::Unseen
            && !matches!(node.tag, Tag::Html | Tag::Head | Tag::Meta | Tag::Link | Tag::Base);
        if holds_text {
            let Some(end) = node.closed_at else { return last_whole.max(start) };
            last_whole = last_whole.max(end.get() as usize);
            next = node.after as usize;
        } else {
            last_whole = last_whole.max(node.source.end as usize);
            next += 1;
        }
    }
    tree.head_end.filter(|&end| end >= last_whole).unwrap_or(last_whole)
}

/// For an attribute's value, in ASCII, which is right in every encoding that a page may have.
pub fn escape_attribute(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped += "&amp;",
            '"' => escaped += "&quot;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            ' '..='~' => escaped.push(character),
            _ => escaped += &format!("&#{};", u32::from(character)),
        }
    }
    escaped
}
