//! What a source says about its page.

use std::path::{Path, PathBuf};

use foldhash::HashSet;
use jiff::civil::Date;

use super::switches::Withheld;
use super::visibility;
use crate::Diagnostic;
use crate::fields::date::{self, DateFault};
use crate::fields::{Document, Fields, Value, is_container};

/// The first of these that holds a date counts.
const DATE_KEYS: [&str; 9] = [
    "date",
    "pubDate",
    "pubDatetime",
    "publishDate",
    "publish_date",
    "published",
    "publishedAt",
    "published_at",
    "datePublished",
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PageMeta {
    /// The source, as it is named in messages.
    pub file: PathBuf,
    pub title: Option<String>,
    pub description: Option<String>,
    pub date: Option<Date>,
    pub tags: Vec<String>,
    pub keywords: Vec<String>,
    pub language: Option<String>,
    pub withheld: Option<Withheld>,
    /// Whether the source itself says `search: true`, which overrides the reasons that we infer.
    pub is_opted_in: bool,
    /// Whether the generator's settings give this source no page.
    pub is_pageless: bool,
    /// Every field, with those under `extra`, `params` and `taxonomies` lifted to the top.
    /// One is published only where a tool names it.
    pub fields: Fields,
}

/// What separates tags that are written as one text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TagStyle {
    Commas,
    /// Spaces, unless there is a comma.
    Jekyll,
}

impl TagStyle {
    /// As far as the path of a source tells.
    pub fn of(file: &Path) -> Self {
        if file.iter().any(|part| part == "_posts") { Self::Jekyll } else { Self::Commas }
    }
}

impl PageMeta {
    /// What the `fields` of the source `file` mean. Values that cannot be used are passed over.
    pub fn from_fields(file: &Path, fields: &Fields, style: TagStyle) -> Self {
        let withheld = visibility::reasons(fields).min();
        let tags = terms(fields, "tags", style);
        let keywords = terms(fields, "keywords", TagStyle::Commas);
        let categories = terms(fields, "categories", style);
        let mut fields = lifted(fields);
        for (key, terms) in [("tags", &tags), ("keywords", &keywords), ("categories", &categories)]
        {
            if fields.get(key).is_some() {
                fields.set(key, Value::List(terms.iter().cloned().map(Value::Text).collect()));
            }
        }
        let date = stated_date(&fields).map_or_else(|| implied_date(file, &fields), |d| d.1.ok());
        let line =
            |key| Some(fields.text(key)?.split_ascii_whitespace().collect::<Vec<_>>().join(" "));
        Self {
            file: file.to_owned(),
            title: line("title"),
            description: line("description"),
            date,
            tags,
            keywords,
            language: fields.text("lang").map(|language| language.replace('_', "-")),
            withheld,
            is_opted_in: fields.get("search").and_then(visibility::switch) == Some(true),
            is_pageless: false,
            fields,
        }
    }

    /// For a page of which nothing is known but that agents must not see it.
    pub fn withheld(file: &Path, reason: Withheld) -> Self {
        Self { file: file.to_owned(), withheld: Some(reason), ..Self::default() }
    }

    /// The reason that holds, once `search: true` has overridden those that it can.
    pub(crate) fn hidden_as(&self) -> Option<Withheld> {
        self.withheld.filter(|&reason| reason <= Withheld::Unsearchable || !self.is_opted_in)
    }

    /// Whether it counts as a draft: `build` leaves it out, and it declares no tools.
    pub(crate) fn is_draft(&self) -> bool {
        matches!(self.withheld, Some(Withheld::Draft | Withheld::Locked))
    }

    /// Whether its fields give this reason, be it the first or not.
    pub(crate) fn says(&self, reason: Withheld) -> bool {
        self.withheld.is_some() && visibility::reasons(&self.fields).any(|said| said == reason)
    }

    /// Its date, with the time of day where it states one.
    pub(crate) fn moment(&self) -> Option<jiff::Timestamp> {
        let stated = stated_date(&self.fields).and_then(|(key, _)| self.fields.text(key));
        stated.and_then(date::moment).or_else(|| date::moment(&self.date?.to_string()))
    }

    /// Whether its date, or Hugo's `publishDate`, is yet to come.
    pub(crate) fn is_future(&self) -> bool {
        let keys = stated_date(&self.fields).map(|(key, _)| key).into_iter().chain(["publishDate"]);
        let stated = keys.filter_map(|key| self.fields.text(key).map(str::to_owned));
        let mut dates = stated.chain(self.date.map(|date| date.to_string()));
        dates.any(|text| date::has_come(&text) == Some(false))
    }

    pub(super) fn withhold(&mut self, reason: Withheld) {
        self.withheld = self.withheld.into_iter().chain([reason]).min();
    }

    /// The meaning of `document`, and what is doubtful about it.
    pub(super) fn read(document: &Document, style: TagStyle) -> (Self, Vec<Diagnostic>) {
        let mut meta = Self::from_fields(document.file(), document.fields(), style);
        let mut doubts = Vec::new();
        if let Some((key, Err(fault))) = stated_date(&meta.fields) {
            doubts.push(fault.diagnostic().at(document.place(key)));
        }
        for key in ["title", "description", "lang"] {
            if matches!(meta.fields.get(key), Some(Value::List(_) | Value::Map(_))) {
                let doubt = Diagnostic::note(format!("`{key}` must be text"));
                doubts.push(doubt.at(document.place(key)).help("put the value in quotes"));
            }
        }
        if let Some(typed) = document.root().get("title").and_then(|title| title.typed_keyword()) {
            meta.title = Some(typed.to_owned());
        }
        (meta, doubts)
    }
}

/// One value for each key. The top level wins, and within a level the last value.
fn lifted(fields: &Fields) -> Fields {
    let mut seen = HashSet::default();
    let mut lifted = Vec::with_capacity(fields.0.len());
    for level in fields.levels() {
        let start = lifted.len();
        for (key, value) in level.0.iter().rev() {
            let is_field = !(key.eq_ignore_ascii_case("webmcp")
                || (is_container(key) && value.as_map().is_some()));
            if is_field && *value != Value::Null && seen.insert(key.to_lowercase()) {
                lifted.push((key.clone(), value.clone()));
            }
        }
        lifted[start..].reverse();
    }
    Fields(lifted)
}

/// The distinct entries of a field such as `tags`, from every level.
fn terms(fields: &Fields, key: &str, style: TagStyle) -> Vec<String> {
    const COMMAS: [char; 3] = [',', '，', '、'];
    let mut terms = Vec::new();
    for value in fields.levels().filter_map(|level| level.get(key)) {
        match value {
            Value::Text(text) if style == TagStyle::Jekyll && !text.contains(COMMAS) => {
                terms.extend(text.split_whitespace());
            }
            Value::Text(text) => terms.extend(text.split(COMMAS)),
            other => terms.extend(other.items().iter().flat_map(Value::texts)),
        }
    }
    let mut seen = HashSet::default();
    let terms = terms.into_iter().map(str::trim);
    terms
        .filter(|term| !term.is_empty() && seen.insert(term.to_lowercase()))
        .map(Into::into)
        .collect()
}

fn stated_date(fields: &Fields) -> Option<(&'static str, Result<Date, DateFault>)> {
    DATE_KEYS.into_iter().find_map(|key| {
        let value = fields.get(key)?;
        // MkDocs writes `date: {created: …, updated: …}`.
        let value = value.as_map().and_then(|dates| dates.get("created")).unwrap_or(value);
        let is_switch = visibility::switch(value).is_some();
        let text = value.as_text().ok_or(DateFault::Unreadable);
        // `published` may also name a journal.
        let is_name = key == "published"
            && text.is_ok_and(|text| date::parse(text) == Err(DateFault::Unreadable));
        (!value.is_blank() && !is_switch && !is_name).then(|| (key, text.and_then(date::parse)))
    })
}

/// The date in the name of the file, or of a page's own folder, or in its address.
fn implied_date(file: &Path, fields: &Fields) -> Option<Date> {
    let stem = file.file_stem()?.to_str()?;
    let is_index = stem.split('.').next() == Some("index");
    let name = if is_index { file.parent().and_then(Path::file_name) } else { Some(stem.as_ref()) };
    let named = name.and_then(|name| date::split_dated_name(name.to_str()?));
    // `url` is left out: it often points at someone else's page.
    let in_address = || date::in_path(fields.text("permalink").or(fields.text("path"))?);
    named.map(|(date, _)| date).or_else(in_address)
}
