//! Finds the sources, and the files that give them fields.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use foldhash::HashSet;
use walkdir::{DirEntry, WalkDir};

use crate::paths::{has_extension, join, path_below, real_path, split_name};
use crate::source::{Config, IgnoredSources, Mount, Project, tidy};
use crate::{Diagnostic, Error, Result};

const MARKDOWN: [&str; 7] = ["md", "markdown", "mdx", "mdown", "mkd", "mkdn", "mdoc"];

/// These count only if they open with front matter.
const TEMPLATES: [&str; 16] = [
    "html", "htm", "njk", "liquid", "webc", "hbs", "mustache", "ejs", "pug", "haml", "vto", "adoc",
    "asciidoc", "rst", "org", "textile",
];

pub(super) const WRONG_FOLDER: &str = "point `--content` at the folder of the Markdown files";

/// A folder with one of these is a whole project, with its dependencies.
const PACKAGE_FILES: [&str; 5] =
    ["Gemfile", "_config.yml", "package.json", "composer.json", "go.mod"];

const NEVER_PAGES: [&str; 6] =
    ["node_modules", "site-packages", "_includes", "_layouts", "_site", "_data"];

/// Paths among the sources, with `/` between folders.
#[derive(Default)]
pub(super) struct SourceFiles {
    /// Each with its file.
    pub sources: BTreeMap<String, PathBuf>,
    pub other_files: Vec<String>,
}

pub(super) fn is_markdown(path: &str) -> bool {
    has_extension(path, &MARKDOWN)
}

/// `outputs` hold built pages, and so no sources.
pub(super) fn walk(project: &Project, outputs: &[PathBuf], config: &Config) -> Result<SourceFiles> {
    let roots = project.mounts.iter().map(|mount| &*mount.location).chain([&*project.folder]);
    let ignored = IgnoredSources::new(config, &roots.collect::<Vec<_>>())?;
    let outputs: Vec<PathBuf> = outputs.iter().map(|output| real_path(output)).collect();
    let (mut found, mut faults) = (SourceFiles::default(), Vec::new());
    for (number, Mount { location, path: prefix }) in project.mounts.iter().enumerate() {
        let root = location.canonicalize();
        let root =
            root.map_err(|cause| Diagnostic::io("read", location, &cause).help(WRONG_FOLDER))?;
        let is_whole_project = PACKAGE_FILES.iter().any(|file| root.join(file).exists())
            || outputs.iter().any(|output| output.starts_with(&root));
        let mut linked_folders = HashSet::default();
        let mut is_wanted_folder = |folder: &DirEntry| {
            let resolved = folder.path().canonicalize().unwrap_or_default();
            !is_tooling(folder, is_whole_project)
                && !ignored.matches(folder.path())
                && !outputs.contains(&resolved)
                && (!folder.path_is_symlink() || linked_folders.insert(resolved))
        };
        // Links are followed, as generators follow them: a linked source may say `search: false`.
        let walk = WalkDir::new(location).follow_links(true).sort_by_file_name().into_iter();
        for item in
            walk.filter_entry(|e| e.depth() == 0 || !e.file_type().is_dir() || is_wanted_folder(e))
        {
            match item {
                Ok(file) if file.file_type().is_file() && !ignored.matches(file.path()) => {
                    let path = join(prefix, &path_below(location, file.path()));
                    let is_below_root = number == 0 && prefix.is_empty();
                    found.add(path.trim_end_matches('/'), file.path(), is_below_root);
                }
                Ok(_) => {}
                Err(error) => faults.extend(unreadable_folder(&error, &ignored)),
            }
        }
    }
    Error::check(faults).map(|_| found)
}

/// The sources among `files`, which the generator has named.
pub(super) fn listed(project: &Project, files: &[PathBuf], config: &Config) -> Result<SourceFiles> {
    let ignored = IgnoredSources::new(config, &[project.root()])?;
    let root = real_path(project.root());
    let mut found = SourceFiles::default();
    for file in files.iter().filter(|file| !ignored.matches(file)) {
        let real = real_path(file);
        // For a file outside the root, the path starts where the two part.
        let shared = root.ancestors().find(|folder| real.starts_with(folder)).unwrap_or(&root);
        found.add(&path_below(shared, &real), file, false);
    }
    Ok(found)
}

impl SourceFiles {
    fn add(&mut self, path: &str, file: &Path, is_below_root: bool) {
        let name = split_name(path).1;
        if !name.starts_with('.') && (is_markdown(name) || has_extension(name, &TEMPLATES)) {
            self.sources.entry(path.to_owned()).or_insert_with(|| tidy(file));
        } else if is_below_root {
            self.other_files.push(path.to_owned());
        }
    }
}

fn is_tooling(folder: &DirEntry, in_whole_project: bool) -> bool {
    let name = folder.file_name().to_string_lossy();
    name.starts_with('.')
        || NEVER_PAGES.contains(&&*name)
        // Among pages, `vendor` is a section like any other.
        || (name == "vendor" && folder.depth() == 1 && in_whole_project)
}

/// A dangling or looping link holds no source, but a folder that we may not read might.
fn unreadable_folder(error: &walkdir::Error, ignored: &IgnoredSources) -> Option<Diagnostic> {
    let (path, cause) = (error.path()?, error.io_error()?);
    (path.is_dir() && !ignored.matches(path)).then(|| {
        Diagnostic::io("read", path, cause).help("if it holds no pages, add it to `ignore_sources`")
    })
}
