//! Finds the sources, and the files that give them fields.

use std::path::Path;

use foldhash::HashSet;
use walkdir::{DirEntry, WalkDir};

use crate::paths::has_extension;
use crate::paths::path_below;
use crate::source::{Config, IgnoredSources, Project};
use crate::{Diagnostic, Error, Result};

const MARKDOWN: [&str; 7] = ["md", "markdown", "mdx", "mdown", "mkd", "mkdn", "mdoc"];

/// These count only if they open with front matter.
const TEMPLATES: [&str; 16] = [
    "html", "htm", "njk", "liquid", "webc", "hbs", "mustache", "ejs", "pug", "haml", "vto", "adoc",
    "asciidoc", "rst", "org", "textile",
];

pub(super) const WRONG_FOLDER: &str = "point `--content` at the folder of the Markdown files";

const NEVER_PAGES: [&str; 6] =
    ["node_modules", "site-packages", "_includes", "_layouts", "_site", "_data"];

/// Paths below the root, sorted, with `/` between folders.
#[derive(Default)]
pub(super) struct SourceFiles {
    pub sources: Vec<String>,
    pub other_files: Vec<String>,
}

pub(super) fn is_markdown(path: &str) -> bool {
    has_extension(path, &MARKDOWN)
}

/// Links are followed, as generators follow them: a linked source may say `search: false`.
pub(super) fn walk(
    project: &Project,
    content: &Path,
    output: &Path,
    config: &Config,
) -> Result<SourceFiles> {
    let root = project.root.read_dir().and_then(|_| project.root.canonicalize());
    let root = root.map_err(|cause| Diagnostic::io("read", content, &cause).help(WRONG_FOLDER))?;
    let output = output.canonicalize().ok();
    let is_whole_project = project.holds_dependencies()
        || output.as_ref().is_some_and(|output| output.starts_with(root));
    let ignored = IgnoredSources::new(config, &[&project.root, content])?;
    let (mut found, mut faults) = (SourceFiles::default(), Vec::new());
    let mut linked_folders = HashSet::default();
    let mut is_wanted_folder = |folder: &DirEntry| {
        let resolved = folder.path().canonicalize().ok();
        !is_tooling(folder, is_whole_project)
            && !ignored.matches(folder.path())
            && (resolved.is_none() || resolved != output)
            && (!folder.path_is_symlink() || linked_folders.insert(resolved))
    };
    let walk = WalkDir::new(&project.root)
        .follow_links(true)
        .min_depth(1)
        .sort_by(|a, b| a.path().as_os_str().cmp(b.path().as_os_str()));
    for item in walk.into_iter().filter_entry(|e| !e.file_type().is_dir() || is_wanted_folder(e)) {
        match item {
            Ok(file) if file.file_type().is_file() && !ignored.matches(file.path()) => {
                found.add(path_below(&project.root, file.path()));
            }
            Ok(_) => {}
            Err(error) => faults.extend(unreadable_folder(&error, &ignored)),
        }
    }
    Error::check(faults).map(|_| found)
}

impl SourceFiles {
    fn add(&mut self, path: String) {
        let name = path.rsplit('/').next().unwrap_or_default();
        let is_source =
            !name.starts_with('.') && (is_markdown(name) || has_extension(name, &TEMPLATES));
        if is_source { &mut self.sources } else { &mut self.other_files }.push(path);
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
