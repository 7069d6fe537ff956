//! Turns `webmcp` entries into validated tools.

mod entry;
mod examples;
mod form;
mod globs;
mod items;
mod query;
mod required;
mod script;
mod site;
#[cfg(test)]
mod tests;
mod tool;

pub(crate) use entry::is_secure;
pub use globs::Globs;
pub(crate) use globs::{glob, glob_set, globs_under};
pub(crate) use items::{ItemField, Items, Origin, RecordSource, Records};
pub(crate) use site::{audit_reading, site_tools};
pub use tool::Tool;
pub(crate) use tool::*;

use crate::Result;
use crate::fields::{Document, Faults};

/// The tools under `webmcp`, which may stand at the top or under `extra` or `params`.
pub(crate) fn declared_in(document: &Document) -> Result<Vec<Tool>> {
    let mut faults = Faults::default();
    let mut tools = Vec::new();
    for list in document.levels().filter_map(|level| level.get("webmcp")) {
        let entries = list.items();
        if entries.len() > crate::limits::TOOLS {
            return Err(site::too_many(entries.len()).at(list.key_place()).into());
        }
        tools.extend(entries.iter().filter_map(|node| entry::read(node, &mut faults)));
    }
    faults.finish(tools)
}
