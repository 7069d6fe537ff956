//! Paths below the output folder, and the sets of them that no folder could hold.

use std::path::{Component, Path};

use foldhash::HashMap;

use super::folder::STAGING;
use super::{Files, record};
use crate::paths::{ancestors, folded};
use crate::{Diagnostic, Error, Result};

pub fn check(files: &Files) -> Result<()> {
    let mut faults: Vec<Diagnostic> = files.paths().filter_map(fault_of).collect();
    faults.extend(clashes(files));
    Error::check(faults).map(drop)
}

fn fault_of(path: &str) -> Option<Diagnostic> {
    let is_name = |part: &str| {
        let first = Path::new(part).components().next();
        first == Some(Component::Normal(part.as_ref())) && !part.contains('\0')
    };
    let fault = if !path.split('/').all(is_name) {
        "is not a file below the output folder"
    } else if ancestors(path).chain([path]).any(|p| p == STAGING || record::COPIES.contains(&p)) {
        "is a name that toolmatter keeps for itself"
    } else {
        return None;
    };
    Some(Diagnostic::error(format!("`{path}` {fault}")).help("give the file another path"))
}

/// The owner's pages exist already, and a file that yields to others is no loss, so only files
/// that are ours can clash.
fn clashes(files: &Files) -> Vec<Diagnostic> {
    let ours =
        files.entries.iter().filter(|(_, (_, claim))| claim.is_tools() || claim.is_generated());
    let ours: Vec<(String, &str)> = ours.map(|(path, _)| (folded(path), &**path)).collect();
    let mut faults = Vec::new();
    let mut first = HashMap::default();
    for (key, path) in &ours {
        if let Some(twin) = first.insert(&**key, path) {
            let message = format!("`{twin}` and `{path}` differ only in letter case or accents");
            let help = "rename one: on macOS and Windows they are the same file";
            faults.push(Diagnostic::error(message).help(help));
        }
    }
    for (key, path) in &ours {
        if let Some(file) = ancestors(key).find_map(|folder| first.get(folder)) {
            let message = format!("`{file}` is a file, but `{path}` needs it to be a folder");
            faults.push(Diagnostic::error(message).help("give one of them another path"));
        }
    }
    faults
}
