//! Reads the text of a file that an owner wrote.

use std::io::Read;
use std::path::Path;

use crate::diagnostic::Place;
use crate::{Diagnostic, Result, limits};

/// Reads one byte past `limit` at most, which is enough to tell that a file is over it.
pub fn read_at_most(file: &Path, limit: usize) -> Result<Vec<u8>> {
    let read = || {
        let (opened, most) = (std::fs::File::open(file)?, limit as u64 + 1);
        let mut bytes = Vec::with_capacity(opened.metadata()?.len().min(most) as usize);
        opened.take(most).read_to_end(&mut bytes).map(|_| bytes)
    };
    read().map_err(|cause| Diagnostic::io("read", file, &cause).into())
}

/// As much of a file's text as front matter could take up, and a little more.
pub fn read_start(file: &Path) -> Result<String> {
    Ok(decode(file, &read_at_most(file, 2 * limits::FRONT_MATTER_BYTES)?).0)
}

/// The text of a file, and a warning if some of its bytes are not text.
pub fn decode(file: &Path, bytes: &[u8]) -> (String, Option<Diagnostic>) {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let first_bad = malformed.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten();
    let warning = first_bad.map(|at| {
        Diagnostic::warning("this file is not UTF-8")
            .at(Place::span(file, text.as_ref().into(), at..at + 1))
            .help("save it again with the encoding UTF-8")
    });
    (text.into_owned(), warning)
}
