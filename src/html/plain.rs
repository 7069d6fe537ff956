//! An element's text on one line, with figures that keep their meaning.

use super::formula::Formula;
use super::role::{Part, Role};
use super::scripted;
use super::tag::Tag;
use super::tree::{NodeId, Tree, one_line};

/// The mark of a footnote is at most this many bytes, as in `[note 12]`.
const MARK_BYTES: usize = 12;
/// Raised letters that belong to their word, as in "2nd" and "Mme".
const ENDINGS: &[&str] = &["st", "nd", "rd", "th", "er", "re", "ère", "ème", "me", "TM", "SM"];

/// The text of `top`, without the elements that `skips` names and the marks of footnotes.
pub fn text(tree: &Tree, top: NodeId, skips: &impl Fn(NodeId) -> bool) -> String {
    let mut text = String::new();
    append(tree, top, skips, &mut text);
    // Most inline code is one word.
    if text.bytes().all(|byte| byte.is_ascii_graphic()) { text } else { one_line(&text) }
}

/// The text of `top` that is not hidden within it.
pub fn shown_text(tree: &Tree, top: NodeId) -> String {
    text(tree, top, &|node| tree.role(node) == Role::Unseen)
}

fn append(tree: &Tree, parent: NodeId, skips: &impl Fn(NodeId) -> bool, text: &mut String) {
    if tree.tag(parent) == Tag::Text {
        return text.push_str(&tree.text(parent));
    }
    if tree.part(parent) == Part::Scripted {
        let texts = tree.shown(parent).filter(|&inner| tree.tag(inner) == Tag::Text);
        let shown: String = texts.map(|inner| tree.text(inner)).collect();
        return text.push_str(&scripted::text(tree, parent, shown.trim()));
    }
    for node in tree.children(parent).filter(|&node| !skips(node) && !is_note_mark(tree, node)) {
        let formula = (tree.part(node) == Part::Formula).then(|| Formula::read(tree, node));
        if let Some(formula) = formula.flatten() {
            text.push_str(&formula.into_text());
            continue;
        }
        let (before, after) = match tree.tag(node) {
            Tag::Sup | Tag::Sub => script_signs(tree, node, text.chars().next_back()),
            tag if tag == Tag::Br || tag.is_block() => (" ", " "),
            Tag::Del => (" ", " "),
            _ if text.ends_with(char::is_alphanumeric) && is_own_line(tree, node) => (" ", ""),
            _ => ("", ""),
        };
        text.push_str(before);
        append(tree, node, skips, text);
        text.push_str(after);
    }
}

/// Whether `node` is the second of two touching parts of a heading, which its style sets apart.
fn is_own_line(tree: &Tree, node: NodeId) -> bool {
    let is_inline = |it| {
        matches!(tree.tag(it), Tag::Span | Tag::A) || tree.name(it).eq_ignore_ascii_case(b"small")
    };
    let is_part = |it| is_inline(it) && shown_text(tree, it).chars().nth(1).is_some();
    tree.tag(tree.parent(node)).is_heading()
        && tree.previous_element(node).is_some_and(|it| tree.subtree(it).end == node && is_part(it))
        && is_part(node)
        && shown_text(tree, node).starts_with(char::is_alphanumeric)
}

/// What to write around raised or lowered text that follows `previous`. Ten to the sixth is not 106.
pub fn script_signs(
    tree: &Tree,
    node: NodeId,
    previous: Option<char>,
) -> (&'static str, &'static str) {
    let texts = tree.shown(node).filter(|&inner| tree.tag(inner) == Tag::Text);
    let text: String = texts.map(|inner| tree.text(inner)).collect();
    let text = text.trim();
    let has_digit = text.contains(|c: char| c.is_ascii_digit());
    if tree.tag(node) == Tag::Sub {
        let joins_digits = has_digit && previous.is_some_and(|last| last.is_ascii_digit());
        return (if joins_digits { "_" } else { "" }, "");
    }
    let touches = previous.is_some_and(|last| !last.is_whitespace());
    let is_term = |c: char| c.is_alphanumeric() || matches!(c, '.' | ',' | '*' | '†');
    let next = tree.subtree(node).end;
    let runs_on = tree.subtree(tree.parent(node)).contains(&next)
        && tree.tag(next) == Tag::Text
        && tree.text(next).starts_with(char::is_alphanumeric);
    let needs_sign = (touches || has_digit) && previous != Some('^');
    if ENDINGS.contains(&text) || !text.contains(char::is_alphanumeric) || !needs_sign {
        ("", "")
    } else if text.trim_start_matches(['-', '−', '+']).chars().all(is_term) {
        ("^", if runs_on { " " } else { "" })
    } else {
        ("^(", ")")
    }
}

/// Whether `node` is the raised number that leads to a footnote, as a link or around one.
pub fn is_note_mark(tree: &Tree, node: NodeId) -> bool {
    let has_place = |inner| tree.raw_attribute(inner, "href").is_some_and(|to| to.contains(&b'#'));
    let is_raised = match tree.tag(node) {
        Tag::Sup => true,
        Tag::A => tree.subtree(node).len() > 2 && tree.tag(node + 1) == Tag::Sup,
        _ => false,
    };
    let size = || {
        let texts = tree.shown(node).filter(|&inner| tree.tag(inner) == Tag::Text);
        texts.map(|text| tree.text(text).trim().len()).sum::<usize>()
    };
    (tree.part(node) == Part::NoteMark || (is_raised && tree.subtree(node).any(has_place)))
        && size() <= MARK_BYTES
}
