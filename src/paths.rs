//! Paths of files, with `/` between folders on every system.

use std::path::{Component, Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

/// macOS saves `é` as two characters, and people type it as one.
pub fn composed(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { text.nfc().collect() }
}

/// The folder and the last part of `path`.
pub fn split_name(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// `path` without its extension.
pub fn stem(path: &str) -> &str {
    path.rsplit_once('.').map_or(path, |(stem, _)| stem)
}

pub fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.to_owned() } else { format!("{folder}/{name}") }
}

/// The folders that hold `path`, from the nearest to the root, which is the empty string.
pub fn folders_of(path: &str) -> impl Iterator<Item = &str> {
    let parent = |path| Some(path).filter(|path: &&str| !path.is_empty()).map(|p| split_name(p).0);
    std::iter::successors(parent(path), move |folder| parent(folder))
}

/// `path` as seen from `folder`, without `.`, `..` or outer slashes; `None` if it leaves the root.
pub fn resolve(folder: &str, path: &str) -> Option<String> {
    let start = if path.starts_with('/') { "" } else { folder };
    let mut parts = Vec::new();
    for part in start.split('/').chain(path.split('/')) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

pub fn is_html(path: &str) -> bool {
    has_extension(path, &["html", "htm"])
}

pub fn has_extension(path: &str, extensions: &[&str]) -> bool {
    path.rsplit_once('.')
        .is_some_and(|(_, own)| extensions.iter().any(|known| known.eq_ignore_ascii_case(own)))
}

/// The folders that lead to `path`, outermost first.
pub fn ancestors(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    path.match_indices('/').map(|(slash, _)| &path[..slash])
}

/// What the usual file systems of macOS and Windows take `path` for.
pub fn folded(path: &str) -> String {
    if path.is_ascii() { path.to_ascii_lowercase() } else { path.to_lowercase().nfc().collect() }
}

/// The rest of `path` after `root`, with `/` between folders.
pub fn path_below(root: &Path, path: &Path) -> String {
    let parts = path.trim_prefix(root).iter().map(|part| part.to_string_lossy());
    parts.collect::<Vec<_>>().join("/")
}

/// `path` with links resolved as far as it exists.
pub fn real_path(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path).as_deref().unwrap_or(path).components() {
        match part {
            Component::ParentDir => drop(real.pop()),
            _ => real.push(part),
        }
        real = real.canonicalize().unwrap_or(real);
    }
    real
}
