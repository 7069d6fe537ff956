//! Code, without the highlighter's markup.

use super::Renderer;
use crate::html::tag::Tag;
use crate::html::tree::NodeId;

impl Renderer<'_> {
    pub(super) fn inline_code(&mut self, node: NodeId) {
        let code = self.content.plain_text(node);
        if !code.is_empty() {
            self.out.inline_code(&code);
        }
    }

    pub(super) fn code_block(&mut self, node: NodeId) {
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
}
