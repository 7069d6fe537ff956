//! What a run can learn of the one before it, before it decides what to write.

use std::path::{Path, PathBuf};

use super::content::hash_file;
use super::folder::STAGING;
use super::record::{COPIES, Purpose, Record, StoredRecord};
use super::survey::Author;

pub struct EarlierRun {
    folder: PathBuf,
    record: Record,
}

impl EarlierRun {
    /// A record that cannot be read tells nothing here. Writing reports it.
    pub fn in_folder(folder: &Path) -> Self {
        let record = StoredRecord::read(folder).map_or_default(|stored| stored.record);
        Self { folder: folder.to_owned(), record }
    }

    /// Whether it generated the whole site, and made files such as `llms.txt` from its pages.
    pub fn was_discoverable_build(&self) -> bool {
        let has = |role| self.record.entries().any(|entry| entry.role == role);
        has(Purpose::Generated) && has(Purpose::Added)
    }

    /// Whether it made the file at `path` from the site's pages, whoever has changed it since.
    pub fn derived(&self, path: &str) -> bool {
        self.record.has(path, Purpose::Added)
    }

    /// Whether the file at `path` is its own, rather than the site's.
    pub fn owns(&self, path: &str) -> bool {
        let file = self.folder.join(path);
        let is_unchanged =
            || Author::of(&file, self.record.of(path), hash_file(&file).ok()) == Author::Us;
        COPIES.contains(&path)
            || path.starts_with(STAGING)
            || self.record.has(path, Purpose::Runtime)
            || (self.derived(path) && is_unchanged())
    }
}
