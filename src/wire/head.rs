//! The head, which a first call loads and which names every other file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Head {
    #[serde(flatten)]
    pub signpost: Signpost,
    /// The version of the `tools.js` that belongs to this head.
    pub entry: String,
    /// The index folder, below `toolmatter/`.
    pub index: String,
    /// The home page's language.
    pub language: String,
    pub tools: Vec<ToolSettings>,
    /// The set that a tool covers unless it has its own; absent for all.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub general: Option<String>,
    #[serde(flatten)]
    pub layout: Layout,
}

/// The part of the head that other versions of toolmatter read. Paths are below `toolmatter/`.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Signpost {
    pub format: u32,
    pub runtime: String,
    pub manifest: String,
    pub base_url: Option<String>,
}

/// Which index file holds what. Counts and sets of pages are strings of coded numbers, and a list
/// of ranges has the first key of every file but the first, shortened by `encode_sorted`.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Layout {
    /// The index treats an item as a page, and numbers the items last.
    pub page_count: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card_ranges: Option<Vec<String>>,
    pub card_counts: String,
    /// How many parts each page has.
    pub parts: String,
    /// How many parts each text file holds.
    pub packs: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word_ranges: Option<Vec<String>>,
    pub has_neighbours: bool,
    pub backward_ranges: Vec<String>,
    /// Endings that make another form of a word.
    pub inflections: String,
    /// Further endings, which make another word of a short stem.
    pub endings: String,
    pub languages: BTreeMap<String, LanguageWords>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LanguageWords {
    /// The set of pages that are in the language.
    pub pages: String,
    pub function_words: String,
    pub framing_words: String,
    pub compounds: bool,
}

/// What the runtime needs to run a tool.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct ToolSettings {
    pub name: String,
    #[cfg_attr(test, ts(type = "'search' | 'list' | 'read' | 'data' | 'script' | 'form'"))]
    pub kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub schema: Option<Value>,
    /// The name of its main parameter.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parameter: Option<String>,
    /// The set of pages that it covers, unless that is the general one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pages: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub filters: Option<Vec<FilterSettings>>,
    /// Each result's names, with the field behind each.
    pub returns: Vec<(String, String)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<usize>,
    pub pagefind: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<SiteFunction>,
    /// The index file with its data; for an engine, with the hashed keys of the pages that it must
    /// not return; else with the coded numbers of its pages, in the order of a list.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<String>,
    /// For a list: the index file with its `ListStart`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<String>,
    /// For a search of only some pages: the index file with its `Outline`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outline: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct FilterSettings {
    pub field: String,
    #[cfg_attr(test, ts(type = "'text' | 'boolean' | 'number' | 'date'"))]
    pub r#type: &'static str,
    /// The index file with its `StoredColumn`, which names pages by their place in the tool's order.
    pub by_place: String,
    /// The same by their number, so that a query need not load that order. Only a search has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by_number: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum SiteFunction {
    Export { module: String, export: String },
    Global { global: Vec<String> },
}
