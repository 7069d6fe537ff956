//! The pass: built HTML in; the same pages with one script each, the runtime and the index out.

pub mod origin_trial;
pub mod policy;

use std::path::{Path, PathBuf};

use crate::declare::Tool;
use crate::output::Files;
use crate::source::{BaseUrl, Config, PageMeta};
use crate::{Diagnostic, Result};

pub struct Pass;

/// A built page that has been read.
pub struct Page {
    /// What its source says, where it has one.
    pub meta: Option<PageMeta>,
}

impl Page {
    /// Its path below the output folder, as in `projects/kiln/index.html`.
    pub fn file(&self) -> &str {
        todo!()
    }
    /// Its main heading and its `<title>`, as far as it has them.
    pub fn titles(&self) -> impl Iterator<Item = &str> {
        std::iter::empty()
    }
    /// The language that its markup states.
    pub fn language(&self) -> Option<&str> {
        todo!()
    }
    /// Where it sends visitors, if it is a redirect stub.
    pub fn redirect(&self) -> Option<&str> {
        todo!()
    }
    /// False for a fragment, which is left as it is.
    pub fn is_document(&self) -> bool {
        todo!()
    }
    /// The text of its main content, as Markdown.
    pub fn markdown(&self) -> &str {
        todo!()
    }
    /// The content of each `<meta>` Content-Security-Policy.
    pub fn policies(&self) -> &[String] {
        todo!()
    }
    /// The `toolname` of each form that its author annotated.
    pub fn authored_tools(&self) -> impl Iterator<Item = &str> {
        std::iter::empty()
    }
}

/// A finished site, not yet written.
pub struct Site {
    pub files: Files,
    /// For `inject`, the folder that holds the site's other files.
    pub folder: Option<PathBuf>,
    pub tools: Vec<Tool>,
    pub report: Report,
}

impl Site {
    /// The bytes that a host would serve for the file at `path`.
    pub fn read(&self, path: &str) -> Option<Vec<u8>> {
        todo!("{path}")
    }
}

/// What the pass did.
pub struct Report {
    pub indexed: usize,
    /// Each file that agents do not see, with the reason.
    pub left_out: Vec<(String, String)>,
    /// The base URL, and how it was found, as in "canonical links".
    pub base_url: Option<(BaseUrl, &'static str)>,
    /// Warnings and notes.
    pub diagnostics: Vec<Diagnostic>,
}

impl Pass {
    /// `declared` holds the tools of the sources; those of the configuration are added.
    pub fn new(config: &Config, declared: Vec<Tool>) -> Result<Self> {
        todo!("{config:?}{declared:?}")
    }
    /// Reads a page that a generator holds in memory. Any number of threads may call this.
    pub fn read_page(&self, file: &str, html: Vec<u8>) -> Result<Page> {
        todo!("{file}{html:?}")
    }
    /// Reads the page at `source`, which is to be copied to `file`.
    pub fn read_copy(&self, file: &str, source: &Path) -> Result<Page> {
        todo!("{file}{source:?}")
    }
    /// Reads every page below `folder`, to be changed in place.
    pub fn read_folder(&mut self, folder: &Path) -> Result<Vec<Page>> {
        todo!("{folder:?}")
    }
    /// Indexes `pages` and adds them, the runtime and the index to the generator's other `files`.
    pub fn finish(self, pages: Vec<Page>, files: Files) -> Result<Site> {
        let _ = (pages, files);
        todo!()
    }
}
