//! A page's elements and text as one list in document order, holding byte ranges only.

use std::borrow::Cow;
use std::ops::Range;

use encoding_rs::Encoding;

use super::role::{Part, Role};
use super::tag::Tag;

/// An index into [`Tree::nodes`]. Node 0 stands for the document.
pub type NodeId = usize;

/// A card, a pager or a row of tabs has at most this many nodes.
const SMALL_NODES: usize = 300;

#[derive(Debug)]
pub struct Node {
    pub tag: Tag,
    pub role: Role,
    pub part: Part,
    pub parent: u32,
    /// One past its last descendant.
    pub after: u32,
    /// Its start tag, or its text.
    pub source: Range<u32>,
    /// Where its end tag ends, if it has one.
    pub closed_at: Option<std::num::NonZeroU32>,
    pub attributes: Range<u32>,
}

#[derive(Debug)]
pub struct Attribute {
    pub name: Range<u32>,
    pub value: Range<u32>,
}

/// A hidden element, with the role and the part that it has if a control opens it.
#[derive(Clone, Copy, Debug)]
pub struct Collapsed {
    pub node: NodeId,
    pub role: Role,
    pub part: Part,
}

/// An element that a control opens.
#[derive(Debug)]
pub struct Panel {
    pub node: NodeId,
    pub control: NodeId,
    /// The words to write before it. Empty if it needs none.
    pub label: String,
}

#[derive(Debug)]
pub struct Tree<'a> {
    pub html: &'a [u8],
    /// The same bytes, where they are UTF-8 and so need no decoding.
    pub utf8: Option<&'a str>,
    pub encoding: &'static Encoding,
    pub nodes: Vec<Node>,
    pub attributes: Vec<Attribute>,
    /// In order, the elements with a role, a part or a tag that is not [common](Tag::is_common).
    /// Looking only at these spares a pass over the whole page.
    pub notable: Vec<NodeId>,
    pub doctype_end: Option<usize>,
    /// Where `</head>` starts.
    pub head_end: Option<usize>,
    /// Each element that a form's selector matches, with that selector's index.
    pub form_matches: Vec<(NodeId, usize)>,
    /// In the page's order. Once the page is parsed, only those that nothing opens are left.
    pub collapsed: Vec<Collapsed>,
    /// In the page's order.
    pub panels: Vec<Panel>,
}

pub fn widen(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

impl<'a> Tree<'a> {
    pub fn tag(&self, node: NodeId) -> Tag {
        self.nodes[node].tag
    }

    pub fn role(&self, node: NodeId) -> Role {
        self.nodes[node].role
    }

    pub fn part(&self, node: NodeId) -> Part {
        self.nodes[node].part
    }

    /// An element's name as written. Empty for one that is only implied.
    pub fn name(&self, node: NodeId) -> &'a [u8] {
        tag_name(self.bytes(&self.nodes[node].source).get(1..).unwrap_or_default())
    }

    /// The words to write before a panel.
    pub fn label(&self, node: NodeId) -> Option<&str> {
        let index = self.panels.binary_search_by_key(&node, |panel| panel.node).ok()?;
        Some(self.panels[index].label.as_str()).filter(|label| !label.is_empty())
    }

    pub fn parent(&self, node: NodeId) -> NodeId {
        self.nodes[node].parent as usize
    }

    /// The node and its descendants.
    pub fn subtree(&self, node: NodeId) -> Range<NodeId> {
        node..self.nodes[node].after as usize
    }

    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        let within = move |child: NodeId| self.subtree(node).contains(&child).then_some(child);
        std::iter::successors(within(node + 1), move |&child| within(self.subtree(child).end))
    }

    pub fn is_small(&self, node: NodeId) -> bool {
        self.subtree(node).len() <= SMALL_NODES
    }

    /// The elements that follow `node` in its parent.
    pub fn following_elements(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        let end = self.subtree(self.parent(node)).end;
        let next = move |&sibling: &NodeId| Some(self.subtree(sibling).end).filter(|&it| it < end);
        std::iter::successors(next(&node), next).filter(|&sibling| self.tag(sibling) != Tag::Text)
    }

    pub fn previous_element(&self, node: NodeId) -> Option<NodeId> {
        let parent = self.parent(node);
        let is_sibling_text = |it| self.tag(it) == Tag::Text && self.parent(it) == parent;
        let last = (parent + 1..node).rev().find(|&before| !is_sibling_text(before))?;
        std::iter::once(last).chain(self.ancestors(last)).find(|&it| self.parent(it) == parent)
    }

    /// The first text from `start` on that is not blank, if it is near.
    pub fn next_text(&self, start: NodeId) -> Option<NodeId> {
        (start..self.nodes.len()).take(SMALL_NODES).find(|&node| {
            self.tag(node) == Tag::Text
                && !self.bytes(&self.nodes[node].source).trim_ascii().is_empty()
        })
    }

    /// `top` and the descendants that are not hidden within it.
    pub fn shown(&self, top: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        walk(self, top, |node| self.role(node) == Role::Unseen)
    }

    /// From the parent outwards, without the document.
    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        std::iter::successors(Some(self.parent(node)), |&node| Some(self.parent(node)))
            .take_while(|&node| node != 0)
    }

    /// The elements with this uncommon tag, but for those in a template or a drawing.
    pub fn all(&self, tag: Tag) -> impl Iterator<Item = NodeId> + '_ {
        debug_assert!(!tag.is_common());
        self.notable().filter(move |&node| self.tag(node) == tag && self.is_live(node))
    }

    pub fn notable(&self) -> impl Iterator<Item = NodeId> + '_ {
        self.notable.iter().copied()
    }

    /// The page's `<base href>`.
    pub fn base(&self) -> Option<String> {
        self.all(Tag::Base).find_map(|base| self.filled_attribute(base, "href"))
    }

    pub fn is_live(&self, node: NodeId) -> bool {
        !self.ancestors(node).any(|outer| matches!(self.tag(outer), Tag::Template | Tag::Svg))
    }

    pub fn bytes(&self, range: &Range<u32>) -> &'a [u8] {
        &self.html[widen(range)]
    }

    #[inline]
    fn decode(&self, range: &Range<u32>) -> Cow<'a, str> {
        match self.utf8.and_then(|text| text.get(widen(range))) {
            Some(text) => Cow::Borrowed(text),
            None => self.encoding.decode_without_bom_handling(self.bytes(range)).0,
        }
    }

    /// A text node's characters.
    #[inline]
    pub fn text(&self, node: NodeId) -> Cow<'a, str> {
        let source = &self.nodes[node].source;
        let text = self.decode(source);
        // A short text is searched with what follows it, which takes one step instead of a loop.
        let searched = source.start as usize
            ..(source.end.max(source.start + 16) as usize).min(self.html.len());
        let has_entity = find_byte(b'&', &self.html[searched]).is_some_and(|at| at < source.len());
        if has_entity { htmlize::unescape(text) } else { text }
    }

    /// The content of an element that holds only text, with its entities as they stand.
    pub fn raw_content(&self, node: NodeId) -> Cow<'a, str> {
        self.children(node).next().map_or("".into(), |text| self.decode(&self.nodes[text].source))
    }

    pub fn attributes_of(&self, node: NodeId) -> &[Attribute] {
        &self.attributes[widen(&self.nodes[node].attributes)]
    }

    #[inline]
    pub fn find_attribute(&self, node: NodeId, name: &str) -> Option<&Attribute> {
        let named = |found: &&Attribute| {
            found.name.len() == name.len()
                && self.bytes(&found.name).eq_ignore_ascii_case(name.as_bytes())
        };
        self.attributes_of(node).iter().find(named)
    }

    /// An attribute's value, undecoded.
    pub fn raw_attribute(&self, node: NodeId, name: &str) -> Option<&'a [u8]> {
        self.find_attribute(node, name).map(|found| self.bytes(&found.value))
    }

    pub fn attribute(&self, node: NodeId, name: &str) -> Option<Cow<'a, str>> {
        Some(self.value_of(self.find_attribute(node, name)?))
    }

    pub fn value_of(&self, attribute: &Attribute) -> Cow<'a, str> {
        let value = self.decode(&attribute.value);
        if find_byte(b'&', value.as_bytes()).is_some() {
            htmlize::unescape_attribute(value)
        } else {
            value
        }
    }

    /// An attribute's value on one line, unless that is empty.
    pub fn filled_attribute(&self, node: NodeId, name: &str) -> Option<String> {
        Some(one_line(&self.attribute(node, name)?)).filter(|value| !value.is_empty())
    }

    pub fn classes(&self, node: NodeId) -> std::str::SplitAsciiWhitespace<'a> {
        let classes = self.raw_attribute(node, "class").unwrap_or_default();
        str::from_utf8(classes).unwrap_or_default().split_ascii_whitespace()
    }

    pub fn attribute_is(&self, node: NodeId, name: &str, value: &str) -> bool {
        let found = self.raw_attribute(node, name);
        found.is_some_and(|found| found.trim_ascii().eq_ignore_ascii_case(value.as_bytes()))
    }
}

/// `top` and its descendants in order, without those that `skips` names and all that they hold.
pub fn walk<'t>(
    tree: &'t Tree,
    top: NodeId,
    skips: impl Fn(NodeId) -> bool + 't,
) -> impl Iterator<Item = NodeId> + 't {
    let end = tree.subtree(top).end;
    std::iter::successors(Some(top), move |&previous| {
        let mut node = previous + 1;
        while node < end && skips(node) {
            node = tree.subtree(node).end;
        }
        (node < end).then_some(node)
    })
}

pub fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len() + 1);
    text.split_whitespace().for_each(|word| line.extend([word, " "]));
    line.pop();
    line
}

/// The name in a start or end tag, given the bytes after its `<` or `</`.
pub fn tag_name(tag: &[u8]) -> &[u8] {
    let end =
        tag.iter().position(|&byte| byte.is_ascii_whitespace() || matches!(byte, b'/' | b'>'));
    &tag[..end.unwrap_or(tag.len())]
}

/// Most tags and most texts between them are too short for a call of `memchr` to pay, so the first
/// bytes are compared as one number.
#[inline]
pub fn find_byte(byte: u8, bytes: &[u8]) -> Option<usize> {
    const ONES: u128 = u128::MAX / 0xff;
    let Some((start, rest)) = bytes.split_first_chunk() else {
        return bytes.iter().position(|&found| found == byte);
    };
    let differences = u128::from_le_bytes(*start) ^ (ONES * u128::from(byte));
    // The lowest byte that is zero borrows, and so gets its top bit set.
    match differences.wrapping_sub(ONES) & !differences & (ONES << 7) {
        0 => memchr::memchr(byte, rest).map(|at| start.len() + at),
        equal => Some(equal.trailing_zeros() as usize / 8),
    }
}
