//! Globs over URL paths.

use crate::diagnostic::Place;

/// The value of `pages` or `offer_on`.
#[derive(Clone, Debug)]
pub struct Globs {
    /// As written.
    pub patterns: Vec<String>,
    pub place: Place,
}

impl Globs {
    /// Whether the page with this [`page_key`] is selected.
    pub fn matches(&self, key: &str) -> bool {
        todo!("{key}")
    }

    /// The including and the excluding patterns as JavaScript regular expressions, to be tested
    /// against a page key with one character for each of its UTF-8 bytes.
    /// An empty first list includes every page.
    pub fn to_regexes(&self) -> (Vec<String>, Vec<String>) {
        todo!()
    }
}

/// One spelling for every address of a page: `/a/`, `/a.html` and `/a/index.html` are `/a`, and
/// the home page is `/`. `path` is decoded and lies below the site root.
pub fn page_key(path: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    let path = format!("/{}", path.trim_matches('/').nfc());
    let path = path.strip_suffix(".html").or(path.strip_suffix(".htm")).unwrap_or(&path);
    match path.strip_suffix("/index").unwrap_or(path) {
        "" => "/".to_owned(),
        key => key.to_owned(),
    }
}
