//! Where a page or file lies in the built site.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use unicode_normalization::UnicodeNormalization;

pub use crate::address::has_extension;

const ENCODED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.').remove(b'~').remove(b'@');

/// A decoded path below the site root, without a leading slash: `blog/kiln/` or `404.html`.
/// The default is the home page.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address(String);

/// Why written text is no address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    LeavesSite,
    /// It holds a wildcard or another generator's placeholder.
    Pattern,
    NotAPath,
}

impl Address {
    /// The file at `path`.
    pub fn of_file(path: &str) -> Self {
        Self(composed(path))
    }

    /// The page served for `folder`.
    pub fn of_folder(folder: &str) -> Self {
        if folder.is_empty() { Self::default() } else { Self(composed(folder) + "/") }
    }

    /// A page's address as an owner writes it, relative to `folder` unless it starts with a slash.
    pub fn parse(written: &str, folder: &str) -> Result<Self, Unusable> {
        let written = written.trim();
        if written.contains("://") || written.contains(['?', '#']) {
            return Err(Unusable::NotAPath);
        }
        let decoded = decode(written).replace('\\', "/");
        if decoded.contains(char::is_control) {
            return Err(Unusable::NotAPath);
        }
        if decoded.split('/').any(|part| part.ends_with(':')) {
            return Err(Unusable::LeavesSite);
        }
        let path = resolve(folder, &decoded).ok_or(Unusable::LeavesSite)?;
        if decoded.contains(['*', '{']) || decoded.split('/').any(|part| part.starts_with(':')) {
            return Err(Unusable::Pattern);
        }
        Ok(match split_name(&path) {
            (folder, "index.html") => Self::of_folder(folder),
            _ if is_html(&path) && !decoded.ends_with('/') => Self::of_file(&path),
            _ => Self::of_folder(&path),
        })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_home(&self) -> bool {
        self.0.is_empty()
    }

    /// The folder against which a browser resolves relative links.
    pub fn folder(&self) -> &str {
        split_name(&self.0).0
    }

    /// Its path below the output folder.
    pub fn file(&self) -> String {
        let is_folder = self.is_home() || self.0.ends_with('/');
        if is_folder { format!("{}index.html", self.0) } else { self.0.clone() }
    }

    /// Its URL below `root`, which ends with a slash.
    pub fn url(&self, root: &str) -> String {
        let mut url = root.to_owned();
        url.extend(utf8_percent_encode(&self.0, ENCODED));
        url
    }

    /// The address of its listing's page `number`, counted from one.
    pub fn numbered(&self, number: usize) -> Self {
        if number == 1 {
            return self.clone();
        }
        let folder = self.0.strip_suffix(".html").unwrap_or(self.0.trim_end_matches('/'));
        Self::of_folder(&join(folder, &format!("page/{number}")))
    }
}

/// macOS saves `é` as two characters, and people type it as one.
pub fn composed(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { text.nfc().collect() }
}

pub fn decode(text: &str) -> String {
    composed(&crate::address::decode(text))
}

/// The folder and the last part of `path`.
pub fn split_name(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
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

pub fn is_markdown(path: &str) -> bool {
    has_extension(path, &["md", "markdown"])
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_written_address_is_a_folder_unless_it_names_an_html_file() {
        let file = |written| Address::parse(written, "blog").map(|address| address.file());
        assert_eq!(file("v1.2").unwrap(), "blog/v1.2/index.html");
        assert_eq!(file("/old.html").unwrap(), "old.html");
        assert_eq!(file("../caf%C3%A9/index.html").unwrap(), "café/index.html");
        assert_eq!(file("/%2e%2e/x"), Err(Unusable::LeavesSite));
        assert_eq!(file("..\\..\\x"), Err(Unusable::LeavesSite));
        assert_eq!(file("/:year/:title/"), Err(Unusable::Pattern));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn no_written_address_leaves_the_output(written in r"(\.\.|\.|/|\\|%2e|%2f|%5c|a|C:| ){0,8}") {
            if let Ok(address) = Address::parse(&written, "blog") {
                let file = address.file();
                prop_assert!(file.split(['/', '\\']).all(|part| !["", ".", "..", "C:"].contains(&part)));
            }
        }
    }
}
