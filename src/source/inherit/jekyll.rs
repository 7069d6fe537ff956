//! What Jekyll's `_config.yml` says of sources: `defaults`, `exclude` and collections.

use globset::GlobMatcher;

use super::layer::{Layer, matcher, normalised};
use crate::fields::{Fields, Value};
use crate::paths::folders_of;
use crate::source::generators::JEKYLL;
use crate::source::{Project, TagStyle};

pub(super) struct Defaults<'a> {
    settings: &'a Fields,
    /// The most specific first.
    scopes: Vec<Scope>,
    included: Vec<Scope>,
    prefix: String,
    /// Jekyll's `collections_dir`, ending in a slash. Scopes may leave it out.
    collections: String,
}

struct Scope {
    path: String,
    glob: Option<GlobMatcher>,
    /// `pages`, `posts` or the name of another collection.
    kind: Option<String>,
    layer: Layer,
}

impl<'a> Defaults<'a> {
    pub fn read(project: &'a Project) -> Option<Self> {
        let settings = project.settings.as_ref().filter(|_| project.generator == Some(JEKYLL))?;
        let listed = |key| settings.list(key).iter();
        let paths = |key| {
            let paths = listed(key).filter_map(Value::as_text);
            paths.map(|path| Scope::new(path, None, Layer::Pageless))
        };
        let mut scopes: Vec<Scope> =
            listed("defaults").filter_map(|item| Scope::of_default(item.as_map()?)).collect();
        // Just the Docs can keep a whole collection out of its search.
        let of_theme = settings.at(&["just_the_docs", "collections"]).and_then(Value::as_map);
        scopes.extend(of_theme.iter().flat_map(|all| &all.0).filter_map(|(name, own)| {
            let switch =
                ("search_exclude".to_owned(), own.as_map()?.get("search_exclude")?.clone());
            Some(Scope::new("", Some(name), Layer::Defaults(Fields(vec![switch]))))
        }));
        scopes.extend(paths("exclude"));
        scopes.sort_by_key(|scope| (scope.path.len(), scope.kind.is_some()));
        scopes.reverse();
        let collections = format!("{}/", settings.text("collections_dir").unwrap_or_default());
        let included = paths("include").collect();
        Some(Self { settings, scopes, included, prefix: project.prefix(), collections })
    }

    pub fn covering(&self, path: &str) -> Vec<&Layer> {
        let path = format!("{}{path}", self.prefix);
        let short = path.trim_prefix(&self.collections);
        let collection =
            folders_of(short).filter_map(|f| f.rsplit('/').next()?.strip_prefix('_')).last();
        let covers = |scope: &&Scope| {
            // `_pages` is a folder of pages, whether or not it is declared a collection.
            scope.kind.as_ref().is_none_or(|kind| kind == collection.unwrap_or("pages"))
                && (scope.covers(&path) || scope.covers(short))
        };
        let mut layers: Vec<_> = self.scopes.iter().filter(covers).map(|it| &it.layer).collect();
        if self.included.iter().any(|scope| scope.covers(&path)) {
            layers.retain(|layer| !matches!(layer, Layer::Pageless));
        } else if collection.is_some_and(|name| !self.has_output(name)) {
            layers.push(&Layer::Pageless);
        }
        layers
    }

    fn has_output(&self, collection: &str) -> bool {
        let output = self.settings.at(&["collections", collection, "output"]);
        ["posts", "drafts"].contains(&collection) || output.and_then(Value::as_bool) == Some(true)
    }
}

impl Scope {
    fn new(path: &str, kind: Option<&str>, layer: Layer) -> Self {
        let path = path.trim_start_matches("./").trim_matches('/');
        Self {
            path: if path == "." { String::new() } else { path.to_owned() },
            glob: path.contains('*').then(|| matcher(path)).flatten(),
            kind: kind.map(str::to_owned),
            layer,
        }
    }

    fn of_default(default: &Fields) -> Option<Self> {
        let scope = |key| default.get("scope")?.as_map()?.text(key);
        let values = normalised(default.get("values")?.as_map()?, TagStyle::Jekyll);
        Some(Self::new(scope("path").unwrap_or_default(), scope("type"), Layer::Defaults(values)))
    }

    fn covers(&self, path: &str) -> bool {
        match &self.glob {
            Some(glob) => folders_of(path).chain([path]).any(|path| glob.is_match(path)),
            // Jekyll compares text, so `note` also covers `notes/`.
            None => path.starts_with(&self.path),
        }
    }
}
