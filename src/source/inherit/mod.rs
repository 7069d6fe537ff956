//! The fields that a source gets from its folders and from the generator's settings.

mod data_files;
mod hugo;
mod jekyll;

use std::path::Path;

use foldhash::HashSet;
use rayon::prelude::*;

use crate::Diagnostic;
use crate::diagnostic::Severity;
use crate::source::{Document, Fields, PageMeta, Project, TagStyle, Value, Withheld, read_start};

/// Text that cannot be read may be meant to hide pages if it has one of these.
const HIDING_WORDS: [&str; 3] = ["draft", "publish", "search"];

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
enum Layer {
    /// Values for the keys that a source leaves unset.
    Defaults(Fields),
    /// The same, but tags add up.
    Merging(Fields),
    /// Holds whatever the source says.
    Withholds(Withheld),
}

/// Completes each of `heirs`, which may make a draft of it. `other_files` are the paths of the
/// remaining files below the project's root, dot-files included.
pub fn inherit(project: &Project, other_files: &[String], heirs: &mut [Heir]) -> Inherited {
    let mut inherited = Inherited::default();
    let data_files = data_files::DataFiles::read(project, other_files, heirs, &mut inherited);
    let cascades = hugo::Cascades::read(project, heirs, &mut inherited.diagnostics);
    let defaults = jekyll::Defaults::read(project, &mut inherited.diagnostics);
    heirs.par_iter_mut().for_each(|Heir { path, meta }| {
        let mut layers = data_files.covering(path);
        layers.extend(cascades.covering(path));
        layers.extend(defaults.covering(path));
        complete(meta, &layers);
        if project.root_name == "_drafts" || path.split('/').any(|name| name == "_drafts") {
            meta.withhold(Withheld::Draft);
        }
    });
    inherited
}

/// `layers` come nearest first.
fn complete(meta: &mut PageMeta, layers: &[&Layer]) {
    if layers.is_empty() {
        return;
    }
    let mut fields = std::mem::take(&mut meta.fields);
    for layer in layers {
        match layer {
            Layer::Withholds(reason) => meta.withhold(*reason),
            Layer::Defaults(inherited) => add_missing(&mut fields, inherited),
            Layer::Merging(inherited) => {
                if let (Some(own), Some(more)) = (fields.get("tags"), inherited.get("tags")) {
                    fields.set("tags", Value::List([more.items(), own.items()].concat()));
                }
                add_missing(&mut fields, inherited);
            }
        }
    }
    let completed = PageMeta::from_fields(&meta.file, &fields, TagStyle::Commas);
    let reason = completed.withheld;
    let title = meta.title.take().or(completed.title);
    *meta = PageMeta { title, withheld: meta.withheld, ..completed };
    reason.into_iter().for_each(|reason| meta.withhold(reason));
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
        is_json_list || !HIDING_WORDS.iter().any(|word| text.to_lowercase().contains(word))
    };
    if read_start(file).is_ok_and(is_harmless) {
        return Some(Fields::default());
    }
    let as_warning = |fault| Diagnostic { severity: Severity::Warning, ..fault };
    faults.extend(error.diagnostics.into_iter().map(as_warning));
    None
}
