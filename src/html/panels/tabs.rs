//! Pairs each tab with its panel, so that the label can be written before its content.

use foldhash::HashMap;

use super::controls::{Controls, is_usable};
use crate::html::names;
use crate::html::plain::shown_text;
use crate::html::role::{Part, Role};
use crate::html::tag::Tag;
use crate::html::tree::{NodeId, Panel, Tree};

/// How many wrappers may stand around a row of tabs, or around their panels.
const WRAPPERS: usize = 4;

/// The tab of each panel that has one.
pub struct Tabs(HashMap<NodeId, NodeId>);

pub fn pair(tree: &Tree, controls: &Controls) -> Tabs {
    let mut pairs = HashMap::default();
    let is_tab = |&node: &NodeId| {
        tree.part(node) == Part::Tab || is_radio_label(tree, node) || is_listed_tab(tree, node)
    };
    let tabs: Vec<NodeId> = tree.notable().filter(is_tab).collect();
    if tabs.is_empty() {
        return Tabs(pairs);
    }
    let mut unpaired: HashMap<NodeId, Option<&[u8]>> =
        tabs.iter().map(|&tab| (tab, tree.raw_attribute(tab, "id"))).collect();
    let by_id: HashMap<&[u8], NodeId> =
        unpaired.iter().filter_map(|(&tab, &id)| Some((id?, tab))).collect();
    for panel in tree.subtree(0).filter(|&node| tree.tag(node).is_block()) {
        let labelling = || by_id.get(tree.raw_attribute(panel, "aria-labelledby")?).copied();
        let mut naming = controls.naming(tree, panel).filter(|tab| unpaired.contains_key(tab));
        if let Some(tab) = naming.next().or_else(labelling) {
            unpaired.remove(&tab);
            pairs.insert(panel, tab);
        }
    }
    let rest: Vec<NodeId> = tabs.into_iter().filter(|tab| unpaired.contains_key(tab)).collect();
    let are_in_a_row = |&left: &NodeId, &right: &NodeId| {
        tree.next_text(tree.subtree(left).end).is_none_or(|text| text > right)
    };
    for row in rest.chunk_by(are_in_a_row) {
        pairs.extend(panels_after(tree, row).into_iter().flatten().zip(row.iter().copied()));
    }
    Tabs(pairs)
}

/// Tabs that need no script are the labels of radio buttons, in a box that is named for tabs.
fn is_radio_label(tree: &Tree, label: NodeId) -> bool {
    const LOOKED_BACK: usize = 200;
    let is_its_button = |node| {
        tree.tag(node) == Tag::Input
            && tree.attribute_is(node, "type", "radio")
            && tree.raw_attribute(node, "id") == tree.raw_attribute(label, "for")
    };
    tree.tag(label) == Tag::Label
        && tree.role(label) == Role::Content
        && tree.ancestors(label).take(2).any(|outer| tree.classes(outer).any(names::is_for_tabs))
        && (label.saturating_sub(LOOKED_BACK)..label).rev().any(is_its_button)
}

/// Tabs without roles are links that lead nowhere, in a list that is named for tabs.
fn is_listed_tab(tree: &Tree, link: NodeId) -> bool {
    tree.tag(link) == Tag::A
        && tree.tag(tree.parent(link)) == Tag::Li
        && tree.role(link) == Role::Content
        && tree.raw_attribute(link, "href") == Some(b"#")
        && tree.ancestors(link).take(3).any(|outer| tree.classes(outer).any(names::is_for_tabs))
}

/// The blocks that follow a row of tabs, if there is exactly one for each tab.
fn panels_after(tree: &Tree, row: &[NodeId]) -> Option<Vec<NodeId>> {
    let block_after = |node| {
        let mut following = tree.following_elements(node).take(WRAPPERS);
        following.find(|&next| tree.tag(next).is_block())
    };
    let last = *row.last()?;
    let mut wrappers = std::iter::once(last).chain(tree.ancestors(last).take(WRAPPERS));
    let first = wrappers.find_map(block_after)?;
    let run_from = |first| {
        let is_panel = move |&node: &NodeId| {
            tree.tag(node) == tree.tag(first) && tree.part(node) == tree.part(first)
        };
        let siblings = std::iter::once(first).chain(tree.following_elements(first));
        siblings.take_while(is_panel).take(row.len() + 1).collect::<Vec<_>>()
    };
    let first_child = |&node: &NodeId| tree.children(node).find(|&it| tree.tag(it).is_block());
    let levels = std::iter::successors(Some(first), first_child).take(WRAPPERS);
    let fits = |panels: &Vec<NodeId>| panels.len() == row.len();
    match levels.clone().find(|&node| tree.part(node) == Part::Panel) {
        Some(panel) => Some(run_from(panel)).filter(fits),
        None => levels
            .take(2)
            .map(run_from)
            .find(fits)
            .filter(|_| tree.part(last) != Part::Tab || tree.tag(last) == Tag::Label),
    }
}

impl Tabs {
    /// Whether a hidden element is a panel that a visitor can turn to.
    pub fn shows(&self, tree: &Tree, panel: NodeId) -> bool {
        match self.0.get(&panel) {
            // A guess by position is not enough to show what does not call itself a panel.
            Some(&tab) => tree.part(panel) == Part::Panel && is_usable(tree, tab, panel),
            // Where its neighbours have tabs and it has none, the owner took its tab away.
            None => {
                let mut siblings = tree.children(tree.parent(panel)).take(64);
                tree.attribute_is(panel, "role", "tabpanel")
                    && !siblings.any(|sibling| self.0.contains_key(&sibling))
            }
        }
    }

    /// Takes each tab out of the text and makes it the label of its panel.
    pub fn move_labels(self, tree: &mut Tree) {
        let mut pairs: Vec<(NodeId, NodeId)> = self.0.into_iter().collect();
        pairs.sort_unstable();
        // The header of an accordion may call itself a tab, and is a heading where it stands.
        pairs.retain(|&(panel, tab)| {
            let mut near = tree.subtree(tab).chain([tree.parent(tab)]);
            !near.any(|node| tree.tag(node).is_heading()) && is_usable(tree, tab, panel)
        });
        tree.panels.retain(|it| pairs.binary_search_by_key(&it.node, |pair| pair.0).is_err());
        for (node, control) in pairs {
            let label = Some(shown_text(tree, control)).filter(|text| !text.is_empty());
            let label = label.or_else(|| tree.filled_attribute(control, "aria-label"));
            tree.panels.push(Panel { node, control, label: label.unwrap_or_default() });
            tree.nodes[control].role = Role::Unseen;
        }
    }
}
