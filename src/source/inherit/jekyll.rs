//! The `defaults` in Jekyll's `_config.yml`.

use globset::GlobSet;

use super::layer::{Layer, normalised, read_settings};
use crate::Diagnostic;
use crate::declare::{glob, glob_set};
use crate::diagnostic::Place;
use crate::fields::{Fields, Value};
use crate::paths::folders_of;
use crate::source::{Project, TagStyle, Withheld};

#[derive(Default)]
pub(super) struct Defaults {
    /// The most specific first.
    rules: Vec<Scope>,
    /// Leads from the site's root to the sources' folder.
    prefix: String,
    /// Jekyll's `collections_dir`, ending in a slash. Scopes may leave it out.
    collections: String,
}

struct Scope {
    path: String,
    glob: Option<GlobSet>,
    /// `pages`, `posts` or the name of another collection.
    kind: Option<String>,
    layer: Layer,
}

impl Defaults {
    pub fn read(project: &Project, faults: &mut Vec<Diagnostic>) -> Self {
        let Some((file, prefix)) = &project.jekyll_settings else { return Self::default() };
        let Some(settings) = read_settings(file, faults) else {
            let layer = Layer::Withholds(Withheld::Unreadable);
            let everything = Scope { path: String::new(), glob: None, kind: None, layer };
            return Self { rules: vec![everything], ..Self::default() };
        };
        let listed = settings.get("defaults").map_or(&[][..], Value::items);
        let mut rules: Vec<Scope> =
            listed.iter().filter_map(|item| Scope::of(item.as_map()?)).collect();
        rules.sort_by_key(|rule| (rule.path.len(), rule.kind.is_some()));
        rules.reverse();
        let collections = format!("{}/", settings.text("collections_dir").unwrap_or_default());
        Self { rules, prefix: prefix.clone(), collections }
    }

    pub fn covering(&self, path: &str) -> Vec<&Layer> {
        let path = format!("{}{path}", self.prefix);
        let short = path.strip_prefix(&self.collections).unwrap_or(&path);
        let collection =
            folders_of(short).filter_map(|f| f.rsplit('/').next()?.strip_prefix('_')).last();
        let covers = |rule: &&Scope| {
            // `_pages` is a folder of pages, whether or not it is declared a collection.
            rule.kind.as_ref().is_none_or(|kind| kind == collection.unwrap_or("pages"))
                && (rule.covers(&path) || rule.covers(short))
        };
        self.rules.iter().filter(covers).map(|rule| &rule.layer).collect()
    }
}

impl Scope {
    fn of(default: &Fields) -> Option<Self> {
        let scope = |key| default.get("scope")?.as_map()?.text(key);
        let path = scope("path").unwrap_or_default().trim_start_matches("./").trim_matches('/');
        let place = Place::file("");
        let compiled = || glob_set(&[glob(path, &place).ok()?], &place).ok();
        Some(Self {
            path: if path == "." { String::new() } else { path.to_owned() },
            glob: path.contains('*').then(compiled).flatten(),
            kind: scope("type").map(str::to_owned),
            layer: Layer::Defaults(normalised(default.get("values")?.as_map()?, TagStyle::Jekyll)),
        })
    }

    fn covers(&self, path: &str) -> bool {
        match &self.glob {
            Some(glob) => folders_of(path).chain([path]).any(|path| glob.is_match(path)),
            // Jekyll compares text, so `note` also covers `notes/`.
            None => path.starts_with(&self.path),
        }
    }
}
