//! The front matter of Eleventy's layouts, and the data that it computes for every page.

use std::path::PathBuf;

use foldhash::HashMap;

use super::layer::Layer;
use crate::Diagnostic;
use crate::fields::{Document, Fields, Value, read_start};
use crate::paths::path_below;
use crate::source::generators::{ELEVENTY, find};
use crate::source::visibility::COMPUTED;
use crate::source::{Project, settings};

/// Where projects keep layouts. The settings that name the folder are code, so we look in each.
const FOLDERS: [&str; 4] = ["_layouts", "_includes", "layouts", "includes"];
/// Layouts name each other, perhaps in a circle.
const LONGEST_CHAIN: usize = 16;

#[derive(Default)]
pub(super) struct Layouts {
    /// Each file with its path below its folder, after a slash.
    files: Vec<(String, PathBuf)>,
    computed: Option<PathBuf>,
    /// The layers of a page, by the name of its layout.
    chains: HashMap<String, Vec<Layer>>,
}

impl Layouts {
    pub fn new(project: &Project) -> Self {
        if project.generator.is_some_and(|name| name != ELEVENTY) {
            return Self::default();
        }
        let roots =
            [project.root(), &project.folder, &project.folder.join("src")].map(PathBuf::from);
        let mut files = Vec::new();
        for folder in roots.iter().flat_map(|root| FOLDERS.map(|name| root.join(name))) {
            let entries = walkdir::WalkDir::new(&folder).sort_by_file_name().into_iter().flatten();
            let found = entries.map(walkdir::DirEntry::into_path).filter(|file| file.is_file());
            files.extend(found.map(|file| (format!("/{}", path_below(&folder, &file)), file)));
        }
        files.sort_by_key(|(path, _)| path.matches('/').count());
        let computed =
            roots.iter().find_map(|root| find(&root.join("_data"), "eleventyComputed.*"));
        Self { files, computed, chains: HashMap::default() }
    }

    pub fn covering(&mut self, fields: &Fields, faults: &mut Vec<Diagnostic>) -> &[Layer] {
        let name = fields.text("layout").unwrap_or_default();
        if !self.chains.contains_key(name) {
            let chain = self.chain(name, faults);
            self.chains.insert(name.to_owned(), chain);
        }
        &self.chains[name]
    }

    fn chain(&self, name: &str, faults: &mut Vec<Diagnostic>) -> Vec<Layer> {
        let (mut layers, mut next) = (Vec::new(), self.file(name));
        let mut own_faults = Vec::new();
        while let Some(file) = next.filter(|_| layers.len() < LONGEST_CHAIN) {
            let document = read_start(file).and_then(|text| Document::front_matter(file, &text));
            let document = document.map(|(document, _)| document);
            let fields = settings::fields_of(document, file, |root| vec![root], &mut own_faults);
            next = fields.as_ref().and_then(|fields| self.file(fields.text("layout")?));
            layers.push(Layer::of_data(fields));
        }
        if let Some(file) = &self.computed {
            let fields = settings::read(file, |root| vec![root], &mut own_faults);
            let computed = |fields| Fields(vec![(COMPUTED.to_owned(), Value::Map(fields))]);
            layers.push(Layer::of_data(fields.map(computed)));
        }
        own_faults.retain(|fault| !faults.contains(fault));
        faults.extend(own_faults);
        layers
    }

    /// A layout may be named without its extension, or by an alias for a file in a folder.
    fn file(&self, name: &str) -> Option<&PathBuf> {
        let ending = format!("/{name}");
        let is_named = |path: &str| {
            path.ends_with(&ending)
                || path.rsplit_once('.').is_some_and(|(stem, _)| stem.ends_with(&ending))
        };
        self.files.iter().find(|(path, _)| is_named(path)).map(|(_, file)| file)
    }
}
