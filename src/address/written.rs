//! Addresses as owners write them in front matter, and the files that they stand for.

use super::{decode, encode};
use crate::paths::{composed, is_html, join, resolve, split_name};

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

impl Unusable {
    /// Completes "the permalink …".
    pub fn reason(self) -> &'static str {
        match self {
            Self::LeavesSite => "leaves the output folder",
            Self::Pattern => "has a wildcard or a placeholder",
            Self::NotAPath => "is not a path",
        }
    }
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
        let decoded = composed(&decode(written)).replace('\\', "/");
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
        format!("{root}{}", encode(&self.0))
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
