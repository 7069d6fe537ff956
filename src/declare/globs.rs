//! Globs over URL paths.

use globset::{Glob, GlobBuilder, GlobSet};

use crate::address::typed_page_key;
use crate::diagnostic::Place;
use crate::fields::{Cursor, Faults, Located};
use crate::{Diagnostic, Result};

/// The value of `pages` or `offer_on`.
#[derive(Clone, Debug)]
pub struct Globs {
    /// As written.
    pub patterns: Vec<String>,
    pub place: Place,
    including: Patterns,
    excluding: Patterns,
}

#[derive(Clone, Debug)]
struct Patterns {
    globs: Vec<Glob>,
    set: GlobSet,
}

impl Globs {
    /// Compiles `patterns`, which stand together at `place`.
    pub fn new(patterns: &[Located<String>], place: Place) -> Result<Self> {
        let (excluding, including): (Vec<_>, Vec<_>) =
            patterns.iter().partition(|pattern| pattern.value.starts_with('!'));
        Ok(Self {
            patterns: patterns.iter().map(|pattern| pattern.value.clone()).collect(),
            including: Patterns::new(&including, &place)?,
            excluding: Patterns::new(&excluding, &place)?,
            place,
        })
    }

    /// Whether the page with this page key is selected.
    pub fn matches(&self, key: &str) -> bool {
        (self.including.globs.is_empty() || self.including.set.is_match(key))
            && !self.excluding.set.is_match(key)
    }

    /// The including patterns that match none of `keys`.
    pub fn unused(&self, keys: &[String]) -> impl Iterator<Item = &str> {
        let used: Vec<usize> =
            keys.iter().flat_map(|key| self.including.set.matches(key)).collect();
        let including = self.patterns.iter().filter(|pattern| !pattern.starts_with('!'));
        including.enumerate().filter(move |(at, _)| !used.contains(at)).map(|(_, it)| it.as_str())
    }

    /// The including and the excluding patterns as JavaScript regular expressions, to be tested
    /// against a page key with one character for each of its UTF-8 bytes.
    /// An empty first list includes every page.
    pub fn to_regexes(&self) -> (Vec<String>, Vec<String>) {
        let regex = |glob: &Glob| glob.regex().trim_start_matches("(?-u)").to_owned();
        let regexes = |patterns: &Patterns| patterns.globs.iter().map(regex).collect();
        (regexes(&self.including), regexes(&self.excluding))
    }
}

impl Patterns {
    fn new(patterns: &[&Located<String>], place: &Place) -> Result<Self> {
        let globs = crate::Error::collect(patterns.iter().map(|pattern| {
            let path = pattern.value.trim_start_matches('!').trim_start();
            if path.contains("://") {
                return Err(Diagnostic::error("a glob names paths, not whole URLs")
                    .at(pattern.place.clone())
                    .help("write the path below the site root, as in `/projects/**`")
                    .into());
            }
            glob(&typed_page_key(path), &pattern.place)
        }))?;
        Ok(Self { set: glob_set(&globs, place)?, globs })
    }
}

/// The globs under `key` in the map `entry`.
pub(crate) fn globs_under(entry: &Cursor, key: &str, faults: &mut Faults) -> Option<Globs> {
    let node = entry.get(key)?;
    // Taking an empty list for the whole site would show more than was meant.
    if node.value.is_blank() || node.value.items().is_empty() {
        let help = "name some pages, as in `/projects/**`, or remove the key";
        faults.push(node.error(format!("`{key}` is empty")).help(help));
        return None;
    }
    let patterns = faults.each(entry, key, Cursor::located);
    faults.absorb(Globs::new(&patterns, node.place()))
}

/// A glob in which `*` stays within one folder.
pub(crate) fn glob(pattern: &str, place: &Place) -> Result<Glob> {
    // globset recurses into nested braces.
    const MOST_BRACES: usize = 64;
    if pattern.matches('{').count() > MOST_BRACES {
        return Err(invalid(format_args!("it has over {MOST_BRACES} braces"), place));
    }
    let glob = GlobBuilder::new(pattern).literal_separator(true).backslash_escape(true).build();
    glob.map_err(|cause| invalid(cause.kind(), place))
}

pub(crate) fn glob_set(globs: &[Glob], place: &Place) -> Result<GlobSet> {
    GlobSet::new(globs).map_err(|cause| invalid(cause.kind(), place))
}

fn invalid(cause: impl std::fmt::Display, place: &Place) -> crate::Error {
    Diagnostic::error(format!("this is not a valid glob: {cause}"))
        .at(place.clone())
        .help("`*` stands for a part of one name and `**` for any depth, as in `/projects/**`")
        .into()
}
