//! What we tell an owner: a message, the places it is about, and a next step.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A file, and where it is known the text that a message points at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub file: PathBuf,
    span: Option<(Arc<str>, Range<usize>)>,
}

impl Place {
    /// A whole file.
    pub fn file(file: impl AsRef<Path>) -> Self {
        Self { file: file.as_ref().to_owned(), span: None }
    }

    /// A byte range of `text`, which starts at the file's first line.
    pub fn span(file: impl AsRef<Path>, text: Arc<str>, range: Range<usize>) -> Self {
        let start = text.floor_char_boundary(range.start);
        let end = text.ceil_char_boundary(range.end).max(start);
        Self { file: file.as_ref().to_owned(), span: Some((text, start..end)) }
    }

    /// The line number, counted from one.
    pub fn line(&self) -> Option<usize> {
        let (text, range) = self.span.as_ref()?;
        Some(text[..range.start].matches('\n').count() + 1)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        self.line().map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Worth knowing; fails nothing.
    Note,
    /// The run goes on, but `check` fails.
    Warning,
    Error,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    pub places: Vec<Place>,
    pub help: Option<String>,
}

impl Diagnostic {
    fn new(severity: Severity, message: impl Into<String>) -> Self {
        Self { severity, message: message.into(), places: Vec::new(), help: None }
    }

    pub fn error(message: impl Into<String>) -> Self {
        Self::new(Severity::Error, message)
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, message)
    }

    pub fn note(message: impl Into<String>) -> Self {
        Self::new(Severity::Note, message)
    }

    /// A failed file operation; `action` completes "cannot …", as in "read".
    pub fn io(action: &str, file: impl AsRef<Path>, cause: &std::io::Error) -> Self {
        Self::error(format!("cannot {action} {}: {cause}", file.as_ref().display()))
    }

    /// Adds a place. The first is the main one.
    #[must_use]
    pub fn at(mut self, place: Place) -> Self {
        self.places.push(place);
        self
    }

    /// Says what to do next.
    #[must_use]
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    #[must_use]
    pub(crate) fn with_severity(self, severity: Severity) -> Self {
        Self { severity, ..self }
    }

    /// The message laid out as rustc would show it.
    pub fn render(&self, colour: bool) -> String {
        let level = match self.severity {
            Severity::Note => Level::NOTE,
            Severity::Warning => Level::WARNING,
            Severity::Error => Level::ERROR,
        };
        let mut group = Group::with_title(level.primary_title(&self.message));
        for place in &self.places {
            let path = place.file.display().to_string();
            group = match &place.span {
                Some((text, range)) => group.element(
                    Snippet::source(&**text)
                        .path(path)
                        .annotation(AnnotationKind::Primary.span(range.clone())),
                ),
                None => group.element(Origin::path(path)),
            };
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(help));
        }
        let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group])
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

/// Every fault that stopped a run, in a stable order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub diagnostics: Vec<Diagnostic>,
}

impl Error {
    /// Fails with all of `diagnostics` if one is an error, and hands them back otherwise.
    pub fn check(diagnostics: Vec<Diagnostic>) -> Result<Vec<Diagnostic>> {
        if diagnostics.iter().any(|d| d.severity == Severity::Error) {
            return Err(Self { diagnostics });
        }
        Ok(diagnostics)
    }

    /// Fails if there are any `faults`, and makes an error of each.
    pub(crate) fn refuse(faults: &[Diagnostic]) -> Result<()> {
        let as_error = |fault: &Diagnostic| fault.clone().with_severity(Severity::Error);
        Self::check(faults.iter().map(as_error).collect()).map(drop)
    }

    /// All the values, or all the faults, so that one run reports every one.
    pub fn collect<T>(results: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
        let (mut values, mut diagnostics) = (Vec::new(), Vec::new());
        for result in results {
            match result {
                Ok(value) => values.push(value),
                Err(error) => diagnostics.extend(error.diagnostics),
            }
        }
        if diagnostics.is_empty() { Ok(values) } else { Err(Self { diagnostics }) }
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self { diagnostics: vec![diagnostic] }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rendered: Vec<String> = self.diagnostics.iter().map(Diagnostic::to_string).collect();
        f.write_str(&rendered.join("\n\n"))
    }
}

impl std::error::Error for Error {}

/// The candidate that `given` is most likely a slip for.
pub(crate) fn closest<'a>(
    given: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let given = given.to_lowercase();
    let allowed = (given.chars().count() / 3).max(1);
    candidates
        .into_iter()
        .map(|name| (strsim::damerau_levenshtein(&given, &name.to_lowercase()), name))
        .filter(|(distance, _)| *distance <= allowed)
        .min()
        .map(|(_, name)| name)
}

/// `count` with its noun, as in "1 page" and "2 pages".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The first few of `items`, and how many more there are.
pub(crate) fn sample(items: impl IntoIterator<Item = impl fmt::Display>) -> String {
    const SHOWN: usize = 8;
    let mut items = items.into_iter();
    let shown: Vec<String> = items.by_ref().take(SHOWN).map(|item| item.to_string()).collect();
    match items.count() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// Lets the run go on after a fault, so that it reports the others too.
pub(crate) fn or_report<T>(result: Result<T>, diagnostics: &mut Vec<Diagnostic>) -> Option<T> {
    result.map_err(|error| diagnostics.extend(error.diagnostics)).ok()
}
