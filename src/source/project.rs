//! What the files around the sources tell about the generator.

use std::path::{Path, PathBuf};

use super::TagStyle;

/// Zola's `config.toml` is among them, and has nothing that is inherited.
const HUGO_SETTINGS: [&str; 11] = [
    "hugo.toml",
    "hugo.yaml",
    "hugo.yml",
    "hugo.json",
    "config.toml",
    "config.yaml",
    "zola.toml",
    "config/_default/hugo.toml",
    "config/_default/hugo.yaml",
    "config/_default/config.toml",
    "config/_default/config.yaml",
];
const JEKYLL_SETTINGS: [&str; 2] = ["_config.yml", "_config.yaml"];
const ELEVENTY_SETTINGS: [&str; 4] =
    [".eleventy.js", "eleventy.config.js", "eleventy.config.mjs", "eleventy.config.cjs"];

/// A folder of sources, and the settings of the generator that they were written for.
pub struct Project {
    pub root: PathBuf,
    /// The name of `root`, even if it was given as `.`.
    pub(super) root_name: String,
    pub(super) hugo_settings: Option<PathBuf>,
    /// The file, and the path from its folder to `root`: empty, or ending in a slash.
    pub(super) jekyll_settings: Option<(PathBuf, String)>,
    pub(super) is_eleventy: bool,
}

impl Project {
    /// `folder` holds the sources, or is a project that has a folder of its own for them.
    pub fn around(folder: &Path) -> Self {
        let root = own_folder(folder).unwrap_or_else(|| folder.to_owned());
        let resolved = root.canonicalize().unwrap_or_default();
        let root_name = resolved.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let above =
            if root.file_name().is_some() { root.with_file_name("") } else { root.join("..") };
        // The folder may be one collection of a Jekyll site, such as `_posts`.
        let in_collection = || {
            let file =
                first_file(&above, &JEKYLL_SETTINGS).filter(|_| root_name.starts_with('_'))?;
            Some((file, format!("{root_name}/")))
        };
        Self {
            hugo_settings: first_file(&above, &HUGO_SETTINGS),
            jekyll_settings: first_file(&root, &JEKYLL_SETTINGS)
                .map(|file| (file, String::new()))
                .or_else(in_collection),
            is_eleventy: [&root, &above]
                .iter()
                .any(|at| first_file(at, &ELEVENTY_SETTINGS).is_some()),
            root,
            root_name,
        }
    }

    /// Whether `root` is the whole project, with its dependencies, rather than only its pages.
    pub(crate) fn holds_dependencies(&self) -> bool {
        let package_files = ["Gemfile", "package.json", "composer.json", "go.mod"];
        self.jekyll_settings.is_some() || first_file(&self.root, &package_files).is_some()
    }

    /// The file at `path` below the root, as messages name it.
    pub fn file(&self, path: &str) -> PathBuf {
        let file = self.root.join(path);
        file.strip_prefix(".").map(Path::to_owned).unwrap_or(file)
    }

    pub fn tag_style(&self, file: &Path) -> TagStyle {
        if self.jekyll_settings.is_some() { TagStyle::Jekyll } else { TagStyle::of(file) }
    }
}

/// Hugo, Zola and MkDocs keep pages in one folder. Beside it lie themes and archetypes.
fn own_folder(project: &Path) -> Option<PathBuf> {
    let known = [(&HUGO_SETTINGS[..], "content"), (&["mkdocs.yml", "mkdocs.yaml"], "docs")];
    known.into_iter().find_map(|(settings, folder)| {
        first_file(project, settings).map(|_| project.join(folder)).filter(|folder| folder.is_dir())
    })
}

fn first_file(folder: &Path, names: &[&str]) -> Option<PathBuf> {
    names.iter().map(|name| folder.join(name)).find(|file| file.is_file())
}
