//! The JavaScript that runs in the browser. `entries/runtime.js` gives the overview.
//!
//! `npm run generate` makes `bundles/` from `entries/`. The bundles are committed, so that building
//! toolmatter needs no Node.

#[cfg(all(test, feature = "cli"))]
mod tests;

use crate::wire::{
    BOX_SCRIPT, EntrySettings, KINDS_SCRIPT, MISSES_SCRIPT, RUNTIME_SCRIPT, to_json,
};

/// The scripts that are the same on every site, by file name.
pub fn shared_scripts() -> [(&'static str, &'static str); 4] {
    [
        (RUNTIME_SCRIPT, include_str!("bundles/runtime.js")),
        (KINDS_SCRIPT, include_str!("bundles/kinds.js")),
        (MISSES_SCRIPT, include_str!("bundles/misses.js")),
        (BOX_SCRIPT, include_str!("bundles/box.js")),
    ]
    .map(|(name, bundle)| (name, without_header(bundle)))
}

pub fn tools_entry(settings: &EntrySettings, has_forms: bool) -> String {
    let with_forms = include_str!("bundles/tools-with-forms.js");
    with_settings(if has_forms { with_forms } else { include_str!("bundles/tools.js") }, settings)
}

pub fn search_entry(scripts: String) -> String {
    with_settings(
        include_str!("bundles/search.js"),
        &EntrySettings { scripts, ..Default::default() },
    )
}

/// Fills in the value of `page/built.js`.
fn with_settings(bundle: &str, settings: &EntrySettings) -> String {
    without_header(bundle).replacen("SETTINGS_OF_THE_SITE", &to_json(settings), 1)
}

/// The first line tells contributors that the file is generated, which visitors need not download.
fn without_header(bundle: &str) -> &str {
    bundle.split_once('\n').map_or(bundle, |(_, code)| code)
}
