//! The `toolmatter/` folder of a built site, on disk or in memory.

use std::path::{Component, Path};
use std::rc::Rc;

use serde::Deserialize;

use crate::address::TOOLS_FOLDER;
use crate::wire::{FORMAT, HEAD_FILE, Manifest, Signpost};
use crate::{Diagnostic, Result};

pub(super) const REBUILD: &str = "run `toolmatter build` or `toolmatter inject` again";

type Reader = dyn Fn(&str) -> Option<Vec<u8>>;

/// The scripts and the index of one site.
#[derive(Clone)]
pub struct Bundle {
    read: Rc<Reader>,
    head: Signpost,
    head_text: Rc<str>,
}

impl Bundle {
    /// The bundle of the built site in `folder`.
    pub fn in_folder(folder: &Path) -> Result<Self> {
        let site = folder.canonicalize().map_err(|cause| Diagnostic::io("read", folder, &cause))?;
        if !site.join(TOOLS_FOLDER).join(HEAD_FILE).is_file() {
            return Err(not_built(folder).into());
        }
        Self::new(move |path| {
            // A symbolic link must not lead the site's script to files that are not the bundle's.
            let file = site.join(path).canonicalize().ok()?;
            file.starts_with(site.join(TOOLS_FOLDER)).then(|| std::fs::read(file).ok())?
        })
    }

    /// The bundle of a site whose files `read` gives by their path below the site root, as
    /// [`Site::read`](crate::pass::Site::read) does.
    pub fn new(read: impl Fn(&str) -> Option<Vec<u8>> + 'static) -> Result<Self> {
        let head_text = text_of(&read, HEAD_FILE)?;
        Ok(Self { read: Rc::new(read), head: parse_head(&head_text)?, head_text: head_text.into() })
    }

    pub fn manifest(&self) -> Result<Manifest> {
        let path = &self.head.manifest;
        Ok(serde_json::from_str(&self.text(path)?).map_err(|cause| damaged(path, cause))?)
    }

    /// What the URLs in answers start with: the base URL, or `/` where none is known.
    pub fn root(&self) -> &str {
        self.head.base_url.as_deref().unwrap_or("/")
    }

    pub(super) fn head_text(&self) -> &str {
        &self.head_text
    }

    pub(super) fn runtime_path(&self) -> &str {
        &self.head.runtime
    }

    /// The file at `path` below `toolmatter/`.
    pub(super) fn text(&self, path: &str) -> Result<String, Diagnostic> {
        text_of(&*self.read, path)
    }
}

fn text_of(read: &Reader, path: &str) -> Result<String, Diagnostic> {
    let inside = Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
    let bytes = inside.then(|| read(&format!("{TOOLS_FOLDER}{path}"))).flatten();
    let missing = || Diagnostic::error(format!("cannot read {TOOLS_FOLDER}{path}")).help(REBUILD);
    String::from_utf8(bytes.ok_or_else(missing)?).map_err(|cause| damaged(path, cause))
}

fn parse_head(text: &str) -> Result<Signpost, Diagnostic> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u32,
    }
    let Versioned { format } =
        serde_json::from_str(text).map_err(|cause| damaged(HEAD_FILE, cause))?;
    if format != FORMAT {
        let message = format!(
            "the site's index has format {format}, and this version of toolmatter reads format {FORMAT}"
        );
        return Err(Diagnostic::error(message).help(REBUILD));
    }
    serde_json::from_str(text).map_err(|cause| damaged(HEAD_FILE, cause))
}

fn damaged(path: &str, cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("{TOOLS_FOLDER}{path} is damaged: {cause}")).help(REBUILD)
}

fn not_built(folder: &Path) -> Diagnostic {
    let (name, public) = (folder.display(), folder.join("public"));
    let help = if public.join(TOOLS_FOLDER).join(HEAD_FILE).is_file() {
        format!("name the built site, {}", public.display())
    } else {
        "name a folder that `toolmatter build` wrote, or run `toolmatter inject` on it first".into()
    };
    Diagnostic::error(format!("{name} has no tools: there is no {TOOLS_FOLDER}{HEAD_FILE} in it"))
        .help(help)
}
