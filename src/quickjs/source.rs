//! Where the files of a site's `toolmatter/` folder come from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use url::Url;

use crate::Diagnostic;
use crate::address::{BaseUrl, TOOLS_FOLDER};
use crate::http::{Client, Fetched};
use crate::wire::HEAD_FILE;

type Reader = dyn Fn(&str) -> Option<Vec<u8>> + Send + Sync;

#[derive(Clone)]
pub enum Source {
    /// Gives files by their path below the site root.
    Memory(Arc<Reader>),
    Folder(PathBuf),
    Deployed(Deployed),
}

#[derive(Clone)]
pub struct Deployed {
    pub root: Url,
    pub client: Arc<Client>,
}

impl Source {
    /// What a command line names: a URL, or else a folder.
    pub fn named(site: &Path) -> Result<Self, Diagnostic> {
        let Some(text) = site.to_str().filter(|text| text.contains("://")) else {
            return Ok(Self::Folder(site.to_owned()));
        };
        // An address that is copied from a browser may go on after the folder.
        let folder = text.split(['?', '#']).next().unwrap_or(text).trim_end_matches("index.html");
        let root = folder.parse::<BaseUrl>().ok().and_then(|root| root.to_string().parse().ok());
        let root = root.ok_or_else(|| {
            Diagnostic::error(format!("{text} is not the URL of a site"))
                .help("write it as in `https://example.org/blog/`")
        })?;
        Ok(Self::Deployed(Deployed { root, client: Arc::default() }))
    }

    pub fn deployed(&self) -> Option<&Deployed> {
        if let Self::Deployed(site) = self { Some(site) } else { None }
    }

    /// The file at `path` below `toolmatter/`. A site's script chooses the path.
    pub(super) fn text(&self, path: &str) -> Result<String, Diagnostic> {
        let bytes = match self {
            _ if !is_plain(path) => None,
            Self::Memory(read) => read(&format!("{TOOLS_FOLDER}{path}")),
            Self::Folder(folder) => read_in(folder, path),
            Self::Deployed(site) => Some(site.fetch(path)?.bytes),
        };
        let missing = || self.fault(format!("cannot read {TOOLS_FOLDER}{path}"));
        self.decode(path, bytes.ok_or_else(missing)?)
    }

    pub(super) fn decode(&self, path: &str, bytes: Vec<u8>) -> Result<String, Diagnostic> {
        String::from_utf8(bytes).map_err(|cause| self.damaged(path, cause))
    }

    pub(super) fn damaged(&self, path: &str, cause: impl std::fmt::Display) -> Diagnostic {
        let root = self.deployed().map_or_default(|site| site.root.as_str());
        self.fault(format!("{root}{TOOLS_FOLDER}{path} is damaged: {cause}"))
    }

    /// An error, with what mends the files of this kind of source.
    pub(super) fn fault(&self, message: String) -> Diagnostic {
        Diagnostic::error(message).help(match self {
            Self::Deployed(_) => REDEPLOY,
            _ => "run `toolmatter build` or `toolmatter inject` again",
        })
    }
}

const REDEPLOY: &str = "try again; if that does not help, the site must be deployed again";

impl Deployed {
    /// The file at `path` below `toolmatter/`.
    pub fn fetch(&self, path: &str) -> Result<Fetched, Diagnostic> {
        let (file, root) = (format!("{TOOLS_FOLDER}{path}"), &self.root);
        let fetch = || {
            let url = root.join(&file).ok().filter(|_| is_plain(path));
            let fetched = self.client.get(&url.ok_or("it is not in that folder")?, &file)?;
            // Many hosts send a page in place of a file that they lack. No file of ours starts so.
            let start = fetched.bytes.trim_prefix("\u{feff}".as_bytes());
            if start.trim_ascii_start().starts_with(b"<") {
                return Err("the host sent an HTML page in its place".to_owned());
            }
            Ok(fetched)
        };
        fetch().map_err(|cause| {
            let help = match path {
                HEAD_FILE => {
                    "give the root URL of a site that was built or injected with toolmatter"
                }
                _ => REDEPLOY,
            };
            Diagnostic::error(format!("cannot fetch {root}{file}: {cause}")).help(help)
        })
    }
}

/// Whether no file system and no host can take `path` for one that leaves its folder.
fn is_plain(path: &str) -> bool {
    let is_safe = |byte: u8| byte.is_ascii_alphanumeric() || b"._-".contains(&byte);
    path.split('/')
        .all(|name| !name.is_empty() && !name.starts_with('.') && name.bytes().all(is_safe))
}

/// A deploy may point a symbolic link to the site elsewhere, so it is resolved each time.
fn read_in(site: &Path, path: &str) -> Option<Vec<u8>> {
    let folder = site.canonicalize().ok()?.join(TOOLS_FOLDER);
    // A symbolic link must not lead the site's script to files that are not the bundle's.
    let file = folder.join(path).canonicalize().ok()?;
    file.starts_with(folder).then(|| std::fs::read(file).ok())?
}
