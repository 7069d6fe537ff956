//! Finds the pages, sitemaps and documents in another generator's output. Links are not followed.

use std::path::Path;

use super::Sitemap;
use crate::conventions::is_document;
use crate::diagnostic::Place;
use crate::{Diagnostic, Error, Result, parallel};

#[derive(Default)]
pub struct BuiltFiles {
    pub pages: Vec<String>,
    pub sitemaps: Vec<String>,
    pub documents: Vec<String>,
}

pub fn list(folder: &Path) -> Result<BuiltFiles> {
    let mut found = list_below(folder, "")?;
    if found.pages.is_empty() {
        let help = "build the site first, and name the folder that its generator writes to";
        return Err(Diagnostic::error("this folder holds no HTML page")
            .at(Place::file(folder))
            .help(help)
            .into());
    }
    found.pages.sort_unstable();
    found.sitemaps.sort_unstable();
    Ok(found)
}

fn list_below(root: &Path, prefix: &str) -> Result<BuiltFiles> {
    let folder = root.join(prefix);
    let unreadable =
        |cause| Diagnostic::io("read", if prefix.is_empty() { root } else { &folder }, &cause);
    let (mut found, mut folders) = (BuiltFiles::default(), Vec::new());
    for entry in std::fs::read_dir(&folder).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let (kind, Ok(name)) =
            (entry.file_type().map_err(unreadable)?, entry.file_name().into_string())
        else {
            continue;
        };
        // Hosts do not publish dot-files, and `node_modules` holds no pages of the site's.
        if name.starts_with('.') || name == "node_modules" {
            continue;
        }
        let extension = name.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase());
        match extension.as_deref() {
            _ if kind.is_dir() => folders.push(format!("{prefix}{name}/")),
            Some("html" | "htm") if kind.is_file() => found.pages.push(format!("{prefix}{name}")),
            _ if kind.is_file() && Sitemap::is_named_like_one(&name) => {
                found.sitemaps.push(format!("{prefix}{name}"))
            }
            _ if kind.is_file() && is_document(&name) => {
                found.documents.push(format!("{prefix}{name}"))
            }
            _ => {}
        }
    }
    let below = parallel::map(&folders, |prefix| list_below(root, prefix));
    for inner in Error::collect(below)? {
        found.pages.extend(inner.pages);
        found.sitemaps.extend(inner.sitemaps);
        found.documents.extend(inner.documents);
    }
    Ok(found)
}
