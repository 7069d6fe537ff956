//! What every way of inheriting is made of.

use std::path::Path;

use globset::GlobMatcher;

use crate::fields::Fields;
use crate::source::{PageMeta, TagStyle, Withheld};

/// A source that may inherit fields.
pub struct Heir<'a> {
    /// Among the sources, with `/` between folders.
    pub path: &'a str,
    pub meta: &'a mut PageMeta,
}

/// What one place gives to the sources that it covers.
#[derive(Clone)]
pub enum Layer {
    /// Values for the keys that a source leaves unset.
    Defaults(Fields),
    /// The same, but tags add up.
    Merging(Fields),
    /// Holds whatever the source says.
    Withholds(Withheld),
    /// The generator makes no page of the source.
    Pageless,
}

pub const UNREADABLE: &Layer = &Layer::Withholds(Withheld::Unreadable);

impl Layer {
    /// The layer of a data file, whose `fields` are absent if it cannot be read.
    pub fn of_data(fields: Option<Fields>) -> Self {
        fields.map_or(UNREADABLE.clone(), |it| Self::Merging(normalised(&it, TagStyle::Commas)))
    }
}

/// `fields` in the shape that those of a source have.
pub fn normalised(fields: &Fields, style: TagStyle) -> Fields {
    PageMeta::from_fields(Path::new(""), fields, style).fields
}

/// A glob in a generator's settings, if it is valid.
pub fn matcher(pattern: &str) -> Option<GlobMatcher> {
    let glob = crate::declare::glob(pattern, &crate::diagnostic::Place::file(""));
    glob.ok().map(|glob| glob.compile_matcher())
}
