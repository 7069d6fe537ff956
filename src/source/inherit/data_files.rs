//! Eleventy's data files, and the `.meta.yml` of Material for MkDocs.

use foldhash::{HashMap, HashSet};

use super::layer::{Heir, Layer};
use crate::Diagnostic;
use crate::paths::{folders_of, split_name, stem};
use crate::source::generators::{ELEVENTY, HUGO, JEKYLL};
use crate::source::{Project, settings};

const EXTENSIONS: [&str; 6] = [".json", ".js", ".cjs", ".mjs", ".yml", ".yaml"];

/// Layers by the folder, or the source without its extension, that they cover.
#[derive(Default)]
pub(super) struct DataFiles {
    by_folder: HashMap<String, Vec<Layer>>,
    by_source: HashMap<String, Vec<Layer>>,
    pub paths: Vec<String>,
}

impl DataFiles {
    pub fn read(
        project: &Project,
        paths: &[String],
        heirs: &[Heir],
        faults: &mut Vec<Diagnostic>,
    ) -> Self {
        let stems: HashSet<&str> = heirs.iter().map(|heir| stem(heir.path)).collect();
        // For the others, a JSON file beside a page is only an attachment.
        let is_other = matches!(project.generator, Some(HUGO | JEKYLL))
            || stems.iter().any(|stem| name(stem) == "_index");
        let reads_plain_json = project.generator == Some(ELEVENTY) || !is_other;
        let (mut files, root_name) = (Self::default(), project.root_name());
        for path in paths.iter().filter(|path| EXTENSIONS.iter().any(|end| path.ends_with(end))) {
            let folder = split_name(path).0;
            let folder_name = if folder.is_empty() { &root_name } else { name(folder) };
            let owner = stem(path).strip_suffix(".11tydata");
            let owner = owner.or(path.strip_suffix(".json").filter(|_| reads_plain_json));
            let layers = match owner {
                _ if name(stem(path)) == ".meta" => files.by_folder.entry(folder.to_owned()),
                Some(owner) if name(owner) == folder_name => {
                    files.by_folder.entry(folder.to_owned())
                }
                Some(owner) if stems.contains(owner) => files.by_source.entry(owner.to_owned()),
                _ => continue,
            };
            let fields = settings::read(&project.file(path), |root| vec![root], faults);
            if fields.as_ref().is_none_or(|fields| !fields.0.is_empty()) {
                files.paths.push(path.clone());
            }
            layers.or_default().push(Layer::of_data(fields));
        }
        files
    }

    pub fn covering(&self, path: &str) -> Vec<&Layer> {
        let of_folders = folders_of(path).filter_map(|folder| self.by_folder.get(folder));
        self.by_source.get(stem(path)).into_iter().chain(of_folders).flatten().collect()
    }
}

fn name(path: &str) -> &str {
    split_name(path).1
}
