//! Code, without the highlighter's markup.

use super::Renderer;
use super::span::Span;
use crate::html::names;
use crate::html::plain::{self, shown_text};
use crate::html::role::Part;
use crate::html::tag::Tag;
use crate::html::tree::NodeId;

/// A language's name is at most this long, and its badge at most this many nodes from its code.
const BADGE_BYTES: usize = 16;
const BADGE_DISTANCE: usize = 12;
/// Line numbers put a code block in a table, this far below the element that names its language.
const WRAPPERS: usize = 8;

#[derive(Default)]
struct Code {
    text: String,
    /// Where each added or removed line starts.
    signs: Vec<(usize, char)>,
}

impl Code {
    fn is_at_line_start(&self) -> bool {
        self.text.is_empty() || self.text.ends_with('\n')
    }

    /// The text, as a unified diff if any line has a sign.
    fn with_signs(self) -> String {
        if self.signs.is_empty() {
            return self.text;
        }
        let (mut diff, mut start) = (String::new(), 0);
        for line in self.text.split_inclusive('\n') {
            match self.signs.binary_search_by_key(&start, |(at, _)| *at) {
                Ok(index) if line.starts_with(self.signs[index].1) => {}
                Ok(index) => diff.push(self.signs[index].1),
                Err(_) if line.trim().is_empty() => {}
                Err(_) => diff.push(' '),
            }
            diff.push_str(line);
            start += line.len();
        }
        diff
    }
}

fn is_language(name: &str) -> bool {
    !matches!(name, "default" | "none" | "plaintext" | "fallback")
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "+#-_.".contains(c))
}

impl Renderer<'_> {
    pub(super) fn inline_code(&mut self, node: NodeId) {
        let code = self.content.plain_text(node);
        if code.is_empty() {
            return;
        }
        // Markdown has no links within code, so one that holds all of it is written around it.
        let holds_all = |&inner: &NodeId| {
            self.tree.tag(inner) == Tag::A && self.content.size(inner) == self.content.size(node)
        };
        let target =
            self.content.within(node).find(holds_all).and_then(|it| self.target(it, "href"));
        let link = target.map(|target| Span::link("[", &target));
        self.span(link, |renderer| renderer.out.inline_code(&code));
    }

    pub(super) fn code_block(&mut self, node: NodeId) {
        let mut code = Code::default();
        self.gather(node, &mut code);
        let language = self.code_language(node).or_else(|| self.language_on_badge(node));
        let file =
            |outer| names::CODE_TITLES.iter().find_map(|it| self.tree.filled_attribute(outer, it));
        let file = self.wrappers(node).find_map(file);
        if let Some(file) = file {
            self.out.end_block();
            self.out.prose(&file);
        }
        self.fenced(&language.unwrap_or_default(), &code.with_signs());
    }

    pub(super) fn fenced(&mut self, language: &str, code: &str) {
        let code = code.trim_start_matches(['\r', '\n']).trim_end();
        if !code.is_empty() {
            self.out.code_block(language, code);
        }
    }

    fn gather(&self, parent: NodeId, code: &mut Code) {
        let tree = self.tree;
        for node in tree.children(parent) {
            match tree.tag(node) {
                Tag::Text => code.text.push_str(&tree.text(node)),
                Tag::Br => code.text.push('\n'),
                _ if tree.part(node) == Part::Gutter => {
                    let sign = shown_text(tree, node);
                    code.text.push_str(if matches!(&*sign, "+" | "-") { &sign } else { "" });
                }
                _ if self.content.skips(node) => {}
                tag => {
                    if matches!(tag, Tag::Div | Tag::Tr | Tag::Li | Tag::P)
                        && !code.is_at_line_start()
                    {
                        code.text.push('\n');
                    }
                    if code.is_at_line_start() {
                        code.signs.extend(self.diff_sign(node).map(|sign| (code.text.len(), sign)));
                    }
                    let (before, after) = match tag {
                        Tag::Sup => plain::script_signs(tree, node, code.text.chars().next_back()),
                        // The old and the new word would otherwise run together.
                        Tag::Del => ("[-", "-]"),
                        _ => ("", ""),
                    };
                    code.text.push_str(before);
                    self.gather(node, code);
                    code.text.push_str(after);
                }
            }
        }
    }

    /// The sign of a line that only its colour shows as added or removed.
    fn diff_sign(&self, line: NodeId) -> Option<char> {
        let sign = |class| names::DIFF_LINES.iter().find(|(name, _)| *name == class);
        self.tree.classes(line).find_map(sign).map(|(_, sign)| *sign)
    }

    /// Whether `node` only names the language of the code block that follows it.
    pub(super) fn is_language_badge(&self, node: NodeId) -> bool {
        let (tree, end) = (self.tree, self.tree.subtree(node).end);
        if end != node + 2 || self.content.size(node) > BADGE_BYTES {
            return false;
        }
        let following = (end..tree.nodes.len()).take(BADGE_DISTANCE);
        let mut before_text = following.take_while(|&next| self.content.size_of(end..next) == 0);
        before_text.find(|&next| tree.tag(next) == Tag::Pre).is_some_and(|pre| {
            let language = self.code_language(pre).unwrap_or_default();
            self.is_named_badge(node) || language.eq_ignore_ascii_case(tree.text(node + 1).trim())
        })
    }

    fn is_named_badge(&self, node: NodeId) -> bool {
        self.tree.classes(node).any(|class| names::LANGUAGE_BADGES.contains(&class))
    }

    fn language_on_badge(&self, pre: NodeId) -> Option<String> {
        let mut before = (1..pre).rev().take(BADGE_DISTANCE + 2);
        let badge =
            before.find(|&node| self.is_named_badge(node) && self.is_language_badge(node))?;
        Some(shown_text(self.tree, badge).to_lowercase()).filter(|name| is_language(name))
    }

    /// The nearest elements around a code block, and any others that hold no more than its code.
    fn wrappers(&self, pre: NodeId) -> impl Iterator<Item = NodeId> {
        let size = self.content.size(pre);
        let around = self.tree.ancestors(pre).take(WRAPPERS).enumerate();
        around
            .take_while(move |&(level, it)| level < 3 || self.content.size(it) == size)
            .map(|it| it.1)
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
        (tree.subtree(pre).take(3).chain(self.wrappers(pre)))
            .find_map(language)
            .filter(|name| is_language(name))
    }
}
