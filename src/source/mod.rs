//! Reads what owners write: front matter and the configuration file.
//!
//! `split` finds the front matter, one module for each syntax turns it into [`Value`]s, and
//! [`PageMeta`] says what they mean. [`inherit()`] adds what a page gets from its folders.
//! Positions are worked out only when a message needs one.

mod base_url;
mod config;
mod date;
mod document;
mod ignored;
mod inherit;
mod literal;
mod meta;
mod node;
mod outline;
mod project;
mod source_path;
mod split;
#[cfg(test)]
mod tests;
mod tokens;
mod toml;
mod unreadable;
mod value;
mod visibility;
mod yaml;

pub use base_url::BaseUrl;
pub use config::{Config, Located};
pub use date::split_dated_name;
pub use document::Document;
pub use ignored::IgnoredSources;
pub(crate) use ignored::path_below;
pub use inherit::{Heir, Inherited, inherit};
pub use meta::{PageMeta, TagStyle, Withheld};
pub(crate) use node::{Faults, Node, Reading, suggestion};
pub use project::Project;
pub(crate) use source_path::{SourcePath, is_language, primary_language};
pub(crate) use unreadable::Unreadable;
pub use value::{Fields, Value};

use std::io::Read;
use std::path::Path;

use crate::declare::{self, Tool};
use crate::diagnostic::{Place, Severity};
use crate::{Diagnostic, Error, Result, limits};

/// One source file, split and read.
#[derive(Clone, Debug)]
pub struct Source {
    pub meta: PageMeta,
    /// Empty for a draft.
    pub tools: Vec<Tool>,
    /// The whole file.
    pub text: String,
    /// Where the text after the front matter starts.
    pub body_start: usize,
    /// The front matter as it was written.
    pub front_matter: Document,
    /// What is wrong with it, though it could be read; empty for a draft. Errors are faults in
    /// its declarations. The rest are values that another generator may take, but we cannot.
    pub faults: Vec<Diagnostic>,
}

impl Source {
    /// Reads a page that we are to render, and fails on any fault.
    pub fn read(file: &Path) -> Result<Self> {
        Self::read_leniently(file)?.checked()
    }

    /// As [`read`](Self::read), for text that is already in memory.
    pub fn parse(file: &Path, text: &str) -> Result<Self> {
        Self::from_bytes(file, text.as_bytes())?.checked()
    }

    /// Fails only if the front matter cannot be read, and leaves the rest in
    /// [`faults`](Self::faults). They do not matter if the page turns out to be a draft.
    pub fn read_leniently(file: &Path) -> Result<Self> {
        Self::from_bytes(file, &read_at_most(file, limits::MARKDOWN_BYTES)?)
    }

    /// As [`read_leniently`](Self::read_leniently), for bytes that are already in memory.
    pub fn from_bytes(file: &Path, bytes: &[u8]) -> Result<Self> {
        if bytes.len() > limits::MARKDOWN_BYTES {
            return Err(Diagnostic::error("this file is over the limit of 16 MiB for a source")
                .at(Place::file(file))
                .help("split it into several pages")
                .into());
        }
        let (text, malformed) = decode(file, bytes);
        let (front_matter, body_start) = Document::front_matter(file, &text)?;
        let (meta, mut faults) = PageMeta::read(&front_matter, TagStyle::of(file));
        let mut tools = Vec::new();
        if meta.withheld == Some(Withheld::Draft) {
            faults.clear();
        } else {
            faults.extend(malformed);
            faults.extend(front_matter.doubts());
            match declare::declared_in(&front_matter) {
                Ok(declared) => tools = declared,
                Err(error) => faults.extend(error.diagnostics),
            }
        }
        Ok(Self { meta, tools, text, body_start, front_matter, faults })
    }

    /// Makes an error of each of its [`faults`](Self::faults).
    pub fn checked(self) -> Result<Self> {
        refuse(&self.faults)?;
        Ok(self)
    }

    /// The text after the front matter.
    pub fn body(&self) -> &str {
        &self.text[self.body_start..]
    }

    /// Where the value of a front-matter field stands, or the file if it has no such field.
    pub fn place(&self, key: &str) -> Place {
        self.front_matter.place(key)
    }
}

fn refuse(faults: &[Diagnostic]) -> Result<()> {
    let as_error = |fault: &Diagnostic| Diagnostic { severity: Severity::Error, ..fault.clone() };
    Error::check(faults.iter().map(as_error).collect()).map(drop)
}

/// Reads one byte past `limit` at most, which is enough to tell that a file is over it.
fn read_at_most(file: &Path, limit: usize) -> Result<Vec<u8>> {
    let read = || {
        let (opened, most) = (std::fs::File::open(file)?, limit as u64 + 1);
        let mut bytes = Vec::with_capacity(opened.metadata()?.len().min(most) as usize);
        opened.take(most).read_to_end(&mut bytes).map(|_| bytes)
    };
    read().map_err(|cause| Diagnostic::io("read", file, &cause).into())
}

/// As much of a file's text as front matter could take up, and a little more.
fn read_start(file: &Path) -> Result<String> {
    Ok(decode(file, &read_at_most(file, 2 * limits::FRONT_MATTER_BYTES)?).0)
}

/// The text of a file, and a warning if some of its bytes are not text.
fn decode(file: &Path, bytes: &[u8]) -> (String, Option<Diagnostic>) {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let first_bad = malformed.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten();
    let warning = first_bad.map(|at| {
        Diagnostic::warning("this file is not UTF-8")
            .at(Place::span(file, text.as_ref().into(), at..at + 1))
            .help("save it again with the encoding UTF-8")
    });
    (text.into_owned(), warning)
}
