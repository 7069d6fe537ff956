//! A block of front matter, or a whole file of settings.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use foldhash::HashMap;

use super::outline::{Outline, Shape, SyntaxError};
use super::split::{Fenced, Syntax, split};
use super::{Fields, Value, literal, toml, yaml};
use crate::diagnostic::Place;
use crate::{Diagnostic, Result};

/// Fields as they were written, and the means to point at each.
#[derive(Clone, Debug)]
pub struct Document {
    file: PathBuf,
    /// From the first line of the file to the end of the fields.
    text: Arc<str>,
    /// Where the fields start in `text`.
    start: usize,
    syntax: Syntax,
    /// A map, unless it is a data file.
    pub(super) root: Value,
    /// Text that YAML took for a tag, and so dropped.
    dropped: Option<SyntaxError>,
    computed: Vec<literal::Computed>,
    outline: OnceLock<Outline>,
    /// Its keys count as further keys at the top of this document, and keep their own places.
    pub(super) supplement: Option<Box<Document>>,
}

impl Default for Document {
    fn default() -> Self {
        Self {
            file: PathBuf::new(),
            text: Arc::default(),
            start: 0,
            syntax: Syntax::default(),
            root: Value::Map(Fields::default()),
            dropped: None,
            computed: Vec::new(),
            outline: OnceLock::new(),
            supplement: None,
        }
    }
}

impl Document {
    /// The front matter of `text`, which may have none, and where its body starts.
    pub fn front_matter(file: &Path, text: &str) -> Result<(Self, usize)> {
        match split(text).map_err(|error| diagnostic(error, file, text, 0))? {
            Some(block) => Ok((
                Self::parse(file, text, block.syntax, block.range, Shape::Fields)?,
                block.body_start,
            )),
            None => Ok((Self { file: file.to_owned(), ..Self::default() }, 0)),
        }
    }

    /// Whether `file` opens with front matter, or may. Reads little of it.
    pub(crate) fn opens(file: &Path) -> bool {
        const ENOUGH_BYTES: usize = 4096;
        let Ok(start) = super::read_at_most(file, ENOUGH_BYTES) else { return true };
        let (text, _) = super::decode(file, &start);
        text.trim_start().starts_with("---") || !matches!(split(&text), Ok(None))
    }

    /// A whole YAML file. It may be fenced as front matter is.
    pub fn yaml(file: &Path, text: &str) -> Result<Self> {
        let fenced = split(text).ok().flatten().filter(|block| {
            block.syntax == Syntax::Yaml && text[block.body_start..].trim().is_empty()
        });
        let range = fenced.map_or(0..text.len(), |Fenced { range, .. }| range);
        Self::parse(file, text, Syntax::Yaml, range, Shape::Fields)
    }

    /// A whole file of settings, in the syntax that its extension names.
    pub(crate) fn read(file: &Path) -> Result<Self> {
        Self::read_as(file, Shape::Fields)
    }

    /// The same for a file of records, which may be a list.
    pub(crate) fn read_data(file: &Path) -> Result<Self> {
        Self::read_as(file, Shape::Data)
    }

    fn read_as(file: &Path, shape: Shape) -> Result<Self> {
        let (text, malformed) = super::decode(file, &super::read_at_most(file, shape.limit())?);
        // Records are published as they are, so none may be garbled.
        if shape == Shape::Data && text.len() <= shape.limit() {
            crate::Error::refuse(malformed.as_slice())?;
        }
        let syntax = match file.extension().and_then(|extension| extension.to_str()) {
            Some("json") => Syntax::Json,
            Some("toml") => Syntax::Toml,
            _ if shape == Shape::Data => Syntax::Yaml,
            Some("js" | "cjs" | "mjs") => Syntax::JavaScript,
            _ => return Self::yaml(file, &text),
        };
        Self::parse(file, &text, syntax, 0..text.len(), shape)
    }

    fn parse(
        file: &Path,
        text: &str,
        syntax: Syntax,
        range: Range<usize>,
        shape: Shape,
    ) -> Result<Self> {
        let fields = &text[range.clone()];
        let mut computed = Vec::new();
        let plain = |root| (Value::Map(root), None);
        let parsed = match syntax {
            _ if fields.len() > shape.limit() => {
                Err(SyntaxError::too_large("these fields are", shape.limit()))
            }
            Syntax::Yaml => yaml::parse(fields, shape),
            Syntax::Toml => toml::parse(fields).map(plain),
            Syntax::Json => literal::parse_json(fields, shape).map(|(root, _)| (root, None)),
            Syntax::JavaScript => literal::parse_script(fields).map(|((root, code), _)| {
                computed = code;
                plain(root)
            }),
        };
        let (root, dropped) = parsed.map_err(|error| diagnostic(error, file, text, range.start))?;
        Ok(Self {
            file: file.to_owned(),
            text: text[..range.end].into(),
            start: range.start,
            syntax,
            root,
            dropped,
            computed,
            ..Self::default()
        })
    }

    /// Whoever reads this document through a cursor also finds the keys of `supplement`.
    pub(crate) fn with(self, supplement: Self) -> Self {
        Self { supplement: Some(Box::new(supplement)), ..self }
    }

    pub fn file(&self) -> &Path {
        &self.file
    }

    /// As written, with nothing lifted.
    pub fn fields(&self) -> &Fields {
        static NONE: Fields = Fields(Vec::new());
        self.root.as_map().unwrap_or(&NONE)
    }

    /// Where code, which is never run, may set a field whose key `matters`.
    pub(crate) fn code_that_sets(&self, matters: impl Fn(&str) -> bool) -> Option<Place> {
        let found = self.computed.iter().find(|(key, _)| key.as_deref().is_none_or(&matters));
        found.map(|(_, range)| self.span(range.clone()))
    }

    /// What was read in one way, but may have been meant in another.
    pub(crate) fn doubts(&self) -> Vec<Diagnostic> {
        let dropped = self.dropped.iter().map(|error| {
            Diagnostic::note(&error.message).at(self.span(error.range.clone())).help(&error.help)
        });
        let mut seen = HashMap::default();
        let repeated =
            self.fields().0.iter().find(|(key, value)| {
                seen.insert(key, value).is_some_and(|earlier| earlier != value)
            });
        let repeated = repeated.map(|(key, _)| {
            let value = &self.outline().nearest(std::slice::from_ref(key)).value;
            Diagnostic::warning(format!("`{key}` is set twice, to different values"))
                .at(self.span(value.clone()))
                .help("keep one of them")
        });
        dropped.chain(repeated).collect()
    }

    pub(super) fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| {
            let text = self.fields_text();
            match self.syntax {
                Syntax::Yaml => yaml::outline(text),
                Syntax::Toml => toml::outline(text),
                Syntax::Json => literal::parse_json(text, Shape::Data).map_or_default(|it| it.1),
                Syntax::JavaScript => literal::parse_script(text).unwrap_or_default().1,
            }
        })
    }

    /// The text that the ranges of an [`Outline`] count in.
    pub(super) fn fields_text(&self) -> &str {
        &self.text[self.start..]
    }

    pub(super) fn span(&self, range: Range<usize>) -> Place {
        Place::span(&self.file, self.text.clone(), self.start + range.start..self.start + range.end)
    }
}

/// The range of `error` counts from `start` in `text`.
fn diagnostic(error: SyntaxError, file: &Path, text: &str, start: usize) -> Diagnostic {
    const CONTEXT_BYTES: usize = 400;
    let range = start + error.range.start..start + error.range.end;
    let shown = &text[..text.ceil_char_boundary(range.end + CONTEXT_BYTES)];
    Diagnostic::error(error.message).at(Place::span(file, shown.into(), range)).help(error.help)
}
