//! Turns the links that owners write into URLs below the base path.

use foldhash::{HashMap, HashSet};

use super::assets::Asset;
use super::content::Inventory;
use super::folders::is_markdown;
use super::page::{PageId, PlannedPage};
use super::pictures::Picture;
use super::routes::{Owner, Routes};
use crate::address::{Address, TOOLS_FOLDER};
use crate::paths::{composed, resolve, split_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Page(PageId),
    /// A position in the list of assets.
    Asset(usize),
    /// Another site, or a file that we make.
    Unchecked,
    Draft,
    Missing,
}

pub struct Link {
    pub url: String,
    pub target: Target,
}

pub struct Links<'a> {
    root: &'a str,
    routes: &'a Routes,
    pages: &'a [PlannedPage],
    assets: &'a [Asset],
    /// By path below `content/`.
    sources: HashMap<&'a str, Target>,
    drafts: HashSet<&'a Address>,
}

impl<'a> Links<'a> {
    pub fn new(content: &'a Inventory, routes: &'a Routes, root: &'a str) -> Self {
        let Inventory { pages, assets, drafts, .. } = content;
        let mut sources = HashMap::default();
        for (id, page) in pages.iter().enumerate() {
            sources.extend(page.source.as_deref().map(|path| (path, Target::Page(id))));
        }
        for (id, asset) in assets.iter().enumerate().filter(|(_, asset)| asset.is_beside_pages) {
            sources.insert(&*asset.input.path, Target::Asset(id));
        }
        sources.extend(drafts.iter().filter_map(|it| Some((it.source.as_deref()?, Target::Draft))));
        let drafts = drafts.iter().map(|draft| &draft.address).collect();
        Self { root, routes, pages, assets, sources, drafts }
    }

    /// The link `written` in the source of `from`, or in the configuration.
    pub fn resolve(&self, written: &str, from: Option<&PlannedPage>) -> Link {
        let written = written.trim();
        let (path, suffix) = written.split_at(written.find(['?', '#']).unwrap_or(written.len()));
        let unchanged = |target| Link { url: written.to_owned(), target };
        if is_external(path) || written.contains("{{") || written.contains("{%") {
            return unchanged(Target::Unchecked);
        }
        if path.is_empty() {
            let own = from.and_then(|page| self.sources.get(page.source.as_deref()?));
            return unchanged(
                own.copied().filter(|it| *it != Target::Draft).unwrap_or(Target::Unchecked),
            );
        }
        // Zola starts a path below `content/` with `@/`.
        let path = path.strip_prefix('@').filter(|path| path.starts_with('/')).unwrap_or(path);
        match self.find(path, from) {
            Ok((address, target)) => Link { url: address.url(self.root) + suffix, target },
            Err(target) => match path.strip_prefix('/') {
                Some(below) => Link { url: format!("{}{below}{suffix}", self.root), target },
                None => unchanged(target),
            },
        }
    }

    /// What is known of the picture at the link `written`.
    pub fn picture(&self, written: &str, from: &PlannedPage) -> Picture {
        match self.resolve(written, Some(from)).target {
            Target::Asset(id) => Picture::read(&self.assets[id].input.file),
            _ => Picture::default(),
        }
    }

    /// A path names a source if it can, and otherwise an address.
    fn find(&self, path: &str, from: Option<&PlannedPage>) -> Result<(Address, Target), Target> {
        let decoded = decode(path);
        let source_folder =
            from.and_then(|page| page.source.as_deref()).map_or_default(|it| split_name(it).0);
        let by_source = |path: &str| self.sources.get(&*resolve(source_folder, path)?).copied();
        // Eleventy and some editors start from `content/`, without a slash.
        let from_root = || by_source(&format!("/{decoded}")).filter(|_| is_markdown(&decoded));
        match by_source(&decoded).or_else(|| by_source(&composed(path))).or_else(from_root) {
            Some(target @ Target::Page(id)) => return Ok((self.pages[id].address.clone(), target)),
            Some(target @ Target::Asset(id)) => {
                return Ok((self.assets[id].address.clone(), target));
            }
            Some(target) => return Err(target),
            None => {}
        }
        let served_folder = from.map_or_default(|page| page.address.folder());
        let by_address = |folder, path: &str| self.served(&resolve(folder, path)?);
        let without_base = || by_address("", &decode(path.strip_prefix(self.root)?));
        (by_address(served_folder, &decoded))
            .or_else(without_base)
            .or_else(|| by_address(source_folder, &decoded))
            .ok_or_else(|| {
                let address = resolve(served_folder, &decoded).map(|it| Address::of_folder(&it));
                if address.is_some_and(|it| self.drafts.contains(&it)) {
                    Target::Draft
                } else {
                    Target::Missing
                }
            })
    }

    /// What a host serves for `path`.
    fn served(&self, path: &str) -> Option<(Address, Target)> {
        let target = |address: Address| {
            let target = match self.routes.owner(&address.file())? {
                Owner::Page(id) => Target::Page(id),
                Owner::Asset(id) => Target::Asset(id),
                Owner::Generator => Target::Unchecked,
            };
            Some((address, target))
        };
        let is_markdown_copy = || {
            let page = format!("{}.html", path.strip_suffix(".md")?);
            self.routes.owner(&page)
        };
        let is_of_the_pass =
            || path == "llms.txt" || path.starts_with(TOOLS_FOLDER) || is_markdown_copy().is_some();
        (target(Address::of_folder(path)).or_else(|| target(Address::of_file(path))))
            .or_else(|| target(Address::of_file(&format!("{path}.html"))))
            .or_else(|| is_of_the_pass().then(|| (Address::of_file(path), Target::Unchecked)))
    }
}

/// Whether it starts with a scheme or a host.
fn is_external(path: &str) -> bool {
    let is_scheme =
        |name: &str| name.bytes().all(|c| c.is_ascii_alphanumeric() || b"+-.".contains(&c));
    path.starts_with("//") || path.split_once(':').is_some_and(|(name, _)| is_scheme(name))
}

fn decode(path: &str) -> String {
    composed(&crate::address::decode(path))
}
