//! Positions in a document, whichever syntax it has.

use std::ops::Range;

use foldhash::HashMap;

/// No real front matter nests deeper, and reading it recurses.
pub(super) const MAX_DEPTH: usize = 64;

/// What a document is to hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Fields,
    /// Fields or a list, and many more of them.
    Data,
}

impl Shape {
    pub fn limit(self) -> usize {
        match self {
            Self::Fields => crate::limits::FRONT_MATTER_BYTES,
            Self::Data => crate::limits::DATA_BYTES,
        }
    }
}

/// The byte ranges of a value and of those inside it.
#[derive(Clone, Debug, Default)]
pub(super) struct Outline {
    /// Absent for an item of a list.
    pub key: Option<Range<usize>>,
    pub value: Range<usize>,
    /// By key, or in a list by index.
    pub children: HashMap<String, Outline>,
}

impl Outline {
    pub fn at(value: Range<usize>) -> Self {
        Self { value, ..Self::default() }
    }

    pub fn add_entry(&mut self, name: &str, key: Range<usize>, child: Self) {
        self.children.insert(name.to_owned(), Self { key: Some(key), ..child });
    }

    pub fn add_item(&mut self, child: Self) {
        self.children.insert(self.children.len().to_string(), child);
    }

    /// The value at `path`, or else the nearest one around it, such as the alias that stands for it.
    pub fn nearest(&self, path: &[String]) -> &Self {
        let child =
            path.split_first().and_then(|(step, rest)| Some((self.children.get(step)?, rest)));
        child.map_or(self, |(child, rest)| child.nearest(rest))
    }
}

/// Text that cannot be read.
#[derive(Clone, Debug)]
pub(super) struct SyntaxError {
    pub message: String,
    pub range: Range<usize>,
    pub help: String,
}

impl SyntaxError {
    pub fn new(message: impl Into<String>, range: Range<usize>, help: impl Into<String>) -> Self {
        Self { message: message.into(), range, help: help.into() }
    }

    pub fn too_deep(at: usize) -> Self {
        let message = format!("these values are nested past the limit of {MAX_DEPTH} levels");
        Self::new(message, at..at + 1, "flatten them")
    }

    pub fn too_large(what: &str, limit: usize) -> Self {
        let (limit, help) = match limit >> 20 {
            0 => (
                format!("{} KiB", limit >> 10),
                "move long text into the body of a page, and data into a file",
            ),
            mebibytes => (format!("{mebibytes} MiB"), "split the file"),
        };
        Self::new(format!("{what} over the limit of {limit}"), 0..0, help)
    }
}
