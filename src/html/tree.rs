//! A page's elements and text as one list in document order, holding byte ranges only.

use std::borrow::Cow;
use std::ops::Range;

use encoding_rs::Encoding;

use super::role::Role;
use super::tag::Tag;

/// An index into [`Tree::nodes`]. Node 0 stands for the document.
pub type NodeId = usize;

#[derive(Debug)]
pub struct Node {
    pub tag: Tag,
    pub role: Role,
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

#[derive(Debug)]
pub struct Tree<'a> {
    pub html: &'a [u8],
    /// The same bytes, where they are UTF-8 and so need no decoding.
    pub utf8: Option<&'a str>,
    pub encoding: &'static Encoding,
    pub nodes: Vec<Node>,
    pub attributes: Vec<Attribute>,
    pub doctype_end: Option<usize>,
    /// Where `</head>` starts.
    pub head_end: Option<usize>,
    /// Each element that a form's selector matches, with that selector's index.
    pub form_matches: Vec<(NodeId, usize)>,
}

pub fn widen(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

impl<'a> Tree<'a> {
    pub fn tag(&self, node: NodeId) -> Tag {
        self.nodes[node].tag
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

    /// From the parent outwards, without the document.
    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        std::iter::successors(Some(self.parent(node)), |&node| Some(self.parent(node)))
            .take_while(|&node| node != 0)
    }

    /// The elements with this tag, but for those in a template or a drawing.
    pub fn all(&self, tag: Tag) -> impl Iterator<Item = NodeId> + '_ {
        let tagged = self.nodes.iter().enumerate().filter(move |(_, node)| node.tag == tag);
        tagged.map(|(node, _)| node).filter(|&node| self.is_live(node))
    }

    pub fn is_live(&self, node: NodeId) -> bool {
        !self.ancestors(node).any(|outer| matches!(self.tag(outer), Tag::Template | Tag::Svg))
    }

    pub fn bytes(&self, range: &Range<u32>) -> &'a [u8] {
        &self.html[widen(range)]
    }

    fn decode(&self, range: &Range<u32>) -> Cow<'a, str> {
        match self.utf8.and_then(|text| text.get(widen(range))) {
            Some(text) => Cow::Borrowed(text),
            None => self.encoding.decode_without_bom_handling(self.bytes(range)).0,
        }
    }

    /// A text node's characters.
    pub fn text(&self, node: NodeId) -> Cow<'a, str> {
        let text = self.decode(&self.nodes[node].source);
        if text.contains('&') { htmlize::unescape(text) } else { text }
    }

    /// The content of an element that holds only text, with its entities as they stand.
    pub fn raw_content(&self, node: NodeId) -> Cow<'a, str> {
        self.children(node).next().map_or("".into(), |text| self.decode(&self.nodes[text].source))
    }

    pub fn attributes_of(&self, node: NodeId) -> &[Attribute] {
        &self.attributes[widen(&self.nodes[node].attributes)]
    }

    pub fn find_attribute(&self, node: NodeId, name: &str) -> Option<&Attribute> {
        let named =
            |found: &&Attribute| self.bytes(&found.name).eq_ignore_ascii_case(name.as_bytes());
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
        htmlize::unescape_attribute(self.decode(&attribute.value))
    }

    /// An attribute's value on one line, unless that is empty.
    pub fn filled_attribute(&self, node: NodeId, name: &str) -> Option<String> {
        Some(one_line(&self.attribute(node, name)?)).filter(|value| !value.is_empty())
    }

    pub fn attribute_is(&self, node: NodeId, name: &str, value: &str) -> bool {
        let found = self.raw_attribute(node, name);
        found.is_some_and(|found| found.trim_ascii().eq_ignore_ascii_case(value.as_bytes()))
    }
}

pub fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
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
