//! The text that a script puts into a placeholder: the figure of an animated counter, or typed words.

use super::tree::{NodeId, Tree};

/// Attributes that only such scripts use. They count where the element is empty, too.
const OWN_ATTRIBUTES: [&[u8]; 2] = [b"data-purecounter-end", b"data-typed-items"];
/// These mean many things, but on an element that says 0 they hold the figure that it counts up to.
const COUNTER_ATTRIBUTES: [&[u8]; 7] = [
    b"data-count",
    b"data-end",
    b"data-number",
    b"data-target",
    b"data-to",
    b"data-val",
    b"data-value",
];

pub fn may_hold_text(attribute: &[u8]) -> bool {
    OWN_ATTRIBUTES.contains(&attribute) || COUNTER_ATTRIBUTES.contains(&attribute)
}

/// Whether the attribute `name` holds what a visitor sees in place of the start of `following`,
/// which is the markup after the element's start tag.
pub fn holds_text(name: &[u8], value: &[u8], following: &[u8]) -> bool {
    let following = following.trim_ascii_start();
    // A zero that words follow, as in "0 to 5 years", is the author's own.
    let after = following.iter().find(|byte| !b"0.,+%".contains(byte) && **byte > b' ');
    let is_zero = following.starts_with(b"0") && after == Some(&b'<');
    let is_figure = value.first().is_some_and(u8::is_ascii_digit)
        && value.iter().all(|byte| byte.is_ascii_digit() || b".,".contains(byte));
    match OWN_ATTRIBUTES.contains(&name) {
        true => is_zero || following.starts_with(b"</"),
        false => is_zero && is_figure,
    }
}

/// The text of such an element. `shown` is its text in the markup, whose unit stays.
pub fn text(tree: &Tree, node: NodeId, shown: &str) -> String {
    let following = &tree.html[tree.nodes[node].source.end as usize..];
    let mut attributes = tree.attributes_of(node).iter();
    let found = attributes.find(|it| {
        let name = tree.bytes(&it.name);
        may_hold_text(name) && holds_text(name, tree.bytes(&it.value), following)
    });
    let Some(found) = found else { return shown.to_owned() };
    let [before, after] = ["data-prefix", "data-suffix"].map(|it| tree.attribute(node, it));
    let unit = after.unwrap_or(shown.trim_start_matches(['0', '.', ',']).into());
    [before.unwrap_or_default(), tree.value_of(found), unit].concat()
}
