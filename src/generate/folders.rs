//! The folders of a site, and the files in them.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::diagnostic::Place;
use crate::paths::{composed, has_extension, real_path};
use crate::{Diagnostic, Result};

/// The folders that `build` reads.
pub const INPUTS: [&str; 3] = ["content", "static", "theme"];
/// The one dot file that may make drafts of the pages beside it.
const MKDOCS_FIELDS: &str = ".meta.yml";

/// A file of the owner's.
pub struct InputFile {
    /// Its path below the folder that was listed, with `/` between folders.
    pub path: String,
    pub file: PathBuf,
}

/// `name` in the folder `site`, spelt as messages should show it.
pub fn within(site: &Path, name: &str) -> PathBuf {
    if site == Path::new(".") { name.into() } else { site.join(name) }
}

/// Refuses a site without content, and an output folder that would mix results with sources.
pub fn check(site: &Path, out: &Path) -> Result<()> {
    let content = within(site, "content");
    if !content.is_dir() {
        let error = Diagnostic::error(format!("there is no folder {}", content.display()));
        let help = "name the folder that holds content/, or start a site with `toolmatter init`";
        return Err(error.help(help).into());
    }
    let real_out = real_path(out);
    let overlaps = |folder: &PathBuf| {
        let folder = real_path(folder);
        folder.starts_with(&real_out) || real_out.starts_with(folder)
    };
    let holds_site = real_path(&site.join(".")).starts_with(&real_out);
    let inputs = INPUTS.map(|name| within(site, name));
    if holds_site || inputs.iter().any(overlaps) {
        let message = format!("the output folder {} overlaps the site's sources", out.display());
        let help = "give --out a folder of its own, such as public";
        return Err(Diagnostic::error(message).help(help).into());
    }
    Ok(())
}

/// The files below the site's folder `name`, in order; none if there is no such folder.
pub fn list(
    site: &Path,
    name: &str,
    is_ignored: impl Fn(&Path) -> bool,
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<InputFile> {
    let folder = within(site, name);
    if !folder.is_dir() {
        return Vec::new();
    }
    // Hosts read `.well-known` and `.htaccess`, so static/ keeps its dot files.
    let keeps_hidden = name == "static";
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_hidden = name.starts_with('.') && name != MKDOCS_FIELDS;
        !is_litter(&name) && (keeps_hidden || !is_hidden) && !is_ignored(entry.path())
    };
    let (mut inputs, mut faults) = (Vec::new(), Vec::new());
    for entry in WalkDir::new(&folder).min_depth(1).into_iter().filter_entry(is_wanted) {
        let entry = entry.map_err(|cause| {
            let path = cause.path().unwrap_or(&folder).to_owned();
            Diagnostic::io("read", path, &cause.into())
        });
        match entry.and_then(|entry| input(entry, site, &folder)) {
            Ok(input) => inputs.extend(input),
            Err(fault) => faults.push(fault),
        }
    }
    inputs.sort_unstable_by(|a, b| (&a.path, &a.file).cmp(&(&b.path, &b.file)));
    faults.sort_by_cached_key(Diagnostic::to_string);
    diagnostics.extend(faults);
    inputs
}

/// Left behind by version control, editors and file managers. A backup may hold a draft.
fn is_litter(name: &str) -> bool {
    [".git", ".DS_Store", "Thumbs.db", "desktop.ini"].contains(&name)
        || ["~", ".swp", ".bak", ".orig"].iter().any(|ending| name.ends_with(ending))
        || (name.starts_with('#') && name.ends_with('#'))
}

fn input(entry: DirEntry, site: &Path, folder: &Path) -> Result<Option<InputFile>, Diagnostic> {
    if entry.path_is_symlink() {
        let target = entry.path().canonicalize().ok().filter(|target| target.is_file());
        if !target.is_some_and(|target| target.starts_with(real_path(&site.join(".")))) {
            return Err(Diagnostic::warning("a symbolic link is left out")
                .at(Place::file(entry.path()))
                .help("only links to files inside the site are followed; copy what it points to"));
        }
    } else if !entry.file_type().is_file() {
        return Ok(None);
    }
    let Some(path) = entry.path().strip_prefix(folder).ok().and_then(Path::to_str) else {
        return Err(Diagnostic::error("a file name is not valid Unicode")
            .at(Place::file(entry.path()))
            .help("rename the file"));
    };
    let path = composed(path).replace(std::path::MAIN_SEPARATOR, "/");
    Ok(Some(InputFile { path, file: entry.into_path() }))
}

pub fn is_markdown(path: &str) -> bool {
    has_extension(path, &["md", "markdown"])
}
