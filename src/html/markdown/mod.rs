//! Says what each element of the content becomes in Markdown.

mod code;
mod escape;
mod headings;
mod inline;
mod table;
mod writer;

pub use writer::escape_markdown;

use super::content::MainContent;
use super::tag::Tag;
use super::text::Text;
use super::tree::{NodeId, Tree};
use writer::Writer;

/// `base` is the page's `<base href>`, which the Markdown's links must do without.
pub fn render(content: &MainContent, base: Option<&str>) -> Text {
    let mut renderer = Renderer { content, tree: content.tree, base, out: Writer::default() };
    for &root in &content.roots {
        renderer.node(root);
        renderer.out.end_block();
    }
    renderer.out.finish()
}

struct Renderer<'r> {
    content: &'r MainContent<'r, 'r>,
    tree: &'r Tree<'r>,
    base: Option<&'r str>,
    out: Writer,
}

impl<'r> Renderer<'r> {
    fn visible_children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + use<'r> {
        let content = self.content;
        content.tree.children(node).filter(move |&child| !content.skips(child))
    }

    fn children(&mut self, node: NodeId) {
        let mut previous = None;
        for child in self.visible_children(node) {
            if previous.is_some_and(|previous| self.are_set_apart(previous, child)) {
                self.out.space();
            }
            self.node(child);
            previous = Some(child);
        }
    }

    fn node(&mut self, node: NodeId) {
        self.out.node = node;
        let can_hold_blocks = !self.out.is_on_one_line();
        match self.tree.tag(node) {
            Tag::Text => self.out.prose(&self.tree.text(node)),
            // Hugo shows an undated page as of the year 1.
            Tag::Time
                if self
                    .tree
                    .raw_attribute(node, "datetime")
                    .is_some_and(|date| date.starts_with(b"0001-")) => {}
            Tag::Br => self.out.line_break(),
            Tag::A => self.link(node),
            Tag::Img => self.image(node),
            Tag::Strong => self.emphasis(node, "**"),
            Tag::Em => self.emphasis(node, "*"),
            Tag::Del => self.emphasis(node, "~~"),
            Tag::Input => self.checkbox(node),
            // Ten to the sixth is not 106.
            Tag::Sup if self.out.is_mid_word() && self.is_exponent(node) => {
                self.out.syntax("^");
                self.children(node);
            }
            Tag::Heading(level) if can_hold_blocks => self.heading(node, level),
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
            tag if tag.is_block() => {
                self.out.end_block();
                self.children(node);
                self.out.end_block();
            }
            _ => self.children(node),
        }
    }

    fn is_inline_definition(&self, node: NodeId) -> bool {
        self.tree.subtree(node).skip(1).all(|inner| !self.tree.tag(inner).is_block())
    }

    fn container(&mut self, node: NodeId, marker: Option<String>) {
        self.out.start_container(marker);
        self.children(node);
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
            if self.tree.tag(child) != Tag::Li {
                self.node(child);
                continue;
            }
            let marker = if self.tree.tag(node) == Tag::Ol {
                format!("{number}. ")
            } else {
                "- ".to_owned()
            };
            self.out.tight = was_tight || is_nested || self.out.block_count() > blocks_before;
            self.container(child, Some(marker));
            self.out.tight = false;
            number += 1;
        }
    }
}
