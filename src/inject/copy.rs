//! `--out`: turns the changes to a folder into a whole site for another.

use std::path::Path;

use walkdir::WalkDir;

use crate::diagnostic::Place;
use crate::output::{Claim, Content, EarlierRun, Files, original_of};
use crate::paths::{path_below, real_path};
use crate::{Diagnostic, Result};

/// Adds to `files` all else that `folder` holds, but for what an earlier run added to it.
pub(super) fn complete(files: &mut Files, folder: &Path, out: &Path) -> Result<Vec<Diagnostic>> {
    let (real, real_out) = (real_path(folder), real_path(out));
    if real.starts_with(&real_out) || real_out.starts_with(&real) {
        let message = format!("the folder {} overlaps {}", out.display(), folder.display());
        let help = "give --out a folder of its own, or leave it out to change the site in place";
        return Err(Diagnostic::error(message).help(help).into());
    }
    files.claim_pages();
    let (earlier, mut warnings) = (EarlierRun::in_folder(folder), Vec::new());
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|entry| entry.file_name() != ".git") {
        let is_inside = |file: &Path| real_path(file).starts_with(&real);
        let file = match entry {
            Ok(entry) if !entry.file_type().is_file() => continue,
            Ok(entry) => entry.into_path(),
            Err(cause) => {
                return Err(Diagnostic::error(format!("cannot copy the site: {cause}")).into());
            }
        };
        let path = path_below(folder, &file);
        let is_replaced = |path: &str| earlier.owns(path) || files.get(path).is_some();
        // A copy of a page that agents no longer see stays behind, whoever has changed it.
        let is_withdrawn = earlier.derived(&path) && path.ends_with(".md") && !is_replaced(&path);
        if earlier.owns(&path) || is_withdrawn || original_of(&path).is_some_and(is_replaced) {
            continue;
        }
        if !is_inside(&file) {
            let warning = Diagnostic::warning("a symbolic link that leaves the site is not copied");
            warnings.push(warning.at(Place::file(&file)).help("replace the link with a copy"));
        } else if files.claim(&path).is_none_or(|claim| claim == Claim::UnlessTaken) {
            files.insert(path, Content::CopyOf(file), Claim::Ours);
        }
    }
    Ok(warnings)
}
