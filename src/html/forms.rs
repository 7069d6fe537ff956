//! Describes the forms that declarations select, as their author wrote them.

use std::collections::HashSet;

use super::hiding::{classes_hide, style_hides};
use super::insertion::our_attributes;
use super::role::Part;
use super::tag::Tag;
use super::tree::{NodeId, Tree, tag_name};

/// Field names that form services and tutorials use for a trap.
const TRAP_NAMES: [&str; 8] =
    ["gotcha", "honey", "botfield", "botcheck", "spamtrap", "leaveblank", "leaveempty", "nospam"];
/// Classes that they use to move a trap out of sight.
const TRAP_CLASSES: [&str; 4] = ["hp", "trap", "ohnohoney", "offscreen"];

/// A start tag that can take attributes of ours.
#[derive(Debug)]
pub struct StartTag {
    /// The place right after its name.
    pub at: usize,
    /// Its author's attributes, with names in lower case.
    attributes: Vec<(String, String)>,
}

#[derive(Debug)]
pub struct Control {
    pub tag: StartTag,
    /// Its `type`, or `select` or `textarea`.
    pub kind: String,
    pub has_label: bool,
    /// The text of the elements that its `aria-labelledby` names.
    pub labelled_by: Option<String>,
    /// Whether people never see it, so that only a robot would fill it in.
    pub is_trap: bool,
    /// The nearest `<fieldset>` around it, and that one's legend.
    pub fieldset: Option<(StartTag, Option<String>)>,
}

#[derive(Debug)]
pub struct FormMatch {
    /// The index of the selector that matched.
    pub selector: usize,
    /// False where the selector matched another element.
    pub is_form: bool,
    pub tag: StartTag,
    pub controls: Vec<Control>,
}

impl StartTag {
    fn read(tree: &Tree, node: NodeId) -> Self {
        let start = tree.nodes[node].source.start as usize + 1;
        let ours: Vec<u32> = our_attributes(tree, node).map(|ours| ours.name.start).collect();
        let authored = tree
            .attributes_of(node)
            .iter()
            .filter(|attribute| !ours.contains(&attribute.name.start));
        let attributes = authored.map(|attribute| {
            let name = String::from_utf8_lossy(tree.bytes(&attribute.name)).to_ascii_lowercase();
            (name, tree.value_of(attribute).trim().to_owned())
        });
        Self { at: start + tag_name(&tree.html[start..]).len(), attributes: attributes.collect() }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(found, _)| found == name).map(|(_, value)| value.as_str())
    }
}

pub fn authored_tools(tree: &Tree) -> Vec<String> {
    let name = |form| Some(StartTag::read(tree, form).get("toolname")?.to_owned());
    tree.all(Tag::Form).filter_map(name).collect()
}

pub fn matches(tree: &Tree) -> Vec<FormMatch> {
    let live = tree.form_matches.iter().filter(|(node, _)| tree.is_live(*node));
    live.map(|&(node, selector)| {
        let is_form = tree.tag(node) == Tag::Form;
        let controls = if is_form { controls(tree, node) } else { Vec::new() };
        FormMatch { selector, is_form, tag: StartTag::read(tree, node), controls }
    })
    .collect()
}

fn controls(tree: &Tree, form: NodeId) -> Vec<Control> {
    let labelled: HashSet<&[u8]> =
        tree.all(Tag::Label).filter_map(|label| tree.raw_attribute(label, "for")).collect();
    let belongs = |&node: &NodeId| match tree.raw_attribute(node, "form") {
        Some(owner) => tree.raw_attribute(form, "id") == Some(owner),
        None => tree.subtree(form).contains(&node),
    };
    let kind = |node| {
        let stated = tree.filled_attribute(node, "type").map(|kind| kind.to_ascii_lowercase());
        Some(match tree.tag(node) {
            Tag::Input => stated.unwrap_or("text".into()),
            Tag::Button => stated.unwrap_or("submit".into()),
            Tag::Select => "select".into(),
            Tag::Textarea => "textarea".into(),
            _ => return None,
        })
    };
    let control = |node| {
        Some(Control {
            kind: kind(node).filter(|_| tree.is_live(node))?,
            tag: StartTag::read(tree, node),
            has_label: tree.raw_attribute(node, "id").is_some_and(|id| labelled.contains(id))
                || tree.ancestors(node).any(|outer| tree.tag(outer) == Tag::Label),
            labelled_by: labelled_by(tree, node),
            is_trap: is_trap(tree, form, node),
            fieldset: tree.ancestors(node).find(|&outer| tree.tag(outer) == Tag::Fieldset).map(
                |fieldset| {
                    let legend =
                        tree.children(fieldset).find(|&child| tree.tag(child) == Tag::Legend);
                    (StartTag::read(tree, fieldset), text_of(tree, legend))
                },
            ),
        })
    };
    tree.subtree(0).filter(belongs).filter_map(control).collect()
}

fn labelled_by(tree: &Tree, control: NodeId) -> Option<String> {
    let ids = tree.filled_attribute(control, "aria-labelledby")?;
    let label = |id: &str| {
        tree.subtree(0).find(|&node| tree.raw_attribute(node, "id") == Some(id.as_bytes()))
    };
    text_of(tree, ids.split(' ').filter_map(label))
}

fn text_of(tree: &Tree, elements: impl IntoIterator<Item = NodeId>) -> Option<String> {
    let nodes = elements.into_iter().flat_map(|element| tree.subtree(element));
    let words: Vec<_> =
        nodes.filter(|&node| tree.tag(node) == Tag::Text).map(|node| tree.text(node)).collect();
    Some(super::tree::one_line(&words.join(" "))).filter(|text| !text.is_empty())
}

fn is_trap(tree: &Tree, form: NodeId, control: NodeId) -> bool {
    let name = tree.filled_attribute(control, "name").unwrap_or_default();
    let is_declared = ["netlify-honeypot", "data-netlify-honeypot"]
        .iter()
        .any(|key| tree.attribute_is(form, key, &name));
    let is_skipped = tree.attribute_is(control, "tabindex", "-1")
        && tree.attribute_is(control, "autocomplete", "off");
    // Styled check boxes and file pickers hide the real control, which people still operate.
    let is_restyled =
        ["checkbox", "radio", "file"].iter().any(|kind| tree.attribute_is(control, "type", kind));
    // What hides several fields at once is a later step of the form.
    let is_field = |&node: &NodeId| {
        matches!(tree.tag(node), Tag::Input | Tag::Select | Tag::Textarea | Tag::Button)
    };
    let wraps_only_it =
        |&outer: &NodeId| outer > form && tree.subtree(outer).filter(is_field).nth(1).is_none();
    let mut itself_and_wrappers =
        std::iter::once(control).chain(tree.ancestors(control).take_while(wraps_only_it));
    let is_unseen = !is_restyled && itself_and_wrappers.any(|node| is_out_of_sight(tree, node));
    tree.raw_attribute(control, "required").is_none()
        && (is_declared || is_trap_word(&name) || is_skipped || is_unseen)
}

fn is_trap_word(text: &str) -> bool {
    TRAP_NAMES.iter().any(|name| crate::words::letters(text).contains(name))
}

fn is_out_of_sight(tree: &Tree, node: NodeId) -> bool {
    let style = tree.raw_attribute(node, "style").unwrap_or_default();
    tree.raw_attribute(node, "hidden").is_some()
        || tree.attribute_is(node, "aria-hidden", "true")
        || style_hides(style)
        || ["-999", "-5000", "-1000"]
            .iter()
            .any(|far| memchr::memmem::find(style, far.as_bytes()).is_some())
        || tree.part(node) == Part::Spoken
        || tree.raw_attribute(node, "class").is_some_and(classes_hide)
        || tree.classes(node).any(|class| TRAP_CLASSES.contains(&class) || is_trap_word(class))
}
