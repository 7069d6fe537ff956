//! The record of what we wrote. It is deployed with the site, so it holds hashes, never paths.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use xxhash_rust::xxh3::xxh3_64;

use super::listing::{FileKind, Listing};
use super::refusal;
use crate::{Diagnostic, Result};

/// Generators drop `toolmatter/` and deploy steps drop dot-files, so either copy is enough. The
/// second is kept only while there are files outside `toolmatter/` to remember.
pub const COPIES: [&str; 2] = ["toolmatter/written.txt", ".toolmatter-written"];

const HEADER: &str = "Hashes of the files that toolmatter wrote. Format ";
const FORMAT: &str = "1";

/// What a file is for, which decides who may replace or remove it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    /// A script or an index file. It is ours even after a minifier has been over it.
    Runtime,
    /// Part of a site that we generated. Only another such site replaces it.
    Generated,
    /// Added to someone else's site, as `llms.txt` is.
    Added,
}

impl Purpose {
    const ALL: [Self; 3] = [Self::Runtime, Self::Generated, Self::Added];

    fn letter(self) -> &'static str {
        match self {
            Self::Runtime => "r",
            Self::Generated => "g",
            Self::Added => "a",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Receipt {
    path: u64,
    pub content: u64,
    pub role: Purpose,
}

impl Receipt {
    pub fn new(path: &str, content: u64, role: Purpose) -> Self {
        Self { path: xxh3_64(path.as_bytes()), content, role }
    }

    fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split(' ');
        let mut hash = || u64::from_str_radix(fields.next()?, 16).ok();
        let (path, content) = (hash()?, hash()?);
        let letter = fields.next()?;
        let role = Purpose::ALL.into_iter().find(|role| role.letter() == letter)?;
        Some(Self { path, content, role })
    }
}

/// Sorted entries. While a run replaces a file, its path has one for the old bytes and one for
/// the new, so that the next run knows it as ours wherever this one was killed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record(Vec<Receipt>);

impl FromIterator<Receipt> for Record {
    fn from_iter<I: IntoIterator<Item = Receipt>>(entries: I) -> Self {
        let mut entries: Vec<Receipt> = entries.into_iter().collect();
        entries.sort();
        entries.dedup();
        Self(entries)
    }
}

impl Record {
    pub fn entries(&self) -> impl Iterator<Item = Receipt> {
        self.0.iter().copied()
    }

    /// The entries for `path`.
    pub fn of(&self, path: &str) -> &[Receipt] {
        let path = xxh3_64(path.as_bytes());
        let rest = &self.0[self.0.partition_point(|entry| entry.path < path)..];
        &rest[..rest.iter().take_while(|entry| entry.path == path).count()]
    }

    /// The copies that this record needs.
    pub fn copies(&self) -> &'static [&'static str] {
        if self.entries().all(|entry| entry.role == Purpose::Runtime) {
            &COPIES[..1]
        } else {
            &COPIES
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut text = format!("{HEADER}{FORMAT}\n");
        for Receipt { path, content, role } in self.entries() {
            let _ = writeln!(text, "{path:016x} {content:016x} {}", role.letter());
        }
        text.into_bytes()
    }
}

/// The copies that a folder holds.
pub struct StoredRecord {
    /// All that any of them says.
    pub record: Record,
    copies: [Option<Vec<u8>>; 2],
}

impl StoredRecord {
    pub fn read(folder: &Path, listing: &Listing) -> Result<Self> {
        let mut copies = [None, None];
        let (mut entries, mut unknown) = (Vec::new(), Vec::new());
        for (copy, path) in copies.iter_mut().zip(COPIES) {
            if listing.kind(path) != Some(FileKind::File) {
                continue;
            }
            let file = folder.join(path);
            let bytes = fs::read(&file).map_err(|cause| Diagnostic::io("read", &file, &cause))?;
            let text = String::from_utf8_lossy(copy.insert(bytes));
            let mut lines = text.lines();
            match lines.next().map(|line| line.strip_prefix(HEADER)) {
                Some(Some(FORMAT)) => entries.extend(lines.filter_map(Receipt::parse)),
                Some(Some(format)) => return Err(refusal::other_format(&file, format).into()),
                Some(None) => unknown.push(path),
                None => {}
            }
        }
        // Beside a sound copy, an unreadable one is damage and is mended.
        if entries.is_empty() && !unknown.is_empty() {
            return Err(refusal::foreign(folder, &unknown).into());
        }
        Ok(Self { record: entries.into_iter().collect(), copies })
    }

    /// The bytes of the copy at `path`.
    pub fn bytes(&self, path: &str) -> Option<&[u8]> {
        COPIES.iter().zip(&self.copies).find(|(copy, _)| **copy == path)?.1.as_deref()
    }
}
