//! The index files that hold more than strings of words and coded numbers.

use serde::Serialize;
use serde_json::{Map, Value};

/// The published fields of a page or an item. Their names are in lower case, so none clashes with ours.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Card {
    /// Percent-encoded and below the site root. An item's may have a fragment, or be a whole URL.
    pub url: String,
    pub title: String,
    /// For an item, the `url` of its page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item_of: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub has_items: Option<bool>,
    #[cfg_attr(test, ts(skip))]
    #[serde(flatten)]
    pub fields: Map<String, Value>,
}

/// A text file: a few parts, with the card of each of their pages.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TextPack<'a> {
    pub cards: Vec<&'a Card>,
    pub parts: Vec<Vec<Segment<'a>>>,
    /// For each part, the Markdown of the heading above it, if it starts within a section.
    pub headings: Vec<&'a str>,
}

/// Its heading's level, or `MID_SECTION` or `MID_CODE`; its anchor; its Markdown; and `true` if it
/// is the text of items, which are results of their own.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Segment<'a>(
    pub i8,
    pub &'a str,
    pub String,
    #[serde(skip_serializing_if = "std::ops::Not::not")] pub bool,
);

/// What a search tool's pages are about.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Outline<'a> {
    /// All of their titles, if they are few.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub titles: Option<Vec<&'a str>>,
    /// With `titles`: the main headings of the home page or the only page, as Markdown.
    pub headings: Vec<&'a str>,
    /// Their main sections and tags, and then some titles.
    pub topics: Vec<&'a str>,
}

/// The start of a list, which is all that most calls ask for.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListStart<'a> {
    pub total: usize,
    pub cards: Vec<&'a Card>,
}

/// The values of one filter, and the pages that have each.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StoredColumn {
    /// The distinct values in order. Texts are shortened by `encode_sorted`.
    #[cfg_attr(test, ts(type = "(string | number | boolean)[]"))]
    pub values: Vec<Value>,
    /// How many pages have each value.
    pub counts: String,
    /// The pages of each value in turn, each as the step from the one before. After the site's last
    /// page, counting goes on with the first.
    pub steps: String,
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every map of the format has text for its keys")
}
