//! What the index is built from.

use crate::html::Text;
use crate::wire::Card;

/// A page that agents may see. A list of these is in order of `key`.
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
    pub card: Card,
    /// The length of the card as JSON.
    pub card_bytes: usize,
}
