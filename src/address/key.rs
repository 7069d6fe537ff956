//! The page key: one spelling for every address of a page.

use super::decode;
use crate::paths::composed;

/// The [`page_key`] of a path that may have been copied from an address bar.
pub fn typed_page_key(path: &str) -> String {
    let path = path.trim_prefix("./");
    page_key(&decode(path))
}

/// One spelling for every address of a page: `/a/`, `/a.html` and `/a/index.html` are `/a`, and
/// the home page is `/`. `path` is decoded and lies below the site root.
pub fn page_key(path: &str) -> String {
    let mut key = ["/", &composed(path.trim_matches('/'))].concat();
    let bare = key.strip_suffix(".html").or(key.strip_suffix(".htm")).unwrap_or(&key);
    key.truncate(bare.trim_suffix("/index").len().max(1));
    key
}

/// `/a/b`, `/b` and `/`: what a page key may be once an unknown base path is taken off it.
pub fn without_base(key: &str) -> impl Iterator<Item = &str> {
    key.match_indices('/').map(|(start, _)| &key[start..]).chain(["/"])
}
