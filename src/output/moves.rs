//! Renames that can be taken back.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::staging::cannot_write;
use crate::Result;

pub enum Move {
    /// From the staging folder to a free path in the site.
    In { staged: PathBuf, target: PathBuf },
    /// From the staging folder over a file or a stale folder of the site.
    Over { staged: PathBuf, target: PathBuf },
    /// From the site to a free path in the staging folder.
    Out { staged: PathBuf, target: PathBuf },
}

/// Makes all of `moves` in order, or none. They are not spread over threads, because Linux
/// renames between folders one at a time.
pub fn make(moves: &[Move]) -> Result<()> {
    for (done, next) in moves.iter().enumerate() {
        if let Err(cause) = next.make() {
            // Stopping at a move that cannot be undone keeps the record that knows its file.
            let _ = moves[..done].iter().rev().try_for_each(Move::undo);
            let (Move::In { target, .. } | Move::Over { target, .. } | Move::Out { target, .. }) =
                next;
            return Err(cannot_write(target, &cause).into());
        }
    }
    Ok(())
}

impl Move {
    fn make(&self) -> io::Result<()> {
        match self {
            Self::In { staged, target } => fs::rename(staged, target),
            Self::Over { staged, target } => {
                exchange(staged, target).or_else(|_| replace(staged, target))
            }
            Self::Out { staged, target } => fs::rename(target, staged),
        }
    }

    fn undo(&self) -> io::Result<()> {
        match self {
            Self::In { staged, target } => fs::rename(target, staged),
            Self::Over { staged, target } => exchange(staged, target),
            Self::Out { staged, target } => fs::rename(staged, target),
        }
    }
}

/// A rename puts a file over a file, but a folder has to make way first, or be made way for.
fn replace(staged: &Path, target: &Path) -> io::Result<()> {
    if staged.is_dir() || target.is_dir() {
        fs::rename(target, staged.with_extension("old"))?;
    }
    fs::rename(staged, target)
}

/// Swaps two files. Unlike a plain rename this keeps the old one, and ext4 does not flush the
/// new one to the disk first, which would more than double the time.
#[cfg(any(target_os = "linux", target_vendor = "apple"))]
fn exchange(a: &Path, b: &Path) -> io::Result<()> {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    Ok(renameat_with(CWD, a, CWD, b, RenameFlags::EXCHANGE)?)
}

#[cfg(not(any(target_os = "linux", target_vendor = "apple")))]
fn exchange(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
