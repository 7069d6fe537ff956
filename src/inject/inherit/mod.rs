//! The fields that a source gets from its folders and from the generator's settings.

mod data_files;
mod hugo;
mod jekyll;

use std::path::Path;

use foldhash::HashSet;
use rayon::prelude::*;

use super::entry::Entry;
use super::project::Project;
use crate::Diagnostic;
use crate::diagnostic::Severity;
use crate::source::{Document, Fields, PageMeta, TagStyle, Value, Withheld, read_start};

/// What one place gives to the sources that it covers.
#[derive(Clone)]
enum Layer {
    /// Values for the keys that a source leaves unset.
    Defaults(Fields),
    /// The same, but tags add up.
    Merging(Fields),
    /// Holds whatever the source says.
    Withholds(Withheld),
}

/// Completes each entry, and returns the faults of the files that it had to read.
pub(super) fn apply(
    project: &Project,
    data_files: &[String],
    entries: &mut [Entry],
) -> Vec<Diagnostic> {
    let mut faults = Vec::new();
    let data_files = data_files::DataFiles::read(project, data_files, entries, &mut faults);
    let cascades = hugo::Cascades::read(project, entries, &mut faults);
    let defaults = jekyll::Defaults::read(project, &mut faults);
    entries.par_iter_mut().for_each(|entry| {
        let mut layers = data_files.covering(&entry.path);
        layers.extend(cascades.covering(&entry.path));
        layers.extend(defaults.covering(&entry.path));
        inherit(entry, &layers);
        if project.root_name == "_drafts" || entry.path.split('/').any(|name| name == "_drafts") {
            entry.withhold(Withheld::Draft);
        }
    });
    faults
}

/// `layers` come nearest first.
fn inherit(entry: &mut Entry, layers: &[&Layer]) {
    if layers.is_empty() {
        return;
    }
    let mut fields = std::mem::take(&mut entry.meta.fields);
    for layer in layers {
        match layer {
            Layer::Withholds(reason) => entry.withhold(*reason),
            Layer::Defaults(inherited) => add_missing(&mut fields, inherited),
            Layer::Merging(inherited) => {
                if let (Some(own), Some(more)) = (fields.get("tags"), inherited.get("tags")) {
                    fields.set("tags", Value::List([more.items(), own.items()].concat()));
                }
                add_missing(&mut fields, inherited);
            }
        }
    }
    let completed = PageMeta::from_fields(&entry.meta.file, &fields, TagStyle::Commas);
    let reason = completed.withheld;
    let title = entry.meta.title.take().or(completed.title);
    entry.meta = PageMeta { title, withheld: entry.meta.withheld, ..completed };
    reason.into_iter().for_each(|reason| entry.withhold(reason));
}

fn add_missing(fields: &mut Fields, inherited: &Fields) {
    let own: HashSet<String> = fields.keys().map(str::to_lowercase).collect();
    let missing = inherited.0.iter().filter(|(key, _)| !own.contains(&key.to_lowercase()));
    fields.0.extend(missing.cloned());
}

/// `fields` in the shape that those of a source have.
fn normalised(fields: &Fields, style: TagStyle) -> Fields {
    PageMeta::from_fields(Path::new(""), fields, style).fields
}

/// The folders around `path`, nearest first. The last is the root, whose path is empty.
fn folders(path: &str) -> impl Iterator<Item = &str> {
    path.rmatch_indices('/').map(|(at, _)| &path[..at]).chain([""])
}

/// Whether lower-case text that could not be read may be meant to hide pages.
fn may_hide_pages(text: &str) -> bool {
    ["draft", "publish", "search"].iter().any(|word| text.contains(word))
}

/// The fields of a settings file. One that cannot be read may be no settings file at all, so it
/// gives no fields; but if it may be meant to hide pages, it gives `None` and a warning.
fn read_settings(file: &Path, faults: &mut Vec<Diagnostic>) -> Option<Fields> {
    let error = match Document::read(file) {
        Ok(document) => return Some(document.fields().clone()),
        Err(error) => error,
    };
    let is_harmless = |text: String| {
        let is_json_list =
            file.extension().is_some_and(|e| e == "json") && text.trim_start().starts_with('[');
        is_json_list || !may_hide_pages(&text.to_lowercase())
    };
    if read_start(file).is_ok_and(is_harmless) {
        return Some(Fields::default());
    }
    let as_warning = |fault| Diagnostic { severity: Severity::Warning, ..fault };
    faults.extend(error.diagnostics.into_iter().map(as_warning));
    None
}
