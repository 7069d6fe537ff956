//! Every link that a visitor can see in a page, with its label and where it stands.

use super::candidate::name;
use crate::html::content::MainContent;
use crate::html::markdown::accessible_name;
use crate::html::parse::{Selectors, parse};
use crate::html::plain::shown_text;
use crate::html::role::{Part, Role};
use crate::html::tag::Tag;
use crate::html::tree::{NodeId, Tree, walk};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LinkPlace {
    Content,
    /// The header, the navigation or a sidebar.
    Menu,
    Footer,
}

pub struct LabelledLink {
    pub node: NodeId,
    pub target: String,
    /// Its text, else its name for screen readers. It may have neither.
    pub label: String,
    pub place: LinkPlace,
    /// Whether it shows no words.
    pub is_icon: bool,
    /// Whether other words stand beside it, as in "Made with …".
    pub is_in_sentence: bool,
    /// Whether `rel="me"` says that it leads to the owner.
    pub is_me: bool,
}

pub fn labelled_links(html: &[u8], selectors: &Selectors) -> Vec<LabelledLink> {
    let Ok(tree) = &parse(html, selectors) else { return Vec::new() };
    let content = MainContent::find(tree);
    let mut in_content = vec![false; tree.nodes.len()];
    content.nodes().for_each(|node| in_content[node] = true);
    let base = tree.base();
    let name_of = |link| {
        ["aria-label", "title"]
            .iter()
            .find_map(|it| tree.filled_attribute(link, it))
            .or_else(|| accessible_name(tree, link))
    };
    let link = |node| {
        let href = (tree.tag(node) == Tag::A).then(|| tree.filled_attribute(node, "href"));
        let target = href.unwrap_or_else(|| telephone(tree, node))?;
        // Themes keep a row of icons from screen readers, but visitors see it.
        let around = [node].into_iter().chain(tree.ancestors(node));
        let unspoken = around.filter(|&it| tree.role(it) == Role::Unseen).last();
        let target = base.as_ref().map_or(target.clone(), |it| crate::address::join(it, &target));
        let is_footer = |outer| {
            name(&content, outer) == "footer"
                || tree.classes(outer).any(|it| it.ends_with("footer"))
        };
        let place = match () {
            () if in_content[unspoken.map_or(node, |it| tree.parent(it))] => LinkPlace::Content,
            () if tree.ancestors(node).any(is_footer) => LinkPlace::Footer,
            () => LinkPlace::Menu,
        };
        let text = Some(shown_text(tree, node)).filter(|text| text.contains(char::is_alphanumeric));
        let picture = || tree.subtree(node).find_map(|inner| tree.filled_attribute(inner, "alt"));
        let is_worded =
            |it: NodeId| tree.tag(it) == Tag::Text && tree.text(it).contains(char::is_alphabetic);
        let mut beside =
            [node - 1, tree.subtree(node).end].into_iter().filter(|&it| it < tree.nodes.len());
        (unspoken.is_none() || text.is_none()).then(|| LabelledLink {
            is_icon: text.is_none(),
            label: text
                .or_else(|| name_of(node).or_else(picture).map(|it| without_kind(&it)))
                .unwrap_or_default(),
            is_in_sentence: beside.any(|it| tree.parent(it) == tree.parent(node) && is_worded(it)),
            is_me: tree
                .attribute(node, "rel")
                .is_some_and(|rel| rel.split(' ').any(|it| it == "me")),
            node,
            target,
            place,
        })
    };
    let is_hidden = |node| tree.role(node) == Role::Unseen && tree.part(node) != Part::Decoration;
    walk(tree, 0, is_hidden).filter_map(link).collect()
}

/// The link that a text could have if it is all an international number, and not a fax's.
fn telephone(tree: &Tree, node: NodeId) -> Option<String> {
    let source = |node: NodeId| tree.bytes(&tree.nodes[node].source).trim_ascii();
    let number = source(node).starts_with(b"+").then(|| tree.text(node))?.replace("(0)", "");
    let digits = number.trim()[1..].replace([' ', '\u{a0}', '-', '.', '(', ')', '/'], "");
    let label = (0..node).rfind(|&it| tree.tag(it) == Tag::Text && !source(it).is_empty())?;
    let is_fax = |it| source(it).windows(3).any(|it| it.eq_ignore_ascii_case(b"fax"));
    let is_linked = tree.ancestors(node).any(|it| tree.raw_attribute(it, "href").is_some());
    let is_number = (10..=15).contains(&digits.len()) && digits.parse::<u64>().is_ok();
    (is_number && !is_linked && !(label..node).any(is_fax)).then(|| format!("tel:+{digits}"))
}

/// "Mail" for "Mail icon".
fn without_kind(name: &str) -> String {
    let is_kind = |word: &str| ["icon", "logo"].iter().any(|it| word.eq_ignore_ascii_case(it));
    name.rsplit_once([' ', '-'])
        .filter(|(_, last)| is_kind(last))
        .map_or(name, |(rest, _)| rest)
        .to_owned()
}
