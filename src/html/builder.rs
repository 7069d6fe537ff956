//! Builds the [`Tree`] from `lol_html`'s tokens.
//!
//! `lol_html` implies no end tags, so we keep our own stack of open elements. We ask it only for
//! start tags, comments and the doctype: text and end tags are all that lies between those, and
//! reading them from the gaps is much faster than being told of each.

use std::num::NonZeroU32;
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8};
use lol_html::html_content::Element;

use super::furniture;
use super::role::Role;
use super::tag::Tag;
use super::tree::{Attribute, Node, NodeId, Tree, tag_name};

/// Deeper elements join their ancestor, as in browsers. This bounds every walk of the tree.
const MAX_DEPTH: usize = 192;

pub struct Builder<'a> {
    tree: Tree<'a>,
    open: Vec<NodeId>,
    /// How many elements past [`MAX_DEPTH`] still await their end tags.
    too_deep: usize,
    read_to: usize,
    /// The name of the latest start tag, if what follows it is not markup.
    raw_text: Option<&'a [u8]>,
}

/// Most gaps are a few bytes, too few for a vectorised search to pay.
fn find_byte(byte: u8, bytes: &[u8]) -> Option<usize> {
    if bytes.len() < 24 {
        bytes.iter().position(|&found| found == byte)
    } else {
        memchr::memchr(byte, bytes)
    }
}

fn narrow(range: &Range<usize>) -> Range<u32> {
    range.start as u32..range.end as u32
}

impl<'a> Builder<'a> {
    pub fn new(html: &'a [u8]) -> Self {
        let tree = Tree {
            html,
            utf8: None,
            encoding: UTF_8,
            nodes: Vec::with_capacity(html.len() / 24),
            attributes: Vec::with_capacity(html.len() / 48),
            doctype_end: None,
            head_end: None,
            form_matches: Vec::new(),
        };
        let read_to = Encoding::for_bom(html).map_or(0, |(_, length)| length);
        let mut builder = Self { tree, open: vec![0], too_deep: 0, read_to, raw_text: None };
        builder.push(Tag::OtherBlock, 0..0, 0..0);
        builder
    }

    fn current(&self) -> NodeId {
        self.open.last().copied().unwrap_or_default()
    }

    fn push(&mut self, tag: Tag, source: Range<u32>, attributes: Range<u32>) -> NodeId {
        let node = self.tree.nodes.len();
        let (parent, after) = (self.current() as u32, node as u32 + 1);
        let role = Role::Content;
        self.tree.nodes.push(Node {
            tag,
            role,
            parent,
            after,
            source,
            closed_at: None,
            attributes,
        });
        node
    }

    /// Handles the text and the end tags before `token`, and moves past it.
    pub fn advance(&mut self, token: &Range<usize>) {
        let html = &self.tree.html[..token.start.max(self.read_to)];
        let mut from = self.read_to;
        let mut search_from = self.raw_text_end(html).unwrap_or(from);
        while let Some(found) = find_byte(b'<', &html[search_from..]) {
            let start = search_from + found;
            search_from = start + 1;
            // Any other `<` is text, and so is all else but a tag that the file ends in.
            if !html.get(start + 1).is_some_and(|&next| next == b'/' || next.is_ascii_alphabetic())
            {
                continue;
            }
            self.text(from..start);
            from = find_byte(b'>', &html[start..]).map_or(html.len(), |length| start + length + 1);
            search_from = from;
            if let [b'<', b'/', tag @ .., b'>'] = &html[start..from] {
                self.end_tag(tag_name(tag), start..from);
            }
        }
        self.text(from..html.len());
        self.read_to = token.end.max(html.len());
    }

    /// If the latest tag starts a script or the like: where its text ends.
    fn raw_text_end(&mut self, html: &[u8]) -> Option<usize> {
        let name = self.raw_text.take()?;
        let is_end = |&start: &usize| {
            html[start..]
                .strip_prefix(b"</")
                .is_some_and(|tag| tag_name(tag).eq_ignore_ascii_case(name))
        };
        let mut ends = memchr::memchr_iter(b'<', &html[self.read_to..])
            .map(|start| self.read_to + start)
            .filter(is_end);
        let Some(first) = ends.next() else { return Some(html.len()) };
        // A script goes on past an end tag that it quotes inside `<!--`.
        let may_quote = memchr::memmem::find(&html[self.read_to..first], b"<!--").is_some();
        Some(if may_quote { ends.next_back().unwrap_or(first) } else { first })
    }

    pub fn doctype(&mut self, token: &Range<usize>) {
        self.advance(token);
        if self.open.len() == 1 {
            self.tree.doctype_end.get_or_insert(token.end);
        }
    }

    fn text(&mut self, range: Range<usize>) {
        if !range.is_empty() {
            self.push(Tag::Text, narrow(&range), 0..0);
        }
    }

    pub fn start_tag(&mut self, element: &Element) {
        let token = element.source_location().bytes();
        self.advance(&token);
        let name = tag_name(&self.tree.html[token.start + 1..]);
        let tag = Tag::from_name(name);
        self.raw_text = (tag.holds_raw_text(name) && element.can_have_content()).then_some(name);
        self.close_implied(tag);

        let first = self.tree.attributes.len();
        for attribute in element.attributes() {
            let Some(name) = attribute.name_source_location().map(|name| name.bytes()) else {
                continue;
            };
            let value = attribute.value_source_location().map_or(name.end..name.end, |v| v.bytes());
            self.tree.attributes.push(Attribute { name: narrow(&name), value: narrow(&value) });
        }
        let node = self.push(tag, narrow(&token), narrow(&(first..self.tree.attributes.len())));
        self.tree.nodes[node].role = furniture::role(&self.tree, node);

        // The head needs no node of its own, and its end tag is often missing.
        if element.can_have_content() && tag != Tag::Head {
            self.open_element(node);
        }
    }

    fn open_element(&mut self, node: NodeId) {
        let is_unseen = |node: NodeId| self.tree.nodes[node].role == Role::Unseen;
        let starts_hiding = is_unseen(node) && !is_unseen(self.current());
        if self.open.len() < MAX_DEPTH {
            self.open.push(node);
        } else if starts_hiding {
            self.open.push(node);
            self.too_deep = 0;
        } else {
            self.too_deep += 1;
        }
    }

    /// Gives the latest element the role that a selector asks for.
    pub fn assign(&mut self, role: Role, element: &Element) {
        let node = self.tree.nodes.len() - 1;
        self.tree.nodes[node].role = role;
        if element.can_have_content() && self.too_deep > 0 {
            self.too_deep -= 1;
            self.open_element(node);
        }
    }

    pub fn match_form(&mut self, selector: usize) {
        self.tree.form_matches.push((self.tree.nodes.len() - 1, selector));
    }

    fn close_implied(&mut self, tag: Tag) {
        if self.too_deep > 0 {
            return;
        }
        if tag.is_block() {
            self.close_nearest(|open| match open {
                Tag::P => Some(true),
                Tag::Heading(_) => Some(tag.is_heading()),
                Tag::Template | Tag::Button | Tag::OtherUnseen => Some(false),
                _ => open.is_block().then_some(false),
            });
        }
        if matches!(tag, Tag::Li | Tag::Dd | Tag::Dt | Tag::Cell | Tag::Tr | Tag::A) {
            self.close_nearest(|open| tag.closes(open));
        }
    }

    /// Looks outwards for the first open element that `decide` has a verdict on.
    fn close_nearest(&mut self, decide: impl Fn(Tag) -> Option<bool>) {
        let verdict = |depth: usize| Some((depth, decide(self.tree.tag(self.open[depth]))?));
        if let Some((depth, true)) = (1..self.open.len()).rev().find_map(verdict) {
            self.close_from(depth);
        }
    }

    fn end_tag(&mut self, name: &[u8], token: Range<usize>) {
        let tag = Tag::from_name(name);
        match tag {
            Tag::Head => _ = self.tree.head_end.get_or_insert(token.start),
            // Browsers put what follows these into the body all the same.
            Tag::Body | Tag::Html => {}
            _ if self.too_deep > 0 => self.too_deep -= 1,
            _ => {
                let Some(depth) = self.depth_of(tag, name) else { return };
                self.tree.nodes[self.open[depth]].closed_at = NonZeroU32::new(token.end as u32);
                self.close_from(depth);
            }
        }
    }

    fn depth_of(&self, tag: Tag, name: &[u8]) -> Option<usize> {
        let tree = &self.tree;
        self.open
            .iter()
            .skip(1)
            .rposition(|&open| {
                let start_tag = || &tree.html[tree.nodes[open].source.start as usize + 1..];
                (tag.is_heading() && tree.tag(open).is_heading())
                    || (tree.tag(open) == tag
                        && (tag == Tag::Span || tag_name(start_tag()).eq_ignore_ascii_case(name)))
            })
            .map(|position| position + 1)
    }

    fn close_from(&mut self, depth: usize) {
        let after = self.tree.nodes.len() as u32;
        for node in self.open.drain(depth..) {
            self.tree.nodes[node].after = after;
        }
    }

    pub fn finish(mut self) -> Tree<'a> {
        let html = self.tree.html;
        self.advance(&(html.len()..html.len()));
        self.close_from(0);
        let mut tree = self.tree;
        let by_mark = Encoding::for_bom(html).map(|(encoding, _)| encoding);
        tree.encoding = by_mark.or_else(|| declared_encoding(&tree)).unwrap_or(UTF_8);
        if tree.encoding == UTF_8 {
            tree.utf8 = std::str::from_utf8(html).ok();
        }
        tree
    }
}

fn declared_encoding(tree: &Tree) -> Option<&'static Encoding> {
    let label = |meta| {
        tree.raw_attribute(meta, "charset").or_else(|| {
            let content = tree.raw_attribute(meta, "content")?;
            let label = content.rsplit(|&byte| byte == b'=').next();
            label.filter(|_| tree.attribute_is(meta, "http-equiv", "content-type"))
        })
    };
    let in_xml_declaration = || {
        let declaration = tree.html.strip_prefix(b"<?xml")?.split(|&byte| byte == b'>').next()?;
        declaration.split(|byte| b"\"'".contains(byte)).find_map(Encoding::for_label)
    };
    // A page that could be read this far is not UTF-16, whatever it says.
    tree.all(Tag::Meta)
        .find_map(|meta| Encoding::for_label(label(meta)?))
        .or_else(in_xml_declaration)
        .map(Encoding::output_encoding)
}
