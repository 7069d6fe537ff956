//! What the index is built from.

use crate::html::Text;
use crate::wire::Card;

/// A page or an item that agents may see. A list has the pages in order of `key`, then the items.
pub struct Indexable<'a> {
    pub key: &'a str,
    pub title: &'a str,
    pub description: Option<&'a str>,
    /// Its tags and keywords.
    pub labels: Vec<&'a str>,
    /// A language code without a region, such as `en`.
    pub language: &'a str,
    pub text: &'a Text,
    /// The block that repeats the title.
    pub title_block: Option<usize>,
    /// Further blocks that are stored but not searched, in order.
    pub unsearched: &'a [usize],
    /// False where only the tools that declare it know it.
    pub is_general: bool,
    pub card: Card,
    /// The length of the card as JSON.
    pub card_bytes: usize,
}

impl Indexable<'_> {
    pub fn is_searched(&self, block: usize) -> bool {
        self.title_block != Some(block) && self.unsearched.binary_search(&block).is_err()
    }

    pub fn is_item(&self) -> bool {
        self.card.item_of.is_some()
    }
}
