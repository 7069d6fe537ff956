//! The `toolmatter/` folder of a built site, with the head that it had when it was opened.

use std::path::Path;
use std::sync::Arc;

use serde::Deserialize;

use super::source::Source;
use crate::address::TOOLS_FOLDER;
use crate::wire::{FORMAT, HEAD_FILE, Manifest, Signpost};
use crate::{Diagnostic, Result};

/// The scripts and the index of one site.
#[derive(Clone)]
pub struct Bundle {
    pub(crate) source: Source,
    pub(crate) head: Signpost,
    pub(crate) head_text: Arc<str>,
    /// The root at which a browser would end up, if the site is deployed.
    pub(super) deployed_at: Option<String>,
}

impl Bundle {
    /// The bundle of the built site in `folder`.
    pub fn in_folder(folder: &Path) -> Result<Self> {
        Self::open(Source::Folder(folder.to_owned()))
    }

    /// The bundle of the site at a URL, or else in a folder.
    pub fn named(site: &Path) -> Result<Self> {
        Self::open(Source::named(site)?)
    }

    /// The bundle of a site whose files `read` gives by their path below the site root, as
    /// [`Site::read`](crate::pass::Site::read) does.
    pub fn new(read: impl Fn(&str) -> Option<Vec<u8>> + Send + Sync + 'static) -> Result<Self> {
        Self::open(Source::Memory(Arc::new(read)))
    }

    pub(crate) fn open(source: Source) -> Result<Self> {
        let (text, deployed_at) = match &source {
            Source::Deployed(site) => {
                let head = site.fetch(HEAD_FILE)?;
                let root = head.url.join("..").ok().map(String::from);
                (source.decode(HEAD_FILE, head.bytes)?, root)
            }
            Source::Folder(folder) if !folder.join(TOOLS_FOLDER).join(HEAD_FILE).is_file() => {
                return Err(not_built(folder).into());
            }
            _ => (source.text(HEAD_FILE)?, None),
        };
        Ok(Self { head: parse_head(&source, &text)?, head_text: text.into(), source, deployed_at })
    }

    pub fn manifest(&self) -> Result<Manifest> {
        let path = &self.head.manifest;
        let manifest = serde_json::from_str(&self.source.text(path)?);
        Ok(manifest.map_err(|cause| self.source.damaged(path, cause))?)
    }

    /// What the URLs in answers start with: where the site is deployed, else its base URL, else `/`.
    pub fn root(&self) -> &str {
        self.deployed_at.as_deref().or(self.head.base_url.as_deref()).unwrap_or("/")
    }
}

fn parse_head(source: &Source, text: &str) -> Result<Signpost, Diagnostic> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u32,
    }
    let damaged = |cause| source.damaged(HEAD_FILE, format!("it is no toolmatter index ({cause})"));
    let Versioned { format } = serde_json::from_str(text).map_err(damaged)?;
    if format != FORMAT {
        return Err(source.fault(format!(
            "the site's index has format {format}, and this version of toolmatter reads format {FORMAT}"
        )));
    }
    serde_json::from_str(text).map_err(damaged)
}

fn not_built(folder: &Path) -> Diagnostic {
    if let Err(cause) = folder.metadata() {
        return Diagnostic::io("read", folder, &cause)
            .help("name a built folder, or a URL that starts with https://");
    }
    let (name, public) = (folder.display(), folder.join("public"));
    let help = if public.join(TOOLS_FOLDER).join(HEAD_FILE).is_file() {
        format!("name the built site, {}", public.display())
    } else {
        "name a folder that `toolmatter build` wrote, or run `toolmatter inject` on it first".into()
    };
    Diagnostic::error(format!("{name} has no tools: there is no {TOOLS_FOLDER}{HEAD_FILE} in it"))
        .help(help)
}
