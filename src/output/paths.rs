//! Paths below the output folder, and the sets of them that no folder could hold.

use std::path::{Component, Path};

use foldhash::HashMap;
use unicode_normalization::UnicodeNormalization;

use super::{Claim, Files, record};
use crate::{Diagnostic, Error, Result};

/// Holds files on their way in or out. Only a running or a killed run has it; its pages are no
/// part of the site.
pub const STAGING: &str = ".toolmatter-staging";
pub const RUNTIME: &str = crate::address::TOOLS_FOLDER;

/// The folders that lead to `path`, outermost first.
pub fn ancestors(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    path.match_indices('/').map(|(slash, _)| &path[..slash])
}

/// What the usual file systems of macOS and Windows take `path` for.
pub fn folded(path: &str) -> String {
    if path.is_ascii() { path.to_ascii_lowercase() } else { path.to_lowercase().nfc().collect() }
}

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
    let ours = files.entries.iter().filter(|(_, (_, claim))| *claim == Claim::Ours);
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
