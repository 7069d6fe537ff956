//! Says what each element of the content becomes in Markdown.

mod code;
mod composer;
mod embeds;
mod entries;
mod escape;
mod headings;
mod icons;
mod inline;
mod links;
mod span;
mod table;
mod tex;
mod writer;

pub use composer::Composer;
pub use icons::accessible_name;
pub use writer::escape_markdown;

use std::borrow::Cow;

use super::byline::SEPARATORS;
use super::content::MainContent;
use super::footer;
use super::formula::Formula;
use super::introduction::Introduction;
use super::meta_line::MetaLine;
use super::plain;
use super::role::Part;
use super::tag::Tag;
use super::text::Text;
use super::tree::{NodeId, Tree};
use span::Span;
use writer::Writer;

/// `base` is the page's `<base href>`, which the Markdown's links must do without.
pub fn render(
    content: &MainContent,
    introduction: &Introduction,
    base: Option<&str>,
    meta_line: Option<MetaLine>,
) -> Text {
    let mut renderer = Renderer::new(content, base, meta_line);
    renderer.out = Writer::with_room_for(content.total_size());
    let alone = |&top: &NodeId| vec![top];
    let mut later =
        Vec::from_iter(introduction.after.iter().map(alone).chain(footer::facts(content)));
    later.sort_unstable();
    for line in introduction.before.iter().chain(&content.roots).map(alone).chain(later) {
        renderer.siblings(line);
        renderer.out.end_block();
    }
    renderer.out.finish()
}

/// The text of an item, which consists of the siblings `tops`.
pub fn render_item(
    content: &MainContent,
    base: Option<&str>,
    tops: impl Iterator<Item = NodeId>,
) -> Text {
    let mut renderer = Renderer::new(content, base, None);
    for top in tops {
        match content.tree.tag(top) {
            Tag::Tr => renderer.lone_row(top),
            _ => renderer.node(top),
        }
    }
    renderer.out.finish()
}

struct Renderer<'r> {
    content: &'r MainContent<'r, 'r>,
    tree: &'r Tree<'r>,
    base: Option<&'r str>,
    meta_line: Option<MetaLine>,
    /// Within the meta line: how much had been written before it.
    meta_line_start: Option<usize>,
    /// Within the meta line: what parts the next piece that is kept from the one before.
    separator: &'static str,
    /// The last heading that was written ahead of its place.
    early_heading: Option<NodeId>,
    out: Writer,
}

impl<'r> Renderer<'r> {
    fn new(content: &'r MainContent, base: Option<&'r str>, meta_line: Option<MetaLine>) -> Self {
        let (tree, out) = (content.tree, Writer::default());
        Self {
            content,
            tree,
            base,
            meta_line,
            meta_line_start: None,
            separator: "",
            early_heading: None,
            out,
        }
    }

    fn visible_children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + use<'r> {
        let content = self.content;
        let may_say_something =
            |child| matches!(content.tree.part(child), Part::StandIn | Part::Decoration);
        content
            .tree
            .children(node)
            .filter(move |&child| !content.skips(child) || may_say_something(child))
    }

    fn children(&mut self, node: NodeId) {
        if self.is_dated_entry(node) && !self.out.is_on_one_line() {
            self.open_entry(node);
        }
        self.siblings(self.visible_children(node));
    }

    fn siblings(&mut self, nodes: impl IntoIterator<Item = NodeId>) {
        let mut previous = None;
        for child in nodes {
            if previous.is_some_and(|previous| self.are_set_apart(previous, child)) {
                self.out.space();
            }
            self.node(child);
            previous = Some(child);
        }
    }

    fn node(&mut self, node: NodeId) {
        if self.early_heading == Some(node) {
            return self.out.end_block();
        }
        // Blocks are looked up by node, so their nodes must not fall.
        self.out.node = node.max(self.early_heading.map_or(0, |it| self.tree.subtree(it).end - 1));
        if self.tree.tag(node) == Tag::Text {
            return self.text(node);
        }
        if let Some(label) = self.tree.label(node) {
            self.title(|renderer| renderer.out.prose(label));
        }
        if self.meta_line.is_some_and(|line| line.node == node) {
            self.meta_line_start = Some(self.out.written());
            self.element(node);
            self.meta_line_start = None;
            return;
        }
        match self.tree.part(node) {
            Part::StandIn => self.stand_in(node),
            Part::Decoration if self.content.skips(node) => self.icon_sign(node),
            Part::Formula => self.formula(node),
            Part::Scripted => self.scripted(node),
            Part::Admonition if self.tree.tag(node) != Tag::Blockquote => self.admonition(node),
            Part::Title => self.title(|renderer| renderer.children(node)),
            _ if plain::is_note_mark(self.tree, node) => self.note_mark(node),
            _ => self.element(node),
        }
    }

    fn text(&mut self, node: NodeId) {
        let text = self.tree.text(node);
        let Some((start, line)) = self.meta_line_start.zip(self.meta_line) else {
            return self.out.prose(&text);
        };
        for (index, piece) in text.split(SEPARATORS).map(str::trim).enumerate() {
            if index > 0 || piece == "," {
                self.separator = if index > 0 { " ·" } else { "," };
            }
            if line.keeps(piece) {
                let separator = std::mem::take(&mut self.separator);
                if self.out.written() > start {
                    self.out.attach(separator);
                    self.out.space();
                }
                self.out.prose(piece);
            }
        }
    }

    fn element(&mut self, node: NodeId) {
        let can_hold_blocks = !self.out.is_on_one_line();
        match self.tree.tag(node) {
            // Hugo shows an undated page as of the year 1.
            Tag::Time
                if self
                    .tree
                    .raw_attribute(node, "datetime")
                    .is_some_and(|date| date.starts_with(b"0001-")) => {}
            Tag::Br => self.out.line_break(),
            Tag::A | Tag::Button => self.link(node),
            Tag::Em | Tag::Span if self.content.size(node) == 0 => self.icon(node),
            Tag::Div | Tag::Span if self.is_language_badge(node) => {}
            // Distill writes a footnote's text where its mark stands.
            Tag::OtherInline if self.tree.name(node) == b"d-footnote" => {
                self.out.space();
                self.span(Some(Span { closing: ")".into(), ..Span::emphasis("(") }), |it| {
                    it.children(node)
                });
            }
            Tag::Img => self.image(node),
            Tag::Strong => self.emphasis(node, "**"),
            Tag::Em => self.emphasis(node, "*"),
            Tag::Del => self.deletion(node),
            Tag::Input => self.input(node),
            Tag::Sup | Tag::Sub => self.script(node),
            Tag::Heading(level) if can_hold_blocks && self.meta_line_start.is_none() => {
                self.heading(node, level)
            }
            Tag::Dt if can_hold_blocks => self.term(node),
            // A short definition stays on its term's line.
            Tag::Dd if self.is_inline_definition(node) => {
                self.out.space();
                self.children(node);
                self.out.end_block();
            }
            Tag::Pre if can_hold_blocks => self.code_block(node),
            Tag::Code if self.tree.subtree(node).any(|inner| self.tree.tag(inner) == Tag::Pre) => {
                self.children(node)
            }
            Tag::Code | Tag::Pre => self.inline_code(node),
            Tag::Ol | Tag::Ul => self.list(node),
            Tag::Table if can_hold_blocks && self.holds_data(node) => self.table(node),
            Tag::Blockquote => self.container(node, None),
            Tag::Hr if can_hold_blocks && self.out.block_count() > 0 => {
                self.out.end_block();
                self.out.syntax("---");
                self.out.end_block();
            }
            Tag::P if can_hold_blocks && self.is_separator(node) => {}
            tag if tag.is_block() => {
                self.out.end_block();
                self.children(node);
                self.out.end_block();
            }
            _ => self.children(node),
        }
    }

    /// A line in bold, which labels the blocks that follow.
    fn title(&mut self, write: impl FnOnce(&mut Self)) {
        self.out.end_block();
        self.span(Some(Span::emphasis("**")), write);
        self.out.end_block();
    }

    fn admonition(&mut self, node: NodeId) {
        self.out.start_container(None);
        // Starlight keeps the title from screen readers, which read this label instead.
        let first = self.tree.children(node).find(|&child| self.tree.tag(child) != Tag::Text);
        if first.is_some_and(|title| self.tree.part(title) == Part::Decoration)
            && let Some(label) = self.tree.filled_attribute(node, "aria-label")
        {
            self.title(|renderer| renderer.out.prose(&label));
        }
        self.element(node);
        self.out.end_container();
    }

    fn formula(&mut self, node: NodeId) {
        match Formula::read(self.tree, node) {
            Some(Formula::Tex { source, is_display }) => self.out.formula(&source, is_display),
            Some(Formula::Spelt(text)) => {
                // One and a half is not eleven halves.
                if self.out.is_mid_word() {
                    self.out.space();
                }
                self.out.prose(&text);
            }
            None if self.tree.tag(node) == Tag::Script => {}
            None => self.element(node),
        }
    }

    fn scripted(&mut self, node: NodeId) {
        let text = self.content.plain_text(node);
        if !self.tree.tag(node).is_block() {
            return self.out.prose(&text);
        }
        self.out.end_block();
        self.out.prose(&text);
        self.out.end_block();
    }

    fn is_separator(&self, node: NodeId) -> bool {
        self.tree.subtree(node).len() == 2
            && self.content.size(node) <= "•".len()
            && self.content.plain_text(node).starts_with(['•', '·'])
    }

    fn is_inline_definition(&self, node: NodeId) -> bool {
        self.tree.subtree(node).skip(1).all(|inner| !self.tree.tag(inner).is_block())
    }

    fn container(&mut self, node: NodeId, marker: Option<Cow<'static, str>>) {
        self.out.start_container(marker);
        self.children_or_name(node);
        self.out.end_container();
    }

    fn list(&mut self, node: NodeId) {
        let start =
            self.tree.attribute(node, "start").and_then(|start| start.trim().parse::<u16>().ok());
        let mut number = usize::from(start.unwrap_or(1));
        self.out.end_block();
        let (blocks_before, was_tight) = (self.out.block_count(), self.out.tight);
        let is_nested = self.tree.tag(self.tree.parent(node)) == Tag::Li && number == 1;
        for child in self.visible_children(node) {
            if self.tree.tag(child) != Tag::Li || self.tree.label(child).is_some() {
                self.node(child);
                continue;
            }
            let marker = if self.tree.tag(node) == Tag::Ol {
                format!("{number}. ").into()
            } else {
                "- ".into()
            };
            self.out.tight = was_tight || is_nested || self.out.block_count() > blocks_before;
            self.container(child, Some(marker));
            self.out.tight = false;
            number += 1;
        }
    }
}
