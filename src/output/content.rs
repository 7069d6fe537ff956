//! Where a file's bytes come from.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

use crate::{Diagnostic, Result};

/// Replaces a byte range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub range: Range<usize>,
    pub text: Vec<u8>,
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
        let read = |file| fs::read(file).map_err(|cause| Diagnostic::io("read", file, &cause));
        match self {
            Self::Bytes(bytes) => Ok(Cow::Borrowed(bytes)),
            Self::CopyOf(file) => Ok(Cow::Owned(read(file)?)),
            Self::Edited { file, hash, edits } => {
                let original = read(file)?;
                if xxh3_64(&original) != *hash {
                    let message = format!("{} changed while toolmatter ran", file.display());
                    let help = "let whatever writes it finish, then run again";
                    return Err(Diagnostic::error(message).help(help).into());
                }
                Ok(Cow::Owned(Edit::apply(edits, &original)))
            }
        }
    }

    pub(super) fn hash(&self) -> Result<u64> {
        match self {
            Self::CopyOf(file) => {
                hash_file(file).map_err(|cause| Diagnostic::io("read", file, &cause).into())
            }
            _ => Ok(xxh3_64(&self.bytes()?)),
        }
    }
}

/// Reads piece by piece, since a static file may be a video.
pub(super) fn hash_file(file: &Path) -> io::Result<u64> {
    let mut file = File::open(file)?;
    let mut hasher = Xxh3Default::new();
    let mut piece = [0; 32 * 1024];
    loop {
        match file.read(&mut piece)? {
            0 => return Ok(hasher.digest()),
            length => hasher.update(&piece[..length]),
        }
    }
}
