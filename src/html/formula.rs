//! A formula as one line of text: its TeX where the page has that, else its MathML spelt out.
//!
//! The characters alone would state something else, such as `12` for a half.

use super::role::Role;
use super::tag::Tag;
use super::tree::{NodeId, Tree, one_line};

pub enum Formula {
    Tex { source: String, is_display: bool },
    Spelt(String),
}

impl Formula {
    /// `None` where `node` holds neither TeX nor MathML.
    pub fn read(tree: &Tree, node: NodeId) -> Option<Self> {
        if tree.tag(node) == Tag::Script {
            let kind = tree.attribute(node, "type").filter(|kind| kind.starts_with("math/tex"))?;
            let source = tree.raw_content(node);
            // Kramdown wraps the source for the sake of XHTML.
            let source = source.replace("% <![CDATA[", "").replace("%]]>", "");
            return Some(Self::tex(&source, kind.contains("display")));
        }
        // MathJax and KaTeX keep their MathML out of sight, beside a drawing.
        let math = tree.subtree(node).find(|&inner| tree.tag(inner) == Tag::Math);
        let is_source = |&inner: &NodeId| tree.attribute_is(inner, "encoding", "application/x-tex");
        let annotation = math.and_then(|math| tree.subtree(math).find(is_source));
        let stated = |holder| {
            ["data-latex", "alttext"].iter().find_map(|name| tree.filled_attribute(holder, name))
        };
        let source = (annotation.map(|it| htmlize::unescape(tree.raw_content(it)).into_owned()))
            .or_else(|| stated(math?))
            .or_else(|| tree.subtree(node).take(3).find_map(stated));
        let is_display = math.is_some_and(|math| tree.attribute_is(math, "display", "block"));
        match (source, math) {
            (Some(source), _) => Some(Self::tex(&source, is_display)),
            (_, Some(math)) => Some(Self::Spelt(one_line(&spell(tree, math)))),
            _ => tree.filled_attribute(node, "aria-label").map(Self::Spelt),
        }
    }

    fn tex(source: &str, is_display: bool) -> Self {
        Self::Tex { source: tex_on_one_line(source), is_display }
    }

    pub fn into_text(self) -> String {
        let (Self::Tex { source: text, .. } | Self::Spelt(text)) = self;
        text
    }
}

/// A comment ends with its line, so on one line it would swallow the rest.
pub fn tex_on_one_line(source: &str) -> String {
    let without_comment = |line: &'_ str| {
        let is_comment = |&(at, _): &(usize, &str)| !line[..at].ends_with('\\');
        line.match_indices('%').find(is_comment).map_or(line.len(), |(at, _)| at)
    };
    let (lines, last) = source.trim().rsplit_once('\n').unwrap_or(("", source));
    let lines = lines.lines().map(|line| &line[..without_comment(line)]);
    one_line(&lines.chain([last]).collect::<Vec<_>>().join(" "))
}

fn spell(tree: &Tree, node: NodeId) -> String {
    if tree.tag(node) == Tag::Text {
        // These four are MathML's invisible operators.
        return tree.text(node).trim().replace(|c| matches!(c, '\u{2061}'..='\u{2064}'), " ");
    }
    let is_shown = |&child: &NodeId| {
        tree.role(child) != Role::Unseen
            && !tree.bytes(&tree.nodes[child].source).trim_ascii().is_empty()
    };
    let children: Vec<NodeId> = tree.children(node).filter(is_shown).collect();
    let parts: Vec<String> = children.iter().map(|&child| spell(tree, child)).collect();
    match (tree.name(node), &parts[..]) {
        (b"mfrac", [top, bottom]) if is_binomial(tree, node) => format!("{top} choose {bottom}"),
        (b"mfrac", [top, bottom]) => format!("{}/{}", grouped(top), grouped(bottom)),
        (b"msup" | b"mover", [base, above]) => format!("{}^{}", grouped(base), grouped(above)),
        (b"msub" | b"munder", [base, below]) => format!("{}_{}", grouped(base), grouped(below)),
        (b"msubsup" | b"munderover", [base, below, above]) => {
            format!("{}_{}^{}", grouped(base), grouped(below), grouped(above))
        }
        (b"msqrt", _) => format!("√({})", in_a_row(tree, &children, &parts)),
        (b"mroot", [base, index]) => format!("{}^(1/{})", grouped(base), grouped(index)),
        (b"mfenced", _) => format!("({})", parts.join(", ")),
        (b"mtable", _) => parts.join("; "),
        (b"mtr" | b"mlabeledtr", _) => parts.join(", "),
        (b"mmultiscripts", _) => parts.join(" "),
        (b"mtext", _) => format!(" {} ", parts.concat()),
        (b"mspace", _) => " ".to_owned(),
        (b"mphantom" | b"annotation-xml", _) => String::new(),
        _ => in_a_row(tree, &children, &parts),
    }
}

fn is_binomial(tree: &Tree, fraction: NodeId) -> bool {
    ["0", "0px", "0em"].iter().any(|none| tree.attribute_is(fraction, "linethickness", none))
}

/// A space keeps a fraction or a power from running into the number or letter beside it.
fn in_a_row(tree: &Tree, children: &[NodeId], parts: &[String]) -> String {
    let (mut row, mut was_simple) = (String::new(), true);
    for (&child, part) in children.iter().zip(parts) {
        let is_letter = part.chars().count() == 1 || tree.name(child) == b"mn";
        let is_simple = tree.tag(child) == Tag::Text || is_letter;
        let touches = row.ends_with(|last: char| last.is_alphanumeric() || last == ')')
            && part.starts_with(|first: char| first.is_alphanumeric() || first == '(');
        if touches && !(is_simple && was_simple) {
            row.push(' ');
        }
        row.push_str(part);
        was_simple = is_simple;
    }
    row
}

/// `part` in brackets, unless it is one number or one sign.
fn grouped(part: &str) -> String {
    let part = part.trim();
    let is_number = part.chars().all(|c| c.is_ascii_digit() || c == '.');
    if is_number || part.chars().count() == 1 { part.to_owned() } else { format!("({part})") }
}
