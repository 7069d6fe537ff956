//! Opens what a visitor can open: tab panels, collapsed answers and dialogs.
//!
//! A hidden element is text only if a control that the visitor sees opens it. Whatever has no such
//! control stays hidden, since its owner may have meant to withdraw it.

mod controls;
mod tabs;

pub use controls::scripted_link;

use super::plain::shown_text;
use super::role::{Part, Role};
use super::tag::Tag;
use super::tree::{Collapsed, NodeId, Panel, Tree};
use controls::Controls;

/// A card that holds a dialog's control is at most this many levels above it.
const CARD_LEVELS: usize = 4;

pub fn open(tree: &mut Tree) {
    let controls = Controls::survey(tree);
    let tabs = tabs::pair(tree, &controls);
    for &control in &controls.all {
        if tree.tag(control) == Tag::Button && controls::is_text(tree, control) {
            tree.nodes[control].role = Role::Content;
        }
    }
    let mut still_hidden = Vec::new();
    for collapsed in std::mem::take(&mut tree.collapsed) {
        let Collapsed { node, role, part } = collapsed;
        if tabs.shows(tree, node) {
            tree.nodes[node].role = role;
        } else if let Some(control) = controls.opener(tree, node) {
            (tree.nodes[node].role, tree.nodes[node].part) = (role, part);
            label(tree, node, control);
        } else {
            still_hidden.push(collapsed);
        }
    }
    tree.collapsed = still_hidden;
    tabs.move_labels(tree);
    tree.panels.sort_by_key(|panel| panel.node);
}

/// A control right before its panel is the label as it stands. Any other's words are repeated.
fn label(tree: &mut Tree, panel: NodeId, control: NodeId) {
    let is_dialog = tree.part(panel) == Part::Dialog;
    let is_adjacent = tree
        .next_text(tree.subtree(control).end)
        .is_some_and(|text| control < panel && text > panel);
    let has_heading = tree.next_text(panel).is_some_and(|text| {
        tree.ancestors(text).any(|outer| outer >= panel && tree.tag(outer).is_heading())
    });
    let label = if is_adjacent && !is_dialog {
        tree.nodes[control].role = tree.role(control).min(Role::Content);
        None
    } else if has_heading || !tree.tag(panel).is_block() {
        None
    } else {
        // The control of a dialog often says no more than "Details".
        let card_title = card_title(tree, control).filter(|_| is_dialog);
        (tree.filled_attribute(panel, "aria-label"))
            .or_else(|| Some(shown_text(tree, card_title.unwrap_or(control))))
    };
    tree.panels.push(Panel { node: panel, control, label: label.unwrap_or_default() });
}

fn card_title(tree: &Tree, control: NodeId) -> Option<NodeId> {
    let title_in = |card| {
        let before_end = tree.shown(card).take_while(|&node| node < tree.subtree(control).end);
        before_end.filter(|&node| tree.tag(node).is_heading()).last()
    };
    let cards = std::iter::once(control).chain(tree.ancestors(control).take(CARD_LEVELS));
    cards.take_while(|&card| tree.is_small(card)).find_map(title_in)
}
