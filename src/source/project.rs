//! A generator's project: where its sources lie, and its settings.

use std::path::{Path, PathBuf};

use super::generators::{self, HUGO, JEKYLL, MKDOCS};
use super::{TagStyle, hugo_settings, settings};
use crate::Diagnostic;
use crate::fields::{Cursor, Fields};
use crate::paths::{join, path_below, real_path};

/// Output folders that may hold the site in a folder of their own, as in `dist/client`.
const OUTPUT_FOLDERS: [&str; 7] =
    ["public", "_site", "site", "dist", "build", "book", ".vitepress"];

/// A folder, or a single file, of sources.
pub struct Mount {
    pub location: PathBuf,
    /// Its path among the sources; empty for their root.
    pub path: String,
}

pub struct Project {
    /// Where the generator's settings are; without any, the folder of the sources.
    pub folder: PathBuf,
    pub generator: Option<&'static str>,
    /// Never empty.
    pub mounts: Vec<Mount>,
    /// `None` if they cannot be read, and may be meant to hide pages.
    pub(super) settings: Option<Fields>,
}

impl Project {
    /// The project that writes to `output`, if we know its generator.
    pub fn of_output(output: &Path, faults: &mut Vec<Diagnostic>) -> Option<Self> {
        let holder = parent(output);
        let is_nested = OUTPUT_FOLDERS.contains(&&*name_of(&holder));
        let mut folders = [holder.clone()].into_iter().chain(is_nested.then(|| parent(&holder)));
        // Eleventy and Jekyll run without any settings.
        let is_unconfigured = || {
            name_of(output) == "_site"
                && ["_includes", "_layouts", "_posts"].iter().any(|it| holder.join(it).is_dir())
        };
        let project = (folders.find_map(|folder| Self::in_folder(&folder, faults)))
            .or_else(|| is_unconfigured().then(|| Self::around(&holder, faults)))?;
        let output = real_path(output);
        let is_source = |mount: &Mount| real_path(&mount.location) == output;
        (!project.mounts.iter().any(is_source)).then_some(project)
    }

    /// `content` holds the sources, or is a project that has folders of its own for them.
    pub fn around(content: &Path, faults: &mut Vec<Diagnostic>) -> Self {
        let above = parent(content);
        let real = real_path(content);
        let holds_content = |project: &Self| {
            let mut locations = project.mounts.iter().map(|mount| real_path(&mount.location));
            locations.any(|location| location.starts_with(&real) || real.starts_with(location))
        };
        if let Some(project) = Self::in_folder(content, faults) {
            return project;
        }
        let found = [parent(&above), above].into_iter().rev().find_map(|folder| {
            let mut own_faults = Vec::new();
            let project = Self::in_folder(&folder, &mut own_faults).filter(holds_content)?;
            faults.extend(own_faults);
            Some(project)
        });
        match found {
            // Hugo may have further folders of sources, such as one for each language.
            Some(project) if project.generator == Some(HUGO) && real.is_dir() => project,
            Some(project) => project.with_only(content),
            None => {
                let (folder, settings) = (content.to_owned(), Some(Fields::default()));
                Self { folder, generator: None, mounts: Vec::new(), settings }.with_only(content)
            }
        }
    }

    /// The project whose root `folder` is.
    pub fn in_folder(folder: &Path, faults: &mut Vec<Diagnostic>) -> Option<Self> {
        let (generator, mark) = generators::recognise(folder)?;
        let mut own_faults = Vec::new();
        let settings = match generator.name {
            HUGO => hugo_settings::read(folder, &mut own_faults),
            JEKYLL => settings::read(&mark, jekyll_defaults, &mut own_faults),
            // Faults are dropped: the file often has tags that only Python can read, and the name of
            // the plugin `search` would make that look like a doubt about hidden pages.
            MKDOCS => {
                Some(settings::read(&mark, |_| Vec::new(), &mut Vec::new()).unwrap_or_default())
            }
            _ => Some(Fields::default()),
        };
        let moved = settings.iter().find_map(|it| it.text("docs_dir").or(it.text("source")));
        let mounts = match &settings {
            Some(settings) if generator.name == HUGO => hugo_settings::mounts(settings),
            _ => vec![(moved.unwrap_or(generator.sources).into(), String::new())],
        };
        let mounts: Vec<Mount> = (mounts.into_iter())
            .map(|(location, path)| Mount { location: tidy(&folder.join(location)), path })
            .filter(|mount| mount.location.exists())
            .collect();
        if mounts.is_empty() {
            return None;
        }
        faults.extend(own_faults);
        Some(Self { folder: folder.to_owned(), generator: Some(generator.name), mounts, settings })
    }

    /// The same project with `folder` as its only sources.
    #[must_use]
    pub fn with_only(self, folder: &Path) -> Self {
        Self { mounts: vec![Mount { location: folder.to_owned(), path: String::new() }], ..self }
    }

    /// The first folder of sources.
    pub fn root(&self) -> &Path {
        &self.mounts[0].location
    }

    /// The name of [`root`](Self::root), even if it was given as `.`.
    pub(super) fn root_name(&self) -> String {
        name_of(self.root())
    }

    /// Leads from the generator's own folder of sources to the one that was given, which may be a
    /// part of it, such as `_posts`. It is empty or ends in a slash.
    pub(super) fn prefix(&self) -> String {
        let moved = self.settings.iter().find_map(|it| it.text("source")).unwrap_or_default();
        let below = path_below(&real_path(&self.folder.join(moved)), &real_path(self.root()));
        join(&below, "")
    }

    /// The file at `path` below the root, as messages name it.
    pub(super) fn file(&self, path: &str) -> PathBuf {
        tidy(&self.root().join(path))
    }

    pub fn tag_style(&self, file: &Path) -> TagStyle {
        if self.generator == Some(JEKYLL) { TagStyle::Jekyll } else { TagStyle::of(file) }
    }
}

fn jekyll_defaults(root: Cursor) -> Vec<Cursor> {
    let defaults = root.get("defaults").into_iter().flat_map(|list| list.items());
    defaults.filter_map(|default| default.get("values")).collect()
}

fn parent(folder: &Path) -> PathBuf {
    tidy(&if folder.file_name().is_some() { folder.with_file_name("") } else { folder.join("..") })
}

fn name_of(folder: &Path) -> String {
    real_path(folder).file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// `path` as messages should show it, without a leading `./` or a final slash.
pub fn tidy(path: &Path) -> PathBuf {
    let tidy: PathBuf = path.trim_prefix(".").components().collect();
    if tidy.is_empty() { ".".into() } else { tidy }
}
