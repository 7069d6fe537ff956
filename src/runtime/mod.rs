//! The JavaScript that runs in the browser. `entries/runtime.js` gives the overview.
//!
//! `npm run bundle` makes `bundles/` from `entries/`. The bundles are committed, so that building
//! toolmatter needs no Node.

#[cfg(all(test, feature = "cli"))]
mod tests;

use std::collections::BTreeMap;

use crate::wire::{
    BOX_SCRIPT, EntrySettings, KINDS_SCRIPT, MISSES_SCRIPT, PHRASES_FOLDER, RESULTS_SCRIPT,
    RUNTIME_SCRIPT, to_json,
};

/// The files that are the same on every site, by name: the scripts, and the search box's words.
pub fn shared_files() -> Vec<(String, String)> {
    let translations: BTreeMap<&str, BTreeMap<&str, String>> =
        serde_json::from_str(include_str!("box/translations.json")).expect("a table of phrases");
    let languages = to_json(&Vec::from_iter(translations.keys()));
    let search_box = include_str!("bundles/box.js").replacen("LANGUAGES_OF_THE_BOX", &languages, 1);
    let scripts = [
        (RUNTIME_SCRIPT, include_str!("bundles/runtime.js")),
        (KINDS_SCRIPT, include_str!("bundles/kinds.js")),
        (MISSES_SCRIPT, include_str!("bundles/misses.js")),
        (BOX_SCRIPT, &search_box),
        (RESULTS_SCRIPT, include_str!("bundles/results.js")),
    ]
    .map(|(name, bundle)| (name.to_owned(), without_header(bundle).to_owned()));
    let phrases = translations
        .iter()
        .map(|(language, phrases)| (format!("{PHRASES_FOLDER}{language}.json"), to_json(phrases)));
    scripts.into_iter().chain(phrases).collect()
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
