//! One run at a time in an output folder.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

/// Holds files on their way in or out. Only a running or a killed run has it; its pages are no
/// part of the site.
pub const STAGING: &str = ".toolmatter-staging";

/// An output folder that no other run writes to while this value lives. The system drops the
/// lock with the process, so a killed run leaves none behind.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    _lock: Option<File>,
}

impl Folder {
    /// Waits for other runs on `path` to end. A folder that cannot be opened fails later, with a
    /// better message, and one on a file system without locks is written all the same.
    pub fn lock(path: &Path) -> Self {
        let lock = lock_file(path).ok().filter(|file| file.lock().is_ok());
        Self { path: path.to_owned(), _lock: lock }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

#[cfg(unix)]
fn lock_file(folder: &Path) -> io::Result<File> {
    // The dot makes this fail for anything but a folder, where opening a pipe would hang.
    File::open(folder.join("."))
}

/// Here a folder cannot be locked, and a file inside it would be deployed.
#[cfg(not(unix))]
fn lock_file(folder: &Path) -> io::Result<File> {
    let name = xxhash_rust::xxh3::xxh3_64(folder.canonicalize()?.as_os_str().as_encoded_bytes());
    File::create(std::env::temp_dir().join(format!("toolmatter-{name:016x}.lock")))
}
