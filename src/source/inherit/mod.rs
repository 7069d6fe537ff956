//! The fields that a source gets from its folders and from the generator's settings.

mod data_files;
mod hugo;
mod jekyll;
mod layer;
mod layouts;
mod mkdocs;

use crate::Diagnostic;
use crate::fields::Value;
use crate::parallel;
use crate::source::{PageMeta, Project, TagStyle, Withheld};
pub use layer::Heir;
use layer::{Layer, UNREADABLE};

/// Completes each of `heirs`, which may withhold it. `other_files` are the paths of the remaining
/// files among the sources, dot-files included.
///
/// Gives the paths of the files that hold fields for sources, and so are no content.
pub fn inherit(
    project: &Project,
    other_files: &[String],
    heirs: &mut [Heir],
    faults: &mut Vec<Diagnostic>,
) -> Vec<String> {
    let data_files = data_files::DataFiles::read(project, other_files, heirs, faults);
    let cascades = hugo::Cascades::read(project, heirs);
    let defaults = jekyll::Defaults::read(project);
    let exclusions = mkdocs::Exclusions::read(project);
    let is_drafts = |name: &str| name.eq_ignore_ascii_case("_drafts");
    let holds_only_drafts = is_drafts(&project.root_name());
    parallel::map(&mut *heirs, |Heir { path, meta }| {
        let mut layers = data_files.covering(path);
        layers.extend(cascades.covering(path));
        layers.extend(defaults.iter().flat_map(|defaults| defaults.covering(path)));
        layers.extend(exclusions.covering(path));
        layers.extend(project.settings.is_none().then_some(UNREADABLE));
        complete(meta, &layers);
        if holds_only_drafts || path.split('/').any(is_drafts) {
            meta.withhold(Withheld::Draft);
        }
    });
    // Last, since a data file may be what names a page's layout.
    let mut layouts = layouts::Layouts::new(project);
    for Heir { meta, .. } in heirs {
        let layers = layouts.covering(&meta.fields, faults);
        complete(meta, &layers.iter().collect::<Vec<_>>());
    }
    data_files.paths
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
            Layer::Pageless => meta.is_pageless = true,
            Layer::Defaults(inherited) => fields.fill_from(inherited),
            Layer::Merging(inherited) => {
                if let (Some(own), Some(more)) = (fields.get("tags"), inherited.get("tags")) {
                    fields.set("tags", Value::List([more.items(), own.items()].concat()));
                }
                fields.fill_from(inherited);
            }
        }
    }
    let completed = PageMeta::from_fields(&meta.file, &fields, TagStyle::Commas);
    completed.withheld.into_iter().for_each(|reason| meta.withhold(reason));
    let title = meta.title.take().or(completed.title);
    let PageMeta { withheld, is_opted_in, is_pageless, .. } = *meta;
    *meta = PageMeta { title, withheld, is_opted_in, is_pageless, ..completed };
}
