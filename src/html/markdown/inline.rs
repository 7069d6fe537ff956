//! Emphasis and raised text, and where words part or run on.

use super::Renderer;
use super::span::Span;
use crate::html::plain;
use crate::html::tag::Tag;
use crate::html::tree::NodeId;

impl Renderer<'_> {
    /// Tags and badges touch in minified HTML, and only their style parts them.
    pub(super) fn are_set_apart(&self, left: NodeId, right: NodeId) -> bool {
        let tree = self.tree;
        if tree.tag(left) == Tag::Text || tree.tag(right) == Tag::Text {
            return false;
        }
        let size = |node| match self.content.size(node) {
            // A footer's text is not counted.
            0 => plain::shown_text(tree, node).len(),
            size => size,
        };
        let opening = || {
            let text = self.content.within(right).find(|&node| tree.tag(node) == Tag::Text);
            text.map_or_default(|text| tree.text(text))
        };
        // A drop cap, or a letter of an animated word, runs on. The `R` before `Python` does not.
        let is_word = |node| {
            size(node) > 1 || (size(node) == 1 && node == left && is_capitalised(&opening()))
        };
        let is_chip = |node| {
            matches!(tree.tag(node), Tag::A | Tag::Span | Tag::Time | Tag::Label | Tag::Button)
                && is_word(node)
        };
        // The children of a flexible row are boxes of their own, such as a card's title and its date.
        let is_row = || {
            tree.classes(tree.parent(left)).any(|it| it.ends_with("flex") || it.ends_with("grid"))
        };
        let are_in_row = || is_word(left) && is_row();
        let is_small = || tree.name(right).eq_ignore_ascii_case(b"small") && size(left) > 1;
        let words_touch = || self.out.is_mid_word() && opening().starts_with(char::is_alphanumeric);
        let are_parted = match (is_chip(left) && is_chip(right)) || is_small() {
            true => tree.tag(left) == Tag::A || words_touch() || are_in_row(),
            false => are_in_row() && (tree.tag(left) == Tag::A || words_touch()),
        };
        are_parted && !plain::is_note_mark(tree, right)
    }

    fn starts_with_letter(&self, text: NodeId) -> bool {
        self.tree.text(text).starts_with(char::is_alphanumeric)
    }

    pub(super) fn span(&mut self, span: Option<Span>, write: impl FnOnce(&mut Self)) {
        let is_open = span.is_some_and(|span| self.out.start_span(span));
        write(self);
        if is_open {
            self.out.end_span();
        }
    }

    /// Signs inside a word would split it, so `<b>K</b>ettle` loses its emphasis.
    pub(super) fn emphasis(&mut self, node: NodeId, sign: &'static str) {
        let span = (!self.splits_word(node)).then(|| Span::emphasis(sign));
        self.span(span, |renderer| renderer.children(node));
    }

    /// A price that is struck out must neither lose its signs nor join the new one.
    pub(super) fn deletion(&mut self, node: NodeId) {
        if self.out.is_mid_word() {
            self.out.space();
        }
        self.span(Some(Span::emphasis("~~")), |renderer| renderer.children(node));
        let (tree, end) = (self.tree, self.tree.subtree(node).end);
        let is_sign = |it| tree.text(it).starts_with(['.', ',', ';', ':', '!', '?', ')']);
        if !tree.next_text(end).is_some_and(is_sign) {
            self.out.space();
        }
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

    pub(super) fn script(&mut self, node: NodeId) {
        let (before, after) = plain::script_signs(self.tree, node, self.out.touched());
        if !before.is_empty() {
            self.out.syntax(before);
        }
        self.children(node);
        match after {
            " " => self.out.space(),
            _ => self.out.attach(after),
        }
    }

    /// As Markdown writes a footnote's mark. It is no word, so `40[^1]` is found as `40`.
    pub(super) fn note_mark(&mut self, node: NodeId) {
        let texts = self.content.within(node).filter(|&inner| self.tree.tag(inner) == Tag::Text);
        let text = texts.map(|inner| self.tree.text(inner)).collect::<Vec<_>>().join(" ");
        for label in text.split(|c: char| !c.is_alphanumeric()).filter(|label| !label.is_empty()) {
            self.out.markup(&format!("[^{label}]"));
        }
    }

    /// A field parts the words around it, and a list's check box shows its state.
    pub(super) fn input(&mut self, node: NodeId) {
        if self.out.is_mid_word() {
            self.out.space();
        }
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

fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase) && text.chars().nth(1).is_some_and(char::is_lowercase)
}
