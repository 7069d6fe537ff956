//! What stands in for an element whose content is no text: a name, a link, a formula or code.

use super::Renderer;
use super::span::Span;
use crate::html::tag::Tag;
use crate::html::tree::NodeId;

impl Renderer<'_> {
    pub(super) fn stand_in(&mut self, node: NodeId) {
        let tree = self.tree;
        match tree.tag(node) {
            Tag::Script => self.formula(node),
            Tag::Svg => match tree.filled_attribute(node, "aria-label") {
                Some(name) => self.words_apart(&name),
                None => self.icon_sign(node),
            },
            // A field that cannot be changed offers its text to be copied.
            Tag::Textarea if tree.raw_attribute(node, "readonly").is_some() => {
                let text = htmlize::unescape(tree.raw_content(node));
                if self.out.is_on_one_line() {
                    self.out.prose(&text)
                } else {
                    self.fenced("", &text)
                }
            }
            Tag::OtherUnseen => self.embed(node),
            _ => {}
        }
    }

    /// A frame, a document or a recording becomes a link to what it shows.
    fn embed(&mut self, node: NodeId) {
        let tree = self.tree;
        let source =
            |inner| ["src", "data", "data-src"].iter().find_map(|it| self.target(inner, it));
        let Some(target) = tree.subtree(node).take(4).find_map(source) else { return };
        let name = ["title", "aria-label"].iter().find_map(|it| tree.filled_attribute(node, it));
        // A video without a name or controls is a moving picture, and a frame without size a tracker.
        let is_ornament = tree.name(node).eq_ignore_ascii_case(b"video")
            && name.is_none()
            && tree.raw_attribute(node, "controls").is_none();
        if is_ornament || ["0", "1"].iter().any(|size| tree.attribute_is(node, "height", size)) {
            return;
        }
        self.out.space();
        self.span(Some(Span::link("[", &target)), |renderer| match name {
            Some(name) => renderer.out.prose(&name),
            None => renderer.out.syntax(""),
        });
        self.out.space();
    }
}
