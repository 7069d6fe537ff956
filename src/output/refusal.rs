//! What we tell an owner about files that are not ours to touch.

use std::path::Path;

use crate::Diagnostic;
use crate::diagnostic::{counted, sample};

fn named(folder: &Path, paths: &[&str]) -> String {
    sample(paths.iter().map(|path| folder.join(path).display().to_string()))
}

fn files(paths: &[&str]) -> String {
    counted(paths.len(), "file")
}

pub fn foreign(folder: &Path, paths: &[&str]) -> Diagnostic {
    let (files, named) = (files(paths), named(folder, paths));
    Diagnostic::error(format!(
        "refusing to overwrite {files} that toolmatter did not write: {named}"
    ))
    .help("move or delete what is in the way, or choose another output folder")
}

pub fn edited(folder: &Path, paths: &[&str]) -> Diagnostic {
    let (files, named) = (files(paths), named(folder, paths));
    let message =
        format!("refusing to overwrite {files} that toolmatter wrote and someone changed: {named}");
    Diagnostic::error(message).help(
        "move any change worth keeping into the site's sources, then delete the changed files; \
         a step that rewrites the output, such as a minifier, should work on a copy",
    )
}

pub fn links(folder: &Path, paths: &[&str]) -> Diagnostic {
    let (links, named) = (counted(paths.len(), "symbolic link"), named(folder, paths));
    Diagnostic::error(format!("refusing to write through {links}: {named}"))
        .help("remove the link, or choose another output folder")
}

pub fn other_format(record: &Path, format: &str) -> Diagnostic {
    let record = record.display();
    Diagnostic::error(format!("{record} is in format {format}, which this toolmatter cannot read"))
        .help("use the version that wrote it, or start from a clean output folder")
}

pub fn yielded(folder: &Path, paths: &[&str]) -> Diagnostic {
    let (files, named) = (files(paths), named(folder, paths));
    Diagnostic::note(format!("kept {files} of the site's own in place of toolmatter's: {named}"))
}

pub fn linked_pages(folder: &Path, paths: &[&str]) -> Diagnostic {
    let (pages, named) = (counted(paths.len(), "page"), named(folder, paths));
    Diagnostic::warning(format!("left {pages} behind a symbolic link without tools: {named}"))
        .help("replace the link with a copy")
}

pub fn edited_leftovers(folder: &Path, paths: &[&str]) -> Diagnostic {
    let (files, named) = (files(paths), named(folder, paths));
    let message =
        format!("kept {files} no longer in the site but changed by someone else: {named}");
    Diagnostic::warning(message).help("delete what should not be published")
}

pub fn stale_twins(folder: &Path, paths: &[&str]) -> Diagnostic {
    let (files, named) = (counted(paths.len(), "compressed file"), named(folder, paths));
    Diagnostic::warning(format!("kept {files} that no longer match the site: {named}")).help(
        "hosts serve these in place of the new files; compress again, after toolmatter has run",
    )
}

pub fn withdrawn_text(folder: &Path, paths: &[&str]) -> Diagnostic {
    let (files, named) = (files(paths), named(folder, paths));
    Diagnostic::error(format!("refusing to leave the text of a withdrawn page in {files}: {named}"))
        .help("another program made or changed them, so toolmatter will not; delete them, and run this again")
}
