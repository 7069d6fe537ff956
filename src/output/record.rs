//! The record of what we wrote. It is deployed with the site, so it holds hashes, never paths.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use foldhash::HashSet;
use xxhash_rust::xxh3::xxh3_64;

use super::refusal;
use crate::address::decode;
use crate::paths::ancestors;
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
    /// Made from the pages, as `llms.txt` is. Any run that does not bring it again removes it.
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

    pub fn has(&self, path: &str, role: Purpose) -> bool {
        self.of(path).iter().any(|entry| entry.role == role)
    }

    /// The recorded files that `text` links to, below whatever base URL.
    pub fn files_named_in(&self, text: &str) -> impl Iterator<Item = String> {
        let links = text.split(['"', '\'', '(', ')', '<', '>', '#', ' ', '\n']);
        links.filter(|link| link.contains('/') || link.ends_with(".md")).filter_map(|link| {
            let index = if link.ends_with('/') { "index.html" } else { "" };
            let link = format!("/{}{index}", decode(link));
            let mut endings = link.match_indices('/').map(|(at, _)| &link[at + 1..]);
            endings.find(|path| !self.of(path).is_empty()).map(str::to_owned)
        })
    }

    /// The first release recorded `llms.txt` and the Markdown copies of a site that it built like
    /// the site's own files. Its `llms.txt` is known by its shape, and names the copies.
    fn with_added_files_told_apart(self, folder: &Path) -> Self {
        const OVERVIEW: &str = "llms.txt";
        let is_old = self.has(OVERVIEW, Purpose::Generated)
            && self.entries().all(|entry| entry.role != Purpose::Added);
        let text = is_old.then(|| fs::read_to_string(folder.join(OVERVIEW)).ok()).flatten();
        let text = text.unwrap_or_default();
        let copies: Vec<String> =
            self.files_named_in(&text).filter(|it| it.ends_with(".md")).collect();
        let is_frame = |line: &&str| line.is_empty() || line.starts_with(['#', '>']);
        if copies.is_empty() || text.lines().filter(|line| !is_frame(line)).count() != copies.len()
        {
            return self;
        }
        let paths = copies.iter().map(String::as_str).chain([OVERVIEW]);
        let added: HashSet<u64> = paths.map(|path| xxh3_64(path.as_bytes())).collect();
        let role = |it: Receipt| if added.contains(&it.path) { Purpose::Added } else { it.role };
        self.entries().map(|entry| Receipt { role: role(entry), ..entry }).collect()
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
    pub fn read(folder: &Path) -> Result<Self> {
        let mut copies = [None, None];
        let (mut entries, mut unknown) = (Vec::new(), Vec::new());
        for (copy, path) in copies.iter_mut().zip(COPIES) {
            let file = folder.join(path);
            let is_link = |path: &str| folder.join(path).is_symlink();
            if !file.is_file() || ancestors(path).chain([path]).any(is_link) {
                continue;
            }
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
        Ok(Self { record: Record::from_iter(entries).with_added_files_told_apart(folder), copies })
    }

    /// The bytes of the copy at `path`.
    pub fn bytes(&self, path: &str) -> Option<&[u8]> {
        COPIES.iter().zip(&self.copies).find(|(copy, _)| **copy == path)?.1.as_deref()
    }
}
