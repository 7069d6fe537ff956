//! Says what each element of the content becomes in Markdown.

mod table;

use super::content::Content;
use super::tag::Tag;
use super::text::{BlockKind, FIRST_TERM_LEVEL, LOWEST_LEVEL, Text};
use super::tree::{NodeId, Tree};
use super::writer::{Span, Writer};

/// `base` is the page's `<base href>`, which the Markdown's links must do without.
pub fn render(content: &Content, base: Option<&str>) -> Text {
    let mut renderer = Renderer { content, tree: content.tree, base, out: Writer::default() };
    for &root in &content.roots {
        renderer.node(root);
        renderer.out.end_block();
    }
    renderer.out.finish()
}

struct Renderer<'r> {
    content: &'r Content<'r, 'r>,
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

    /// Tags and badges touch in minified HTML, and only their style parts them.
    fn are_set_apart(&self, left: NodeId, right: NodeId) -> bool {
        let is_chip = |node| {
            matches!(self.tree.tag(node), Tag::A | Tag::Span | Tag::Time | Tag::Label)
                && self.content.size(node) > 1
        };
        let starts_word = || {
            self.content
                .within(right)
                .find(|&node| self.tree.tag(node) == Tag::Text)
                .is_some_and(|text| self.starts_with_letter(text))
        };
        is_chip(left)
            && is_chip(right)
            && (self.tree.tag(left) == Tag::A || (self.out.is_mid_word() && starts_word()))
    }

    fn starts_with_letter(&self, text: NodeId) -> bool {
        self.tree.text(text).starts_with(char::is_alphanumeric)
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

    fn span(&mut self, node: NodeId, span: Option<Span>) {
        let is_open = span.is_some_and(|span| self.out.start_span(span));
        self.children(node);
        if is_open {
            self.out.end_span();
        }
    }

    /// Signs inside a word would split it, so `<b>K</b>ettle` loses its emphasis.
    fn emphasis(&mut self, node: NodeId, sign: &'static str) {
        let span = (!self.splits_word(node)).then(|| Span::emphasis(sign));
        self.span(node, span);
    }

    fn splits_word(&self, node: NodeId) -> bool {
        let tree = self.tree;
        let is_text = |node| tree.subtree(0).contains(&node) && tree.tag(node) == Tag::Text;
        let end = tree.subtree(node).end;
        // A `<wbr>` or an empty anchor may lie between.
        let next = (end..tree.subtree(tree.parent(node)).end)
            .take(3)
            .find(|&next| !matches!(tree.tag(next), Tag::OtherInline | Tag::Span));
        let runs_on = next.is_some_and(|next| is_text(next) && self.starts_with_letter(next))
            && is_text(end - 1)
            && !tree.text(end - 1).ends_with(char::is_whitespace);
        runs_on
            || (self.out.is_mid_word() && is_text(node + 1) && self.starts_with_letter(node + 1))
    }

    fn target(&self, node: NodeId, attribute: &str) -> Option<String> {
        let target = self.tree.attribute(node, attribute)?;
        let target = target.trim();
        let has_scheme = |scheme: &&str| {
            target.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme))
        };
        if target.is_empty() || ["javascript:", "data:", "vbscript:"].iter().any(has_scheme) {
            return None;
        }
        Some(self.base.map_or_else(|| target.to_owned(), |base| crate::address::join(base, target)))
    }

    fn link(&mut self, node: NodeId) {
        let in_heading = self.tree.tag(self.tree.parent(node)).is_heading();
        let target =
            self.target(node, "href").filter(|target| !(in_heading && target.starts_with('#')));
        self.span(node, target.map(|target| Span::link("[", &target)));
    }

    fn image(&mut self, node: NodeId) {
        let Some(description) = self.tree.filled_attribute(node, "alt") else { return };
        let is_open = self
            .target(node, "src")
            .is_some_and(|source| self.out.start_span(Span::link("![", &source)));
        self.out.prose(&description);
        if is_open {
            self.out.end_span();
        }
    }

    fn is_exponent(&self, sup: NodeId) -> bool {
        let has_link = self.tree.subtree(sup).any(|inner| self.tree.tag(inner) == Tag::A);
        let text = self.content.plain_text(sup);
        !has_link && (text.len() == 1 || text.contains(|digit: char| digit.is_ascii_digit()))
    }

    fn checkbox(&mut self, node: NodeId) {
        let in_item =
            self.tree.ancestors(node).take(2).any(|outer| self.tree.tag(outer) == Tag::Li);
        if in_item && self.tree.attribute_is(node, "type", "checkbox") {
            self.out.markup(if self.tree.raw_attribute(node, "checked").is_some() {
                "[x]"
            } else {
                "[ ]"
            });
            self.out.space();
        }
    }

    fn heading(&mut self, node: NodeId, level: u8) {
        self.out.start_line(BlockKind::Heading { level, id: self.anchor(node).map(Into::into) });
        self.children(node);
        self.out.end_line();
    }

    /// A term with an id, such as an entry in an API reference, starts a section of its own.
    fn term(&mut self, node: NodeId) {
        let id = self.tree.filled_attribute(node, "id");
        let depth =
            self.tree.ancestors(node).filter(|&outer| self.tree.tag(outer) == Tag::Dd).count();
        self.out.end_block();
        if let Some(id) = &id {
            let level =
                FIRST_TERM_LEVEL + depth.min(usize::from(LOWEST_LEVEL - FIRST_TERM_LEVEL)) as u8;
            self.out.start_line(BlockKind::Heading { level, id: Some(id.as_str().into()) });
        }
        let is_plain = id.is_none()
            && self
                .tree
                .subtree(node)
                .all(|inner| !matches!(self.tree.tag(inner), Tag::Strong | Tag::Em));
        self.span(node, is_plain.then(|| Span::emphasis("**")));
        if id.is_some() {
            self.out.end_line();
        } else if !self.content.plain_text(node).ends_with([':', '?', '：']) {
            self.out.attach(":");
        }
    }

    fn is_inline_definition(&self, node: NodeId) -> bool {
        self.tree.subtree(node).skip(1).all(|inner| !self.tree.tag(inner).is_block())
    }

    /// The id of a heading, of an anchor in or just before it, or of the section that it opens.
    fn anchor(&self, heading: NodeId) -> Option<String> {
        const LOOKED_BACK: usize = 6;
        let tree = self.tree;
        let opens_with_heading = |&node: &NodeId| match tree.tag(node) {
            Tag::A | Tag::Span => {
                !tree.subtree(node).contains(&heading) && self.content.size(node) == 0
            }
            Tag::Section => tree.subtree(node).contains(&heading),
            Tag::Div => {
                tree.subtree(node).contains(&heading) && tree.attribute_is(node, "class", "section")
            }
            _ => false,
        };
        let mut before: Vec<NodeId> = (1..heading)
            .rev()
            .take(LOOKED_BACK)
            .take_while(|&node| tree.tag(node) != Tag::Text || self.content.size(node) == 0)
            .filter(opens_with_heading)
            .collect();
        before.sort_by_key(|&node| matches!(tree.tag(node), Tag::A | Tag::Span));
        tree.subtree(heading).chain(before).find_map(|node| {
            let name = || tree.filled_attribute(node, "name").filter(|_| tree.tag(node) == Tag::A);
            tree.filled_attribute(node, "id").or_else(name)
        })
    }

    fn inline_code(&mut self, node: NodeId) {
        let code = self.content.plain_text(node);
        if !code.is_empty() {
            self.out.inline_code(&code);
        }
    }

    fn code_block(&mut self, node: NodeId) {
        let mut code = String::new();
        for inner in self.content.within(node) {
            match self.tree.tag(inner) {
                Tag::Text => code.push_str(&self.tree.text(inner)),
                Tag::Br => code.push('\n'),
                Tag::Div | Tag::Tr | Tag::Li | Tag::P if !code.ends_with('\n') => code.push('\n'),
                _ => {}
            }
        }
        let code = code.trim_start_matches(['\r', '\n']).trim_end();
        if !code.is_empty() {
            self.out.code_block(&self.code_language(node).unwrap_or_default(), code);
        }
    }

    fn code_language(&self, pre: NodeId) -> Option<String> {
        let tree = self.tree;
        let language = |node| {
            let stated = tree
                .filled_attribute(node, "data-lang")
                .or_else(|| tree.filled_attribute(node, "data-language"));
            stated.or_else(|| {
                let classes = tree.attribute(node, "class")?;
                let named = |class: &str| {
                    Some(
                        ["language-", "lang-", "highlight-"]
                            .iter()
                            .find_map(|prefix| class.strip_prefix(prefix))?
                            .to_owned(),
                    )
                };
                classes.split_whitespace().find_map(named)
            })
        };
        let is_name = |name: &String| {
            !matches!(name.as_str(), "default" | "none" | "plaintext" | "fallback")
                && name.chars().all(|c| c.is_ascii_alphanumeric() || "+#-_.".contains(c))
        };
        tree.subtree(pre)
            .take(3)
            .chain(tree.ancestors(pre).take(3))
            .find_map(language)
            .filter(is_name)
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
