//! Whose the files in an output folder are, and where a run has room.

use std::path::Path;

use foldhash::HashSet;
use xxhash_rust::xxh3::xxh3_64;

use super::content::hash_file;
use super::listing::{FileKind, Listing};
use super::record::{COPIES, Purpose, Receipt, Record};
use crate::parallel;
use crate::paths::ancestors;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Author {
    Us,
    /// We wrote it, and someone has changed or replaced it since.
    Editor,
    Stranger,
}

impl Author {
    /// Who wrote `file`, which has these `entries`, and this `content` if it could be read.
    pub fn of(file: &Path, entries: &[Receipt], content: Option<u64>) -> Self {
        // A power cut leaves empty files, and replacing one loses nothing.
        let is_empty = content == Some(xxh3_64(b""));
        let is_ours =
            |e: &Receipt| is_empty || e.role == Purpose::Runtime || content == Some(e.content);
        let is_recorded =
            |text: &str| entries.iter().any(|e| e.content == xxh3_64(text.as_bytes()));
        // Git changes line ends when it clones, in either direction.
        let differs_in_line_ends = || {
            let text = std::fs::read_to_string(file).map(|text| text.replace("\r\n", "\n"));
            text.is_ok_and(|text| is_recorded(&text) || is_recorded(&text.replace('\n', "\r\n")))
        };
        match entries {
            [] => Self::Stranger,
            _ if entries.iter().any(is_ours) || differs_in_line_ends() => Self::Us,
            _ => Self::Editor,
        }
    }
}

/// Where a file can go.
#[derive(Clone, Copy)]
pub enum Spot<'a> {
    /// Over a plain file.
    File,
    /// The path is free from its outermost part `from` on, once `obstacle` is removed.
    Free { from: &'a str, obstacle: Option<&'a str> },
    /// Something is in the way that is not ours to remove.
    Blocked { by: &'a str },
}

impl<'a> Spot<'a> {
    pub fn blocker(self) -> Option<&'a str> {
        if let Self::Blocked { by } = self { Some(by) } else { None }
    }
}

/// The files of earlier runs that this run does not bring again.
#[derive(Default)]
pub struct Leftovers<'a> {
    /// Ours and unchanged, so they go.
    pub stale: HashSet<&'a str>,
    /// Changed by someone else, so they stay.
    pub edited: Vec<&'a str>,
}

impl<'a> Leftovers<'a> {
    /// Judges each file that `is_left` picks by its path and its role in the record.
    pub fn find(
        folder: &Path,
        listing: &'a Listing,
        record: &Record,
        is_left: impl Fn(&str, Purpose) -> bool,
    ) -> Self {
        let candidates: Vec<(&str, &[Receipt])> = listing
            .entries()
            .filter(|(_, kind)| *kind == FileKind::File)
            .map(|(path, _)| (path, record.of(path)))
            .filter(|(path, entries)| entries.iter().any(|entry| is_left(path, entry.role)))
            .collect();
        let judge = |(path, entries): (&'a str, &[Receipt])| {
            let is_runtime = entries.iter().any(|entry| entry.role == Purpose::Runtime);
            let content = if is_runtime { None } else { hash_file(&folder.join(path)).ok() };
            (path, Author::of(&folder.join(path), entries, content))
        };
        let mut leftovers = Self::default();
        for (path, author) in parallel::map(candidates, judge) {
            if author == Author::Us {
                leftovers.stale.insert(path);
            } else {
                leftovers.edited.push(path);
            }
        }
        leftovers.edited.sort_unstable();
        leftovers
    }
}

pub struct Survey<'a> {
    pub folder: &'a Path,
    pub listing: &'a Listing,
    /// Stale files, and the folders that hold nothing else and are not needed.
    removable: HashSet<&'a str>,
}

impl<'a> Survey<'a> {
    pub fn new(
        folder: &'a Path,
        listing: &'a Listing,
        stale: &HashSet<&'a str>,
        needed_folders: &HashSet<&str>,
    ) -> Self {
        let mut removable = stale.clone();
        removable.extend(stale.iter().flat_map(|path| ancestors(path)));
        if !stale.is_empty() {
            let staying = listing.entries().filter(|(path, _)| !removable.contains(path));
            let occupied: HashSet<&str> = staying.flat_map(|(path, _)| ancestors(path)).collect();
            removable.retain(|path| {
                stale.contains(path) || !(occupied.contains(path) || needed_folders.contains(path))
            });
        }
        Self { folder, listing, removable }
    }

    pub fn spot(&self, path: &'a str) -> Spot<'a> {
        if self.listing.kind(path) == Some(FileKind::File) {
            return Spot::File;
        }
        let is_missing = |folder: &&str| self.listing.kind(folder) != Some(FileKind::Folder);
        let from = ancestors(path).find(is_missing).unwrap_or(path);
        match self.listing.occupant(self.folder, from) {
            Some(by) if !self.removable.contains(by) => Spot::Blocked { by },
            obstacle => Spot::Free { from, obstacle },
        }
    }

    /// What is to be removed, without what lies inside it.
    pub fn removals(&self) -> impl Iterator<Item = &'a str> {
        let is_inside =
            |path| ancestors(path).next_back().is_some_and(|p| self.removable.contains(p));
        self.removable.iter().copied().filter(move |path| !is_inside(*path))
    }
}

/// The folders that `paths` and the record lie in.
pub fn needed_folders<'a>(paths: impl Iterator<Item = &'a str>) -> HashSet<&'a str> {
    paths.chain(COPIES).flat_map(ancestors).collect()
}
