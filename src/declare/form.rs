//! The `form` kind. What depends on the form itself is checked by the pass.

use super::required::required;
use super::{Form, Kind, script};
use crate::fields::{Cursor, Faults, Located};

pub(super) fn read(entry: &Cursor, faults: &mut Faults) -> Option<Kind> {
    let selector =
        faults.keep(required(entry, "form", "\"#contact\"").and_then(|node| node.selector()));
    let described = faults.optional(entry, "fields", |node| {
        node.expect_map("fields: { email: Where to reply }").map(|()| node.entries())
    });
    let field = |node: &Cursor| {
        let name = Located { value: node.key.to_owned(), place: node.key_place() };
        Some((name, faults.keep(node.text())?))
    };
    let fields = described.unwrap_or_default().iter().filter_map(field).collect();
    let autosubmit = faults.optional(entry, "autosubmit", Cursor::boolean).unwrap_or(false);
    let run = faults.optional(entry, "run", script::function);
    Some(Kind::Form(Form { selector: selector?, fields, autosubmit, run }))
}
