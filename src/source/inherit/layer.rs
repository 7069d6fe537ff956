//! What every way of inheriting is made of.

use std::path::Path;

use crate::Diagnostic;
use crate::diagnostic::Severity;
use crate::fields::{Document, Fields, read_start};
use crate::source::visibility::refuse_code;
use crate::source::{PageMeta, TagStyle, Withheld};

/// Text that cannot be read may be meant to hide pages if it has one of these.
pub const HIDING_WORDS: [&str; 3] = ["draft", "publish", "search"];

/// A source that may inherit fields.
pub struct Heir<'a> {
    /// Below the project's root, with `/` between folders.
    pub path: &'a str,
    pub meta: &'a mut PageMeta,
}

#[derive(Debug, Default)]
pub struct Inherited {
    /// A warning for each unreadable file that may be meant to hide pages. Those pages are now
    /// [`Withheld::Unreadable`].
    pub diagnostics: Vec<Diagnostic>,
    /// The paths of the files that hold fields for sources, and so are no content.
    pub data_files: Vec<String>,
}

/// What one place gives to the sources that it covers.
pub enum Layer {
    /// Values for the keys that a source leaves unset.
    Defaults(Fields),
    /// The same, but tags add up.
    Merging(Fields),
    /// Holds whatever the source says.
    Withholds(Withheld),
}

/// `fields` in the shape that those of a source have.
pub fn normalised(fields: &Fields, style: TagStyle) -> Fields {
    PageMeta::from_fields(Path::new(""), fields, style).fields
}

/// The fields of a settings file. One that cannot be read may be no settings file at all, so it
/// gives no fields; but if it may be meant to hide pages, it gives `None` and a warning.
pub fn read_settings(file: &Path, faults: &mut Vec<Diagnostic>) -> Option<Fields> {
    let error = match Document::read(file).and_then(|it| refuse_code(&it).map(|()| it)) {
        Ok(document) => return Some(document.fields().clone()),
        Err(error) => error,
    };
    let is_harmless = |text: String| {
        let is_json_list =
            file.extension().is_some_and(|e| e == "json") && text.trim_start().starts_with('[');
        is_json_list || !HIDING_WORDS.iter().any(|word| text.to_lowercase().contains(word))
    };
    if read_start(file).is_ok_and(is_harmless) {
        return Some(Fields::default());
    }
    let as_warning = |fault| Diagnostic { severity: Severity::Warning, ..fault };
    faults.extend(error.diagnostics.into_iter().map(as_warning));
    None
}
