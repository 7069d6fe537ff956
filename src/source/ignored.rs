//! `ignore_sources`: the files among the sources that are not pages.

use std::path::{Path, PathBuf};

use globset::GlobSet;

use super::Config;
use crate::declare::{glob, glob_set};
use crate::paths::{composed, path_below};
use crate::{Error, Result};

pub struct IgnoredSources {
    globs: Vec<GlobSet>,
    roots: Vec<PathBuf>,
}

impl IgnoredSources {
    /// A glob may start at any of `roots`, or name a file as messages do.
    pub fn new(config: &Config, roots: &[&Path]) -> Result<Self> {
        let globs = Error::collect(config.ignore_sources.iter().map(|pattern| {
            let text = composed(pattern.value.trim_start_matches("./").trim_matches('/'));
            glob_set(&[glob(&text, &pattern.place)?], &pattern.place)
        }))?;
        Ok(Self {
            globs,
            roots: roots.iter().chain([&Path::new(".")]).map(PathBuf::from).collect(),
        })
    }

    /// Whether a glob names this file or folder itself. Do not walk into a folder that is named.
    pub fn matches(&self, path: &Path) -> bool {
        let mut spellings = self.roots.iter().map(|root| composed(&path_below(root, path)));
        !self.globs.is_empty()
            && spellings.any(|path| self.globs.iter().any(|glob| glob.is_match(&path)))
    }
}
