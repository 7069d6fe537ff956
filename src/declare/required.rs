//! The keys that a declaration cannot do without.

use crate::fields::{Cursor, Reading};

/// The value of `key`, of which `example` shows one.
pub(super) fn required<'a>(entry: &Cursor<'a>, key: &str, example: &str) -> Reading<Cursor<'a>> {
    entry.get(key).ok_or_else(|| {
        let named = entry.get("name");
        let error = named.as_ref().unwrap_or(entry).error(format!("this tool has no `{key}`"));
        error.help(format!("add it, as in `{key}: {example}`"))
    })
}
