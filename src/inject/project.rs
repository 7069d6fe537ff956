//! What the files around the sources tell about the generator.

use std::path::{Path, PathBuf};

use crate::source::TagStyle;
use crate::{Diagnostic, Result};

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
const PACKAGE_FILES: [&str; 4] = ["Gemfile", "package.json", "composer.json", "go.mod"];

pub(super) struct Project {
    /// The folder that `--content` names.
    pub content: PathBuf,
    /// The folder of the sources: `content`, or the generator's own folder inside it.
    pub root: PathBuf,
    /// The name of `root`, even if it was given as `.`.
    pub root_name: String,
    /// With links resolved.
    pub output: Option<PathBuf>,
    /// Whether `root` is the whole project, with its dependencies, rather than only its pages.
    pub holds_dependencies: bool,
    pub hugo_settings: Option<PathBuf>,
    /// The file, and the path from its folder to `root`: empty, or ending in a slash.
    pub jekyll_settings: Option<(PathBuf, String)>,
}

impl Project {
    pub fn around(content: &Path, output: &Path) -> Result<Self> {
        let root = own_folder(content).unwrap_or_else(|| content.to_owned());
        let resolved = root.read_dir().and_then(|_| root.canonicalize()).map_err(|cause| {
            Diagnostic::io("read", &root, &cause)
                .help("point `--content` at the folder of the Markdown files")
        })?;
        let root_name = resolved.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let above =
            if root.file_name().is_some() { root.with_file_name("") } else { root.join("..") };
        let output = output.canonicalize().ok();
        // `--content _posts` names one collection of a Jekyll site.
        let in_collection = || {
            let file =
                first_file(&above, &JEKYLL_SETTINGS).filter(|_| root_name.starts_with('_'))?;
            Some((file, format!("{root_name}/")))
        };
        let jekyll_settings = first_file(&root, &JEKYLL_SETTINGS)
            .map(|file| (file, String::new()))
            .or_else(in_collection);
        Ok(Self {
            content: content.to_owned(),
            holds_dependencies: jekyll_settings.is_some()
                || first_file(&root, &PACKAGE_FILES).is_some()
                || output.as_ref().is_some_and(|output| output.starts_with(&resolved)),
            hugo_settings: first_file(&above, &HUGO_SETTINGS),
            jekyll_settings,
            output,
            root,
            root_name,
        })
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
