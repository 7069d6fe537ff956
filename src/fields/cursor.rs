//! Reads the values of a document as the types we expect, and points at those that are not.

use foldhash::HashSet;

use super::value::CONTAINERS;
use super::{Document, Value};
use crate::diagnostic::{Place, closest, sample};
use crate::{Diagnostic, Error, Result};

pub type Reading<T> = std::result::Result<T, Diagnostic>;

/// A value and where it was written.
#[derive(Clone, Debug, PartialEq)]
pub struct Located<T> {
    pub value: T,
    pub place: Place,
}

/// A value and the way to it.
#[derive(Clone)]
pub struct Cursor<'a> {
    pub value: &'a Value,
    /// The key that it stands under; for an item, that of its list.
    pub key: &'a str,
    document: &'a Document,
    path: Vec<String>,
}

impl Document {
    /// Where the value of `key` stands, at the top or under `extra`, `params` or `taxonomies`.
    /// The whole file if there is no such key.
    pub fn place(&self, key: &str) -> Place {
        let found = self.levels().find_map(|level| level.get(key));
        found.map_or_else(|| Place::file(self.file()), |node| node.place())
    }

    pub(crate) fn root(&self) -> Cursor<'_> {
        Cursor { value: &self.root, key: "", document: self, path: Vec::new() }
    }

    /// The top level, and the maps in which generators keep a site's own fields.
    pub(crate) fn levels(&self) -> impl Iterator<Item = Cursor<'_>> {
        std::iter::once(self.root()).chain(CONTAINERS.iter().filter_map(|key| self.root().get(key)))
    }
}

impl<'a> Cursor<'a> {
    fn child(&self, step: String, key: &'a str, value: &'a Value) -> Self {
        Self { value, key, document: self.document, path: [&self.path[..], &[step]].concat() }
    }

    pub fn document(&self) -> &'a Document {
        self.document
    }

    /// The value of `key`, in any letter case.
    pub fn get(&self, key: &str) -> Option<Self> {
        let fields = self.value.as_map()?;
        let Some(at) = fields.position(key) else { return self.supplement()?.get(key) };
        let (key, value) = &fields.0[at];
        Some(self.child(key.clone(), key, value))
    }

    fn supplement(&self) -> Option<Self> {
        self.document.supplement.as_deref().filter(|_| self.path.is_empty()).map(Document::root)
    }

    /// None, unless this is a map.
    pub fn entries(&self) -> Vec<Self> {
        let entries = self.value.as_map().into_iter().flat_map(|fields| &fields.0);
        let own = entries.map(|(key, value)| self.child(key.clone(), key, value));
        own.chain(self.supplement().iter().flat_map(Self::entries)).collect()
    }

    /// A single value counts as a list of one, and no value as an empty list.
    pub fn items(&self) -> Vec<Self> {
        let item = |(index, item): (usize, _)| self.child(index.to_string(), self.key, item);
        match self.value {
            Value::Null => Vec::new(),
            Value::List(items) => items.iter().enumerate().map(item).collect(),
            _ => vec![self.clone()],
        }
    }

    /// The first line of a single value. Other values are shown by their key.
    pub fn place(&self) -> Place {
        let found = self.document.outline().nearest(&self.path);
        let range = match &found.key {
            Some(key) if self.value.as_text().is_none() => key,
            _ => &found.value,
        };
        let text = self.document.fields_text().get(range.clone()).unwrap_or_default();
        let line = text.lines().next().unwrap_or_default().trim_end();
        self.document.span(range.start..range.start + line.len())
    }

    pub fn key_place(&self) -> Place {
        let key = self.document.outline().nearest(&self.path).key.clone();
        key.map_or_else(|| self.place(), |key| self.document.span(key))
    }

    /// The spelling of a word such as `True` or `Null` that the syntax took for a keyword.
    pub fn typed_keyword(&self) -> Option<&'a str> {
        if !matches!(self.value, Value::Bool(_) | Value::Null) {
            return None;
        }
        let range = self.document.outline().nearest(&self.path).value.clone();
        let typed = self.document.fields_text().get(range)?;
        ["True", "TRUE", "False", "FALSE", "Null", "NULL"].contains(&typed).then_some(typed)
    }

    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(message).at(self.place())
    }

    /// Trimmed, and not empty.
    pub fn text(&self) -> Reading<String> {
        if self.value.is_blank() {
            let help = "give it a value; one that starts with `#` needs quotes";
            return Err(self.error(format!("`{}` is empty", self.key)).help(help));
        }
        self.value.as_text().map(|text| text.trim().to_owned()).ok_or_else(|| {
            self.error(format!("`{}` must be text", self.key)).help("put the value in quotes")
        })
    }

    pub fn located(&self) -> Reading<Located<String>> {
        Ok(Located { value: self.text()?, place: self.place() })
    }

    pub fn boolean(&self) -> Reading<bool> {
        self.value.as_bool().ok_or_else(|| {
            self.error(format!("`{}` must be true or false", self.key))
                .help(format!("write `{0}: true` or `{0}: false`", self.key))
        })
    }

    pub fn selector(&self) -> Reading<Located<String>> {
        let selector = self.located()?;
        self.check_selector(&selector.value).map(|()| selector)
    }

    /// Fails unless `selector`, which stands in this value, is one that we can use.
    pub fn check_selector(&self, selector: &str) -> Reading<()> {
        // Parsing recurses into `:not(…)`.
        const MOST_BRACKETS: usize = 32;
        let fault = if selector.matches('(').count() > MOST_BRACKETS {
            Some("It has too many brackets.".to_owned())
        } else {
            selector.parse::<lol_html::Selector>().err().map(|cause| cause.to_string())
        };
        fault.map_or(Ok(()), |cause| {
            Err(self
                .error(format!("cannot use this CSS selector. {cause}"))
                .help("select by element, id, class or attribute, as in `form#contact`"))
        })
    }

    /// Fails unless this is a map, of which `example` shows one.
    pub fn expect_map(&self, example: &str) -> Reading<()> {
        self.value.as_map().map(drop).ok_or_else(|| {
            self.error(format!("expected keys and values in `{}`", self.key))
                .help(format!("write it as in `{example}`"))
        })
    }
}

/// Gathers faults, so that one run reports them all.
#[derive(Default)]
pub struct Faults(Vec<Diagnostic>);

impl Faults {
    /// More from one file would only bury the first.
    const MOST: usize = 100;

    pub fn push(&mut self, fault: Diagnostic) {
        if self.0.len() < Self::MOST {
            self.0.push(fault);
        }
    }

    pub fn keep<T>(&mut self, reading: Reading<T>) -> Option<T> {
        reading.map_err(|fault| self.push(fault)).ok()
    }

    pub fn absorb<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| error.diagnostics.into_iter().for_each(|d| self.push(d))).ok()
    }

    /// The value of `key`, unless it is absent, blank or at fault.
    pub fn optional<'a, T>(
        &mut self,
        map: &Cursor<'a>,
        key: &str,
        read: impl FnOnce(&Cursor<'a>) -> Reading<T>,
    ) -> Option<T> {
        self.keep(read(&map.get(key).filter(|node| !node.value.is_blank())?))
    }

    /// The sound items of the list under `key`.
    pub fn each<'a, T>(
        &mut self,
        map: &Cursor<'a>,
        key: &str,
        read: impl Fn(&Cursor<'a>) -> Reading<T>,
    ) -> Vec<T> {
        let list = map.get(key).filter(|node| !node.value.is_blank());
        list.iter().flat_map(Cursor::items).filter_map(|item| self.keep(read(&item))).collect()
    }

    /// Reports each key of `map` that is repeated or not `known`. `hint` may be empty.
    pub fn check_keys(&mut self, map: &Cursor, known: &[&str], hint: &str) {
        let mut seen = HashSet::default();
        for entry in map.entries() {
            let key = entry.key.to_ascii_lowercase();
            let (message, help) = if !known.contains(&key.as_str()) {
                let help = suggestion(&key, known).unwrap_or_else(|| {
                    let keys = format!("the keys here are {}", known.join(", "));
                    if hint.is_empty() { keys } else { format!("{keys}; {hint}") }
                });
                (format!("unknown key `{}`", entry.key), help)
            } else if !seen.insert(key) {
                (format!("`{}` is set twice", entry.key), "keep one of them".to_owned())
            } else {
                continue;
            };
            self.push(Diagnostic::error(message).at(entry.key_place()).help(help));
        }
    }

    /// `value` if there were no faults, or else the faults in the order of their lines.
    pub fn finish<T>(mut self, value: T) -> Result<T> {
        self.0.sort_by_cached_key(|fault| fault.places.first().and_then(Place::line));
        Error::check(self.0).map(|_| value)
    }
}

/// Names the one of `known` that `given` is a slip or an abbreviation for.
pub fn suggestion(given: &str, known: &[&str]) -> Option<String> {
    const LONGEST: usize = 64;
    let abbreviated =
        || known.iter().copied().find(|key| given.len() > 2 && key.starts_with(given));
    let meant = (given.len() <= LONGEST).then(|| closest(given, known.iter().copied()));
    Some(format!("did you mean `{}`?", meant.flatten().or_else(abbreviated)?))
}

/// The help for a key that none of some records has, whose keys are those in `known`.
pub fn known_keys(given: &str, known: &[&str]) -> String {
    let guess = closest(given, known.iter().copied()).map(|it| format!("did you mean `{it}`? "));
    format!("{}they have {}", guess.unwrap_or_default(), sample(known))
}
