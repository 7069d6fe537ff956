//! Reads a generator's settings and data files, which may hide pages.

use std::path::Path;

use super::switches::HIDING_WORDS;
use super::visibility::{refuse_code, unclear_switches};
use crate::diagnostic::Severity;
use crate::fields::{Cursor, Document, Fields, read_start};
use crate::{Diagnostic, Result};

/// The fields of the settings in `file`. `for_pages` picks the maps in it that pages inherit.
///
/// A file that cannot be read may be no settings file at all, so it gives no fields. If it may be
/// meant to hide pages, it gives `None` and a warning.
pub(super) fn read(
    file: &Path,
    for_pages: fn(Cursor) -> Vec<Cursor>,
    faults: &mut Vec<Diagnostic>,
) -> Option<Fields> {
    fields_of(Document::read(file), file, for_pages, faults)
}

/// As [`read`], for a `document` that is only a part of `file`.
pub(super) fn fields_of(
    document: Result<Document>,
    file: &Path,
    for_pages: fn(Cursor) -> Vec<Cursor>,
    faults: &mut Vec<Diagnostic>,
) -> Option<Fields> {
    let is_harmless = |text: String| {
        let is_json_list =
            file.extension().is_some_and(|e| e == "json") && text.trim_start().starts_with('[');
        is_json_list || !may_hide_pages(&text)
    };
    if document.is_err() && read_start(file).is_ok_and(is_harmless) {
        return Some(Fields::default());
    }
    match document.and_then(|document| refuse_code(&document).map(|()| document)) {
        Ok(document) => {
            faults.extend(for_pages(document.root()).iter().flat_map(unclear_switches));
            Some(document.fields().clone())
        }
        Err(error) => {
            let warn = |fault: Diagnostic| fault.with_severity(Severity::Warning);
            faults.extend(error.diagnostics.into_iter().map(warn));
            None
        }
    }
}

pub(super) fn may_hide_pages(text: &str) -> bool {
    let text = text.to_lowercase();
    HIDING_WORDS.iter().any(|word| text.contains(word))
}
