//! Emphasis, links and images, and where words part or run on.

use super::Renderer;
use super::writer::Span;
use crate::html::tag::Tag;
use crate::html::tree::NodeId;

impl Renderer<'_> {
    /// Tags and badges touch in minified HTML, and only their style parts them.
    pub(super) fn are_set_apart(&self, left: NodeId, right: NodeId) -> bool {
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

    pub(super) fn span(&mut self, node: NodeId, span: Option<Span>) {
        let is_open = span.is_some_and(|span| self.out.start_span(span));
        self.children(node);
        if is_open {
            self.out.end_span();
        }
    }

    /// Signs inside a word would split it, so `<b>K</b>ettle` loses its emphasis.
    pub(super) fn emphasis(&mut self, node: NodeId, sign: &'static str) {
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

    pub(super) fn link(&mut self, node: NodeId) {
        let in_heading = self.tree.tag(self.tree.parent(node)).is_heading();
        let target =
            self.target(node, "href").filter(|target| !(in_heading && target.starts_with('#')));
        self.span(node, target.map(|target| Span::link("[", &target)));
    }

    pub(super) fn image(&mut self, node: NodeId) {
        let Some(description) = self.tree.filled_attribute(node, "alt") else { return };
        let is_open = self
            .target(node, "src")
            .is_some_and(|source| self.out.start_span(Span::link("![", &source)));
        self.out.prose(&description);
        if is_open {
            self.out.end_span();
        }
    }

    pub(super) fn is_exponent(&self, sup: NodeId) -> bool {
        let has_link = self.tree.subtree(sup).any(|inner| self.tree.tag(inner) == Tag::A);
        let text = self.content.plain_text(sup);
        !has_link && (text.len() == 1 || text.contains(|digit: char| digit.is_ascii_digit()))
    }

    pub(super) fn checkbox(&mut self, node: NodeId) {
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
}
