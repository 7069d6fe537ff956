//! What a source says about its page.

use std::path::PathBuf;

use jiff::civil::Date;

use super::Fields;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PageMeta {
    /// The source, as it is named in messages and in [`Tool::place`](crate::declare::Tool::place).
    pub file: PathBuf,
    pub title: Option<String>,
    pub description: Option<String>,
    pub date: Option<Date>,
    pub tags: Vec<String>,
    pub keywords: Vec<String>,
    pub language: Option<String>,
    pub withheld: Option<Withheld>,
    /// Every field, with those under `extra`, `params` and `taxonomies` lifted to the top.
    /// One is published only where a tool names it.
    pub fields: Fields,
}

/// Why a source keeps its page from agents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Withheld {
    Draft,
    /// `search: false`.
    Unsearchable,
    /// Its front matter cannot be read, so it may be either of the above.
    Unreadable,
    /// The generator made it as a list of other pages.
    Listing,
}
