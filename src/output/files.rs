//! The files of one run, before any is written.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::{Diagnostic, Result};

/// Replaces a byte range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub range: Range<usize>,
    pub text: Vec<u8>,
}

#[derive(Clone, Debug)]
pub enum Content {
    Bytes(Vec<u8>),
    /// The bytes of another file, read only when they are needed.
    CopyOf(PathBuf),
    /// A file with `edits` applied, which are in order and do not overlap. `hash` is the XXH3 of
    /// the bytes they were made for, so that a file changed since is never cut in the wrong place.
    Edited {
        file: PathBuf,
        hash: u64,
        edits: Vec<Edit>,
    },
}

impl Content {
    pub fn bytes(&self) -> Result<Cow<'_, [u8]>> {
        let read = |file| std::fs::read(file).map_err(|cause| Diagnostic::io("read", file, &cause));
        Ok(match self {
            Self::Bytes(bytes) => Cow::Borrowed(bytes),
            Self::CopyOf(file) => Cow::Owned(read(file)?),
            Self::Edited { file, edits, .. } => Cow::Owned(Edit::apply(edits, &read(file)?)),
        })
    }
}

impl Edit {
    pub fn apply(edits: &[Self], original: &[u8]) -> Vec<u8> {
        let added: usize = edits.iter().map(|edit| edit.text.len()).sum();
        let mut bytes = Vec::with_capacity(original.len() + added);
        let mut kept_from = 0;
        for edit in edits {
            bytes.extend_from_slice(&original[kept_from..edit.range.start]);
            bytes.extend_from_slice(&edit.text);
            kept_from = edit.range.end;
        }
        bytes.extend_from_slice(&original[kept_from..]);
        bytes
    }
}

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
    entries: BTreeMap<String, (Content, Claim)>,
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

    /// Makes `folder` hold these files, and removes those of an earlier run.
    pub fn write_to(&self, folder: &Path) -> Result<Written> {
        todo!("{folder:?}")
    }
}
