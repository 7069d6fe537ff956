//! Finds the control that opens a hidden element.

use foldhash::HashMap;

use crate::html::names;
use crate::html::plain::shown_text;
use crate::html::role::{Part, Role};
use crate::html::tag::Tag;
use crate::html::tree::{NodeId, Tree};

/// How many controls are tried for one element, which bounds the work on any page.
const TRIED: usize = 12;

pub struct Controls<'a> {
    /// Controls and tabs, in the page's order.
    pub all: Vec<NodeId>,
    by_target: HashMap<&'a [u8], Vec<NodeId>>,
}

impl<'a> Controls<'a> {
    pub fn survey(tree: &Tree<'a>) -> Self {
        let is_control = |&node: &NodeId| matches!(tree.part(node), Part::Control | Part::Tab);
        let all: Vec<NodeId> = tree.notable().filter(is_control).collect();
        let mut by_target = HashMap::<_, Vec<_>>::default();
        for &control in &all {
            targets(tree, control).for_each(|id| by_target.entry(id).or_default().push(control));
        }
        Self { all, by_target }
    }

    /// The controls that name `panel` by its id.
    pub fn naming(&self, tree: &Tree, panel: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        let named = tree.raw_attribute(panel, "id").and_then(|id| self.by_target.get(id));
        named.into_iter().flatten().copied().take(TRIED)
    }

    pub fn opener(&self, tree: &Tree, panel: NodeId) -> Option<NodeId> {
        let before = &self.all[..self.all.partition_point(|&control| control < panel)];
        let nearby = before.iter().rev().copied().take(TRIED);
        let nearby = nearby.take_while(|&control| control > tree.parent(panel));
        let unnamed = nearby.filter(|&control| opens_unnamed(tree, control, panel));
        self.naming(tree, panel).chain(unnamed).find(|&control| {
            let is_the_sites = || tree.ancestors(control).any(|outer| is_frame(tree, outer));
            // The site's own dialogs are for search, settings and cookies.
            is_usable(tree, control, panel) && !(tree.part(panel) == Part::Dialog && is_the_sites())
        })
    }
}

fn is_frame(tree: &Tree, node: NodeId) -> bool {
    tree.role(node) == Role::Navigation
        || (tree.role(node) == Role::LikelyFrame && tree.tag(node) == Tag::Header)
}

/// Whether a visitor who could see the place of `panel` can operate `control`.
pub fn is_usable(tree: &Tree, control: NodeId, panel: NodeId) -> bool {
    let mut around = tree.ancestors(control);
    tree.raw_attribute(control, "disabled").is_none()
        && !tree.subtree(panel).contains(&control)
        && around
            .all(|outer| tree.role(outer) != Role::Unseen || tree.subtree(outer).contains(&panel))
}

/// The ids that a control's attributes name, and the strings in its script.
fn targets<'a>(tree: &Tree<'a>, control: NodeId) -> impl Iterator<Item = &'a [u8]> {
    tree.attributes_of(control).iter().flat_map(|attribute| {
        let (name, value) = (tree.bytes(&attribute.name), tree.bytes(&attribute.value));
        let is_link = name == b"href";
        let is_script = names::is_click_handler(name) || value.starts_with(b"javascript:");
        let is_list = names::names_target(name) || (is_link && value.starts_with(b"#"));
        let parts = move |byte: &u8| if is_script { b"'\"".contains(byte) } else { *byte == b' ' };
        let ids = if is_script || is_list { value } else { &[] }.split(parts);
        let ids = ids.skip(usize::from(is_script)).step_by(1 + usize::from(is_script));
        ids.map(|id| id.trim_prefix(b"#")).filter(|id| !id.is_empty())
    })
}

/// Whether a script opens `panel` from a control beside it, going by how the two are written.
fn opens_unnamed(tree: &Tree, control: NodeId, panel: NodeId) -> bool {
    let leads_away = tree
        .raw_attribute(control, "href")
        .is_some_and(|href| !href.starts_with(b"#") && !href.starts_with(b"javascript:"));
    if leads_away || !tree.tag(panel).is_block() {
        return false;
    }
    if tree.part(panel) == Part::Dialog {
        let card = tree.parent(panel);
        let is_page = card == 0 || matches!(tree.tag(card), Tag::Body | Tag::Main);
        return !is_page && tree.is_small(card);
    }
    // A list of publications has `<a class="abstract">` for `<div class="abstract hidden">`.
    let is_namesake = tree.classes(panel).filter(|class| !class.contains("print")).count() == 2
        && tree.classes(panel).next() == tree.classes(control).next();
    let follows = || {
        let previous = tree.previous_element(panel);
        previous.is_some_and(|previous| tree.subtree(previous).contains(&control))
            && tree.next_text(tree.subtree(control).end).is_none_or(|text| text > panel)
    };
    let names_another = tree.raw_attribute(control, "aria-controls").is_some();
    is_namesake || (!names_another && follows() && looks_like_opener(tree, control))
}

fn looks_like_opener(tree: &Tree, control: NodeId) -> bool {
    let says_so = |text: &str| names::OPENERS.iter().any(|word| text.contains(word));
    tree.raw_attribute(control, "aria-expanded").is_some()
        || tree.attributes_of(control).iter().any(|attribute| {
            let name = tree.bytes(&attribute.name);
            (name == b"class" || names::is_click_handler(name))
                && says_so(&tree.value_of(attribute).to_ascii_lowercase())
        })
        || shown_text(tree, control).ends_with(['?', '？'])
}

/// Whether a button's words are the page's and no command: it has a heading, or is a question, a
/// tab, a link, a value in code or one of a row of choices.
pub fn is_text(tree: &Tree, button: NodeId) -> bool {
    let has = |name| tree.raw_attribute(button, name).is_some();
    let is_question = || {
        (has("aria-expanded") && has("aria-controls"))
            || tree.classes(button).any(|class| class.starts_with("accordion"))
            || shown_text(tree, button).ends_with(['?', '？'])
    };
    tree.part(button) == Part::Tab
        || tree.subtree(button).take(12).any(|inner| tree.tag(inner).is_heading())
        || tree.subtree(button).take(4).any(|inner| matches!(tree.tag(inner), Tag::A | Tag::Code))
        || (!has("aria-haspopup") && !has("aria-label") && is_question())
        || scripted_link(tree, button).is_some()
        || is_in_row(tree, button)
}

/// Commands come alone or in pairs. Three buttons in a row list something, such as skills.
fn is_in_row(tree: &Tree, button: NodeId) -> bool {
    let is_choice = |&node: &NodeId| {
        (tree.tag(node), tree.part(node)) == (Tag::Button, Part::Control)
            && shown_text(tree, node).contains(char::is_alphabetic)
    };
    let before = std::iter::successors(Some(button), |&node| tree.previous_element(node));
    let up_to = before.take(3).take_while(is_choice).count();
    up_to > 0 && up_to + tree.following_elements(button).take(2).take_while(is_choice).count() >= 3
}

/// Where a button's script sends the visitor, as in `onclick="window.open('cv.pdf')"`.
pub fn scripted_link(tree: &Tree, button: NodeId) -> Option<String> {
    let script = tree.attribute(button, "onclick")?;
    let (call, rest) = script.split_once(['\'', '"'])?;
    let (target, _) = rest.split_once(['\'', '"'])?;
    let call: String = call.split_whitespace().collect();
    let navigates =
        ["location=", "location.href=", "window.open("].iter().any(|it| call.ends_with(it));
    navigates.then(|| target.to_owned())
}
