//! What the pass hands back.

use std::path::{Component, Path, PathBuf};

use crate::Diagnostic;
use crate::address::BaseUrl;
use crate::built::host::Host;
use crate::choose::Omission;
use crate::declare::Tool;
use crate::items::Proposals;
use crate::output::Files;

/// A finished site, not yet written.
#[derive(Default)]
pub struct Site {
    pub files: Files,
    /// For `inject`, the folder that holds the site's other files.
    pub folder: Option<PathBuf>,
    pub tools: Vec<Tool>,
    pub report: Report,
    pub(crate) host: Host,
}

impl Site {
    /// The bytes that a host would serve for the file at `path`.
    pub fn read(&self, path: &str) -> Option<Vec<u8>> {
        if !is_public(Path::new(path)) {
            return None;
        }
        if let Some(content) = self.files.get(path) {
            return Some(content.bytes().ok()?.into_owned());
        }
        let folder = self.folder.as_ref()?;
        // A symbolic link may lead anywhere.
        let file = folder.join(path).canonicalize().ok()?;
        let inside = file.strip_prefix(folder.canonicalize().ok()?).is_ok_and(is_public);
        (inside && file.is_file()).then(|| std::fs::read(file).ok())?
    }
}

/// Whether `path` stays below the site root and out of the likes of `.git` and `.env`.
fn is_public(path: &Path) -> bool {
    path.components().all(|part| {
        matches!(part, Component::Normal(name)
            if name == ".well-known" || !name.as_encoded_bytes().starts_with(b"."))
    })
}

/// What the pass did.
#[derive(Default)]
pub struct Report {
    pub indexed: usize,
    /// How many results there are besides those pages.
    pub items: usize,
    pub proposals: Proposals,
    /// The files that records were read from.
    pub data_files: Vec<PathBuf>,
    /// Each page and block that agents do not get, with the reason.
    pub left_out: Vec<Omission>,
    /// The base URL, and how it was found, as in "canonical links".
    pub base_url: Option<(BaseUrl, &'static str)>,
    /// For each filter that some covered pages lack: the tool, the field and how many pages.
    pub missing_fields: Vec<(String, String, usize)>,
    /// The name and the page of each form tool that an author wrote by hand.
    pub authored_tools: Vec<(String, String)>,
    /// Warnings and notes.
    pub diagnostics: Vec<Diagnostic>,
}
