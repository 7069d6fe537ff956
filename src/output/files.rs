//! The files of one run, before any is written.

use std::collections::BTreeMap;
use std::path::Path;

use super::{Content, Folder, moves, paths, write};
use crate::{Diagnostic, Result};

/// Our right to a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// The file is ours. Anyone else's file at that path stops the run.
    Ours,
    /// The file is ours unless the owner has one there, which then stays.
    UnlessTaken,
    /// The owner's page, changed in place and never deleted.
    OwnersPage,
}

/// What writing did.
#[derive(Clone, Debug, Default)]
pub struct Written {
    pub changed: usize,
    pub unchanged: usize,
    pub removed: usize,
    pub diagnostics: Vec<Diagnostic>,
}

/// Files by their path below the output folder, with `/` between folders.
#[derive(Clone, Debug, Default)]
pub struct Files {
    pub(super) entries: BTreeMap<String, (Content, Claim)>,
}

impl Files {
    pub fn insert(&mut self, path: impl Into<String>, content: Content, claim: Claim) {
        self.entries.insert(path.into(), (content, claim));
    }

    pub fn get(&self, path: &str) -> Option<&Content> {
        self.entries.get(path).map(|(content, _)| content)
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.entries.keys().map(String::as_str)
    }

    /// Refuses paths that no folder could hold. Writing does this too.
    pub fn check_paths(&self) -> Result<()> {
        paths::check(self)
    }

    /// Makes `folder` hold these files, and removes those of an earlier run. If it fails, the
    /// folder holds what it held before.
    ///
    /// Files that only add tools to a site, as `inject` makes them, leave the rest of a site that
    /// `build` wrote there in place.
    pub fn write_to(&self, folder: &Path) -> Result<Written> {
        self.check_paths()?;
        std::fs::create_dir_all(folder)
            .map_err(|cause| Diagnostic::io("create", folder, &cause))?;
        let folder = Folder::lock(folder);
        write::write(self, folder.path(), Some(&moves::make))
    }

    /// As [`Self::write_to`], for a caller that locked the folder before reading its pages.
    pub fn write_to_locked(&self, folder: &Folder) -> Result<Written> {
        self.check_paths()?;
        write::write(self, folder.path(), Some(&moves::make))
    }

    /// The refusal or the warnings that [`Self::write_to`] would give. Writes nothing.
    pub fn rehearse(&self, folder: &Path) -> Result<Vec<Diagnostic>> {
        self.check_paths()?;
        if !folder.exists() {
            return Ok(Vec::new());
        }
        Ok(write::write(self, folder, None)?.diagnostics)
    }
}
