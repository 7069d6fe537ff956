//! One source file.

use std::path::Path;

use super::{PageMeta, TagStyle, Withheld, visibility};
use crate::declare::{self, Tool};
use crate::diagnostic::Place;
use crate::fields::{Document, decode, read_at_most};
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
    /// its declarations and switches. The rest are values that another generator may take, but we cannot.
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
    pub(crate) fn read_leniently(file: &Path) -> Result<Self> {
        Self::from_bytes(file, &read_at_most(file, limits::MARKDOWN_BYTES)?)
    }

    /// The same, for bytes that are already in memory.
    pub(crate) fn from_bytes(file: &Path, bytes: &[u8]) -> Result<Self> {
        if bytes.len() > limits::MARKDOWN_BYTES {
            return Err(Diagnostic::error("this file is over the limit of 16 MiB for a source")
                .at(Place::file(file))
                .help("split it into several pages")
                .into());
        }
        let (text, malformed) = decode(file, bytes);
        let (front_matter, body_start) = Document::front_matter(file, &text)?;
        visibility::refuse_code(&front_matter)?;
        let (mut meta, mut faults) = PageMeta::read(&front_matter, TagStyle::of(file));
        let mut tools = Vec::new();
        if meta.is_draft() {
            faults.clear();
        } else {
            if meta.withheld == Some(Withheld::Unreadable) || meta.fields.get("cascade").is_some() {
                faults.extend(visibility::unclear_switches(&front_matter.root()));
            }
            if let Some(line) = visibility::stray_switch(&text[body_start..]) {
                meta.withhold(Withheld::Unreadable);
                let line = body_start + line.start..body_start + line.end;
                faults.push(
                    Diagnostic::error(
                        "this would hide the page, but it is not in the front matter",
                    )
                    .at(Place::span(file, text.as_str().into(), line))
                    .help("put all fields between two lines of `---` at the top of the file"),
                );
            }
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
    pub(crate) fn checked(self) -> Result<Self> {
        Error::refuse(&self.faults)?;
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
