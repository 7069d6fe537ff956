//! The files of one run, before any is written.

use std::collections::{BTreeMap, BTreeSet};

use super::Content;

/// What a file is to us. Files are delivered in this order, so that none comes before one that
/// it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// A script or an index file that the head names.
    Runtime,
    /// The head of the index.
    Head,
    /// A script that pages load.
    EntryScript,
    /// A file of a site that we generate. Anyone else's file at that path stops the run.
    Ours,
    /// The file is ours unless the owner has one there, which then stays.
    UnlessTaken,
    /// A page of a site that we generate.
    OurPage,
    /// The owner's page, changed in place and never deleted.
    OwnersPage,
}

impl Claim {
    /// Whether the file belongs to the tools. It stays ours whoever changes it.
    pub(super) fn is_tools(self) -> bool {
        self <= Self::EntryScript
    }

    /// Whether the file belongs to a site that we generate.
    pub(super) fn is_generated(self) -> bool {
        matches!(self, Self::Ours | Self::OurPage)
    }
}

/// Files by their path below the output folder, with `/` between folders.
#[derive(Clone, Debug, Default)]
pub struct Files {
    pub(super) entries: BTreeMap<String, (Content, Claim)>,
    withdrawn: BTreeSet<String>,
}

impl Files {
    pub fn insert(&mut self, path: impl Into<String>, content: Content, claim: Claim) {
        self.entries.insert(path.into(), (content, claim));
    }

    pub fn get(&self, path: &str) -> Option<&Content> {
        self.entries.get(path).map(|(content, _)| content)
    }

    pub(crate) fn claim(&self, path: &str) -> Option<Claim> {
        self.entries.get(path).map(|(_, claim)| *claim)
    }

    /// Makes the owner's pages ours, for writing to a folder that does not hold them.
    pub(crate) fn claim_pages(&mut self) {
        let claims = self.entries.values_mut().map(|(_, claim)| claim);
        claims
            .filter(|claim| **claim == Claim::OwnersPage)
            .for_each(|claim| *claim = Claim::OurPage);
    }

    /// Says that the text which the file at `path` once had must no longer be published.
    pub(crate) fn withdraw(&mut self, path: &str) {
        self.withdrawn.insert(path.to_owned());
    }

    pub(super) fn is_withdrawn(&self, path: &str) -> bool {
        self.withdrawn.contains(path)
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.entries.keys().map(String::as_str)
    }
}
