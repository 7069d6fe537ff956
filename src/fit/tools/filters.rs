//! Gives each filter the type and the values that its field has in the covered pages.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::fields;
use super::typing::{Comparable, convert, fixed_type, own_type, type_name};
use crate::Diagnostic;
use crate::choose::Public;
use crate::declare::{FieldType, Filter};
use crate::diagnostic::Place;
use crate::fields::Value;
use crate::wire::RANGE_SUFFIXES;

/// One field over the covered pages.
pub struct Column {
    pub field: String,
    pub place: Place,
    pub kind: FieldType,
    /// The distinct values, in order. Texts that differ only in case keep the first spelling.
    pub values: Vec<serde_json::Value>,
    /// For each value, the pages that have it, as indices into the covered ones.
    pub holders: Vec<Vec<usize>>,
    /// How many pages have no value.
    pub missing: usize,
}

impl Column {
    pub fn is_range(&self) -> bool {
        matches!(self.kind, FieldType::Number | FieldType::Date)
    }

    pub fn parameters(&self) -> Vec<String> {
        let suffixes: &[&str] = if self.is_range() { RANGE_SUFFIXES } else { &[""] };
        suffixes.iter().map(|suffix| format!("{}{suffix}", self.field)).collect()
    }
}

/// An engine has its own data, so its filters need not be in any front matter.
pub fn columns(
    filters: &[Filter],
    covered: &[&Public],
    has_engine: bool,
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<Column> {
    let mut columns = Vec::new();
    for filter in filters {
        let absence =
            fields::absence(&filter.field, &filter.place, covered).filter(|_| !has_engine);
        let is_usable = absence.is_none() || filter.stated_type.is_some();
        diagnostics.extend(absence);
        match column(filter, covered, diagnostics) {
            Ok(column) => columns.extend(is_usable.then_some(column)),
            Err(fault) => diagnostics.push(fault),
        }
    }
    columns
}

fn column(
    filter: &Filter,
    covered: &[&Public],
    diagnostics: &mut Vec<Diagnostic>,
) -> Result<Column, Diagnostic> {
    let found: Vec<Option<Cow<Value>>> =
        covered.iter().map(|public| fields::value(public, &filter.field)).collect();
    let stated = filter
        .stated_type
        .or(fixed_type(&filter.field).filter(|_| found.iter().any(Option::is_some)));
    let kind = stated.map_or_else(|| infer_type(filter, covered, &found), Ok)?;
    let mut distinct: BTreeMap<Comparable, (serde_json::Value, Vec<usize>)> = BTreeMap::new();
    let (mut missing, mut first_unfit) = (0, None);
    for (row, (public, value)) in covered.iter().zip(&found).enumerate() {
        let mut has_value = false;
        for item in value.iter().flat_map(|value| value.items()).filter(|item| !item.is_blank()) {
            let Some((key, json)) = convert(item, kind) else {
                first_unfit.get_or_insert_with(|| unfit(filter, kind, public, item));
                continue;
            };
            distinct.entry(key).or_insert((json, Vec::new())).1.push(row);
            has_value = true;
        }
        missing += usize::from(!has_value);
    }
    diagnostics.extend(first_unfit);
    let (values, holders) = distinct.into_values().unzip();
    let (field, place) = (filter.field.clone(), filter.place.clone());
    Ok(Column { field, place, kind, values, holders, missing })
}

fn infer_type(
    filter: &Filter,
    covered: &[&Public],
    found: &[Option<Cow<Value>>],
) -> Result<FieldType, Diagnostic> {
    let typed = || {
        covered.iter().zip(found).filter_map(|(public, value)| Some((public, value.as_deref()?)))
    };
    // A word such as `no` counts as a boolean only if no page has other text, such as `sv`.
    let is_text = |(_, value): (_, &Value)| {
        matches!(value, Value::List(_))
            || (matches!(value, Value::Text(_)) && own_type(value) != FieldType::Date)
    };
    if typed().all(is_text) && typed().any(|(_, value)| own_type(value) == FieldType::Text) {
        return Ok(FieldType::Text);
    }
    let Some((first_page, first)) = typed().next() else { return Ok(FieldType::Text) };
    let Some((other_page, other)) = typed().find(|(_, value)| own_type(value) != own_type(first))
    else {
        return Ok(own_type(first));
    };
    let described =
        |public: &Public, value| format!("{} in {}", type_name(own_type(value)), source_of(public));
    let message = format!(
        "the field `{}` has mixed types: {} and {}",
        filter.field,
        described(first_page, first),
        described(other_page, other)
    );
    Err(Diagnostic::error(message).at(filter.place.clone()).help(format!(
        "make the pages agree, or state the type, as in `filters: {{{}: text}}`",
        filter.field
    )))
}

fn unfit(filter: &Filter, kind: FieldType, public: &Public, value: &Value) -> Diagnostic {
    let shown =
        value.as_text().map_or("a list or a mapping".to_owned(), |text| format!("`{text}`"));
    let message = format!(
        "`{}` in {} is {shown}, which is no {}",
        filter.field,
        source_of(public),
        type_name(kind)
    );
    Diagnostic::warning(message).at(filter.place.clone()).help(
        "such a page counts as lacking the field; correct it, or give the filter another type",
    )
}

fn source_of(public: &Public) -> String {
    public
        .page
        .meta
        .as_ref()
        .map_or(public.page.file.clone(), |meta| meta.file.display().to_string())
}
