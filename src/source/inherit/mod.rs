//! The fields that a source gets from its folders and from the generator's settings.

mod data_files;
mod hugo;
mod jekyll;
mod layer;

use foldhash::HashSet;
use rayon::prelude::*;

use crate::fields::{Fields, Value};
use crate::source::{PageMeta, Project, TagStyle, Withheld};
pub use layer::Heir;
use layer::{Inherited, Layer};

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
