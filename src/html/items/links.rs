//! Every link that a visitor can see in a page, with its label and where it stands.

use super::candidate::name;
use crate::html::content::MainContent;
use crate::html::markdown::accessible_name;
use crate::html::parse::{Selectors, parse};
use crate::html::plain::shown_text;
use crate::html::tag::Tag;
use crate::html::tree::NodeId;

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
        let target = tree.filled_attribute(node, "href")?;
        let target = base.as_ref().map_or(target.clone(), |it| crate::address::join(it, &target));
        let is_footer = |outer| {
            name(&content, outer) == "footer"
                || tree.classes(outer).any(|it| it.ends_with("footer"))
        };
        let place = match () {
            () if in_content[node] => LinkPlace::Content,
            () if tree.ancestors(node).any(is_footer) => LinkPlace::Footer,
            () => LinkPlace::Menu,
        };
        let text = Some(shown_text(tree, node)).filter(|text| text.contains(char::is_alphanumeric));
        let picture = || tree.subtree(node).find_map(|inner| tree.filled_attribute(inner, "alt"));
        let is_worded =
            |it: NodeId| tree.tag(it) == Tag::Text && tree.text(it).contains(char::is_alphabetic);
        let mut beside =
            [node - 1, tree.subtree(node).end].into_iter().filter(|&it| it < tree.nodes.len());
        Some(LabelledLink {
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
    tree.shown(0).filter(|&node| tree.tag(node) == Tag::A).filter_map(link).collect()
}

/// "Mail" for "Mail icon".
fn without_kind(name: &str) -> String {
    let is_kind = |word: &str| ["icon", "logo"].iter().any(|it| word.eq_ignore_ascii_case(it));
    name.rsplit_once([' ', '-'])
        .filter(|(_, last)| is_kind(last))
        .map_or(name, |(rest, _)| rest)
        .to_owned()
}
