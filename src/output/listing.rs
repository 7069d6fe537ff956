//! What an output folder holds. Links are listed and never followed.

use std::fs;
use std::io;
use std::path::Path;
use std::sync::OnceLock;

use foldhash::HashMap;

use super::folder::STAGING;
use crate::paths::folded;
use crate::{Diagnostic, Error, Result, parallel};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    File,
    /// A folder whose contents are listed too.
    Folder,
    Link,
    /// Nothing that we could have written: a device, a name that is not Unicode, a folder that
    /// we did not look into.
    Other,
}

pub struct Listing {
    kinds: HashMap<String, FileKind>,
    by_folded_path: OnceLock<HashMap<String, String>>,
}

impl Listing {
    /// Stale files may be anywhere, since the record names none. Only a folder that `is_needed`
    /// has to be readable.
    pub fn of(folder: &Path, is_needed: impl Fn(&str) -> bool + Sync) -> Result<Self> {
        let mut kinds = HashMap::default();
        let mut level = children(folder, "").map_err(|cause| unreadable(folder, &cause))?;
        level.retain(|(path, _)| path != STAGING);
        while !level.is_empty() {
            let descend = |(path, kind): &mut (String, FileKind)| {
                if *kind != FileKind::Folder {
                    return Ok(Vec::new());
                }
                let is_needed = is_needed(path);
                let inside = (is_needed || path != ".git").then(|| children(folder, path));
                match inside {
                    Some(Ok(inside)) => return Ok(inside),
                    Some(Err(cause)) if is_needed => {
                        return Err(unreadable(&folder.join(path), &cause));
                    }
                    _ => *kind = FileKind::Other,
                }
                Ok(Vec::new())
            };
            let next = parallel::map(&mut level, descend);
            kinds.extend(level);
            level = Error::collect(next)?.into_iter().flatten().collect();
        }
        Ok(Self { kinds, by_folded_path: OnceLock::new() })
    }

    pub fn kind(&self, path: &str) -> Option<FileKind> {
        self.kinds.get(path).copied()
    }

    /// Every entry, in no fixed order.
    pub fn entries(&self) -> impl Iterator<Item = (&str, FileKind)> {
        self.kinds.iter().map(|(path, kind)| (&**path, *kind))
    }

    /// The entry that opening `path` would reach: on a file system that ignores letter case, it
    /// may have another spelling.
    pub fn occupant(&self, folder: &Path, path: &str) -> Option<&str> {
        if let Some((listed, _)) = self.kinds.get_key_value(path) {
            return Some(listed);
        }
        let spellings = self
            .by_folded_path
            .get_or_init(|| self.kinds.keys().map(|path| (folded(path), path.clone())).collect());
        let twin = spellings.get(&folded(path))?;
        folder.join(path).symlink_metadata().is_ok().then_some(twin)
    }
}

fn children(folder: &Path, path: &str) -> io::Result<Vec<(String, FileKind)>> {
    let slash = if path.is_empty() { "" } else { "/" };
    let child = |entry: io::Result<fs::DirEntry>| {
        let entry = entry?;
        let name = entry.file_name();
        let kind = match entry.file_type()? {
            _ if name.to_str().is_none() => FileKind::Other,
            kind if kind.is_file() => FileKind::File,
            kind if kind.is_dir() => FileKind::Folder,
            kind if kind.is_symlink() => FileKind::Link,
            _ => FileKind::Other,
        };
        Ok(([path, slash, &name.to_string_lossy()].concat(), kind))
    };
    fs::read_dir(folder.join(path))?.map(child).collect()
}

fn unreadable(folder: &Path, cause: &io::Error) -> Error {
    Diagnostic::io("read", folder, cause).into()
}
