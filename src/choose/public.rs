//! What agents get: pages, and the items of pages.

use std::ops::Range;

use super::Details;
use crate::built::Page;
use crate::fields::Fields;
use crate::html::Text;

/// A page that agents see, or one of its items.
pub struct Public<'a> {
    pub page: &'a Page,
    pub details: Details,
    /// The blocks that are its own.
    pub text: Text,
    /// Percent-encoded, below the site root. An item's may have a fragment, or be a whole URL.
    pub path: String,
    /// The block of its text that repeats its title.
    pub title_block: Option<usize>,
    /// The blocks of its text that are read but not searched, in order. A page's are its items and teasers.
    pub unsearched: Vec<usize>,
    /// The blocks of the page's whole text that give away a withheld page, in order.
    pub secret_blocks: Vec<usize>,
    pub has_items: bool,
    pub item: Option<Box<Item>>,
}

#[derive(Default)]
pub struct Item {
    /// The path of its page.
    pub page_path: String,
    /// The keys of further pages that it belongs to.
    pub also_on: Vec<String>,
    /// Where in its page it stands, if anywhere.
    pub nodes: Range<usize>,
    pub section: String,
    /// Its date, and all that its declaration names.
    pub fields: Fields,
    /// Further words that it is found by.
    pub labels: Vec<String>,
    /// The positions of the tools that declare it.
    pub declared_by: Vec<usize>,
    /// Whether another result says the same. Then only those tools know it, if there are any.
    pub is_double: bool,
}

impl Public<'_> {
    /// Its page's.
    pub fn key(&self) -> &str {
        &self.page.key
    }

    /// Whether a tool without `items` may know it.
    pub fn is_general(&self) -> bool {
        self.item.as_ref().is_none_or(|item| !item.is_double)
    }
}
