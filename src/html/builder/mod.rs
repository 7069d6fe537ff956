//! Builds the [`Tree`] from `lol_html`'s tokens.
//!
//! `lol_html` implies no end tags, so we keep our own stack of open elements. We ask it only for
//! start tags, comments and the doctype: text and end tags are all that lies between those, and
//! reading them from the gaps is much faster than being told of each.

mod kind;
mod nesting;
mod repeats;

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8};
use lol_html::html_content::{Element, SourceLocation};

use super::role::{Part, Role};
use super::tag::Tag;
use super::tree::{Attribute, Node, NodeId, Tree, find_byte, tag_name};
use super::{encoding, furniture};
use kind::Kind;
use repeats::{KNOWN_TAGS, KnownTags};

/// Deeper elements join their ancestor, as in browsers. This bounds every walk of the tree.
const MAX_DEPTH: usize = 192;
const HTML_NAMESPACE: &str = "http://www.w3.org/1999/xhtml";

/// An element that has not ended.
#[derive(Clone, Copy)]
struct Open<'a> {
    tag: Tag,
    kind: Kind,
    name: &'a [u8],
    /// The node of its start tag, or 0 if that is implied.
    node: NodeId,
    /// The node that takes its content. That is another if the element was implied or reopened.
    holder: NodeId,
}

/// What a start tag says, wherever it stands.
#[derive(Clone)]
struct StartTag {
    tag: Tag,
    kind: Kind,
    name_length: u32,
    attributes: Range<u32>,
    has_content: bool,
    /// Whether it is known to give its element no role and no part.
    is_plain: bool,
}

pub struct Builder<'a> {
    tree: Tree<'a>,
    open: Vec<Open<'a>>,
    /// The element of the latest start tag, until it is opened.
    latest: Option<Open<'a>>,
    /// The specification's "active formatting elements", with the elements that bound them.
    unclosed: Vec<Open<'a>>,
    /// The form that awaits its end tag. Browsers ignore any other until then.
    form: Option<NodeId>,
    /// How many elements past [`MAX_DEPTH`] still await their end tags.
    too_deep: usize,
    read_to: usize,
    /// The name of the latest start tag, if what follows it is not markup.
    raw_text: Option<&'a [u8]>,
    known: KnownTags,
    tags_parsed: usize,
    /// The end of the latest tag that ordinary markup is sure to follow.
    markup_at: Option<usize>,
    /// How many bytes `lol_html` was not given. Its offsets lack them.
    passed: usize,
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
            notable: Vec::with_capacity(64),
            doctype_end: None,
            head_end: None,
            form_matches: Vec::new(),
            collapsed: Vec::new(),
            panels: Vec::new(),
        };
        let mut builder = Self {
            tree,
            open: Vec::with_capacity(32),
            latest: None,
            unclosed: Vec::new(),
            form: None,
            too_deep: 0,
            read_to: Encoding::for_bom(html).map_or(0, |(_, length)| length),
            raw_text: None,
            known: KNOWN_TAGS.take(),
            tags_parsed: 0,
            markup_at: None,
            passed: 0,
        };
        builder.push(Tag::OtherBlock, 0..0, 0..0);
        builder
    }

    fn current(&self) -> NodeId {
        self.open.last().map_or(0, |open| open.holder)
    }

    fn current_kind(&self) -> Kind {
        self.open.last().map_or(Kind::Inline, |open| open.kind)
    }

    fn role(&self, node: NodeId) -> Role {
        self.tree.nodes[node].role
    }

    #[inline]
    fn push(&mut self, tag: Tag, source: Range<u32>, attributes: Range<u32>) -> NodeId {
        let node = self.tree.nodes.len();
        let (parent, after) = (self.current() as u32, node as u32 + 1);
        let (role, part, closed_at) = (Role::Content, Part::Plain, None);
        self.tree.nodes.push(Node {
            tag,
            role,
            part,
            parent,
            after,
            source,
            closed_at,
            attributes,
        });
        node
    }

    /// Where the latest token ends.
    pub fn read_to(&self) -> usize {
        self.read_to
    }

    fn locate(&self, location: &SourceLocation) -> Range<usize> {
        location.bytes().start + self.passed..location.bytes().end + self.passed
    }

    pub fn comment(&mut self, location: &SourceLocation) {
        self.advance(&self.locate(location));
    }

    /// Handles the text and the end tags before `token`, and moves past it.
    fn advance(&mut self, token: &Range<usize>) {
        self.open_latest();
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

    pub fn doctype(&mut self, location: &SourceLocation) {
        let token = self.locate(location);
        self.advance(&token);
        if self.open.is_empty() {
            self.tree.doctype_end.get_or_insert(token.end);
        }
    }

    #[inline]
    fn text(&mut self, range: Range<usize>) {
        if range.is_empty() {
            return;
        }
        let is_blank = || self.tree.html[range.clone()].trim_ascii().is_empty();
        if !(self.current_kind().holds_table_parts() && is_blank()) {
            self.note_content();
            self.reopen_formatting();
        }
        self.push(Tag::Text, narrow(&range), 0..0);
    }

    pub fn start_tag(&mut self, element: &Element) {
        let token = self.locate(&element.source_location());
        self.advance(&token);
        let name = tag_name(&self.tree.html[token.start + 1..]);
        let (tag, has_content) = (Tag::from_name(name), element.can_have_content());
        self.raw_text = (tag.holds_raw_text(name) && has_content).then_some(name);

        let first = self.tree.attributes.len();
        for attribute in element.attributes() {
            let Some(name) = attribute.name_source_location() else { continue };
            let name = self.locate(&name);
            let value = attribute.value_source_location();
            let value = value.map_or(name.end..name.end, |value| self.locate(&value));
            self.tree.attributes.push(Attribute { name: narrow(&name), value: narrow(&value) });
        }
        let (kind, name_length) = (Kind::of(tag, name), name.len() as u32);
        let attributes = narrow(&(first..self.tree.attributes.len()));
        let mut start =
            StartTag { tag, kind, name_length, attributes, has_content, is_plain: false };
        self.add_element(&mut start, &token);
        if element.namespace_uri() == HTML_NAMESPACE {
            self.remember(start, token);
        }
    }

    #[inline]
    fn add_element(&mut self, start: &mut StartTag, token: &Range<usize>) {
        let (tag, kind) = (start.tag, start.kind);
        let name = &self.tree.html[token.start + 1..][..start.name_length as usize];
        let has_room = self.too_deep > 0 || self.make_room(tag, kind);
        let node = self.push(tag, narrow(token), start.attributes.clone());
        start.is_plain = start.is_plain || furniture::classify(&mut self.tree, node);
        if !(start.is_plain && tag.is_common()) {
            self.tree.notable.push(node);
        }

        // The head needs no node of its own, and its end tag is often missing.
        if has_room && start.has_content && tag != Tag::Head {
            self.latest = Some(Open { tag, kind, name, node, holder: node });
        }
    }

    /// Opens the latest element, now that the selectors have given it its role.
    #[inline]
    fn open_latest(&mut self) {
        let Some(new) = self.latest.take() else { return };
        let is_unseen = |node| self.role(node) == Role::Unseen;
        if self.open.len() < MAX_DEPTH || (is_unseen(new.node) && !is_unseen(self.current())) {
            self.too_deep = 0;
            self.start_element(new);
        } else {
            self.too_deep += 1;
        }
    }

    /// Gives the latest element the role that a selector asks for, unless it has a stronger one.
    pub fn assign(&mut self, role: Role) {
        let node = self.tree.nodes.len() - 1;
        self.tree.nodes[node].role = role.max(self.role(node));
        if self.tree.notable.last() != Some(&node) {
            self.tree.notable.push(node);
        }
        if role == Role::Unseen {
            self.tree.nodes[node].part = Part::Plain;
        }
        if let Some(collapsed) = self.tree.collapsed.last_mut().filter(|last| last.node == node) {
            collapsed.role = collapsed.role.max(role);
            collapsed.part = if role == Role::Unseen { Part::Plain } else { collapsed.part };
        }
    }

    pub fn match_form(&mut self, selector: usize) {
        self.tree.form_matches.push((self.tree.nodes.len() - 1, selector));
    }

    #[inline]
    fn end_tag(&mut self, name: &[u8], token: Range<usize>) {
        if self.too_deep == 0 && self.end_innermost(name, token.end) {
            return;
        }
        let tag = Tag::from_name(name);
        match tag {
            Tag::Head => _ = self.tree.head_end.get_or_insert(token.start),
            // Browsers put what follows these into the body all the same.
            Tag::Body | Tag::Html => {}
            _ if self.too_deep > 0 => self.too_deep -= 1,
            _ => self.end_element(tag, name, token.end),
        }
    }

    pub fn finish(mut self) -> Tree<'a> {
        let html = self.tree.html;
        self.advance(&(html.len()..html.len()));
        self.close_from(0);
        KNOWN_TAGS.set(self.known);
        let mut tree = self.tree;
        tree.nodes[0].after = tree.nodes.len() as u32;
        tree.encoding = encoding::of(&tree);
        if tree.encoding == UTF_8 {
            tree.utf8 = std::str::from_utf8(html).ok();
        }
        tree
    }
}
