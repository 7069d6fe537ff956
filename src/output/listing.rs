//! What an output folder holds. Links are listed and never followed.

use std::fs;
use std::io;
use std::path::Path;
use std::sync::OnceLock;

use foldhash::HashMap;
use rayon::prelude::*;

use super::paths::{STAGING, folded};
use crate::{Diagnostic, Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    File,
    /// A folder whose contents are listed too.
    Folder,
    Link,
    /// Nothing that we could have written: a device, a name that is not Unicode, a folder that
    /// we did not look into.
    Other,
}

pub struct Listing {
    kinds: HashMap<String, Kind>,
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
            let descend = |(path, kind): &mut (String, Kind)| {
                if *kind != Kind::Folder {
                    return Ok(Vec::new());
                }
                let is_needed = is_needed(path);
                let inside = (is_needed || path != ".git").then(|| children(folder, path));
                match inside {
                    Some(Ok(inside)) => return Ok(inside),
                    Some(Err(cause)) if is_needed => {
                        return Err(unreadable(&folder.join(path), &cause));
                    }
                    _ => *kind = Kind::Other,
                }
                Ok(Vec::new())
            };
            let next: Vec<_> = level.par_iter_mut().map(descend).collect();
            kinds.extend(level);
            level = Error::collect(next)?.into_iter().flatten().collect();
        }
        Ok(Self { kinds, by_folded_path: OnceLock::new() })
    }

    pub fn kind(&self, path: &str) -> Option<Kind> {
        self.kinds.get(path).copied()
    }

    /// Every entry, in no fixed order.
    pub fn entries(&self) -> impl Iterator<Item = (&str, Kind)> {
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

fn children(folder: &Path, path: &str) -> io::Result<Vec<(String, Kind)>> {
    let slash = if path.is_empty() { "" } else { "/" };
    let child = |entry: io::Result<fs::DirEntry>| {
        let entry = entry?;
        let name = entry.file_name();
        let kind = match entry.file_type()? {
            _ if name.to_str().is_none() => Kind::Other,
            kind if kind.is_file() => Kind::File,
            kind if kind.is_dir() => Kind::Folder,
            kind if kind.is_symlink() => Kind::Link,
            _ => Kind::Other,
        };
        Ok(([path, slash, &name.to_string_lossy()].concat(), kind))
    };
    fs::read_dir(folder.join(path))?.map(child).collect()
}

fn unreadable(folder: &Path, cause: &io::Error) -> Error {
    Diagnostic::io("read", folder, cause).into()
}
