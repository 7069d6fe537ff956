//! The index files that are one tool's own: its data, or the order and the filters of its pages.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde_json::Value;

use super::fields;
use super::filters::Column;
use super::fitted::{ChosenSite, Fitted};
use super::typing::{Comparable, convert, fixed_type, own_type};
use crate::choose::Public;
use crate::declare::{Kind, Sort};
use crate::index::{encode, encode_sorted};
use crate::wire::{self, StoredColumn, ToolSettings, to_json};

impl Fitted<'_> {
    pub(super) fn fill_table(&mut self, content: &ChosenSite) {
        self.table = match &self.tool.kind {
            Kind::Data(data) => Some(data.to_string()),
            Kind::Search { engine: Some(_), .. } => Some(to_json(&uncovered(self, content))),
            Kind::Search { .. } if !self.columns.is_empty() => Some(self.order(content, None)),
            Kind::List { sort, .. } => Some(self.order(content, sort.as_ref())),
            _ => None,
        };
    }

    /// Sets `ordered`, and gives its JSON.
    fn order(&mut self, content: &ChosenSite, sort: Option<&Sort>) -> String {
        self.ordered = self.covered.clone();
        self.ordered.sort_by_cached_key(|&page| sort_key(&content.public[page], sort));
        to_json(&encode(self.ordered.iter().copied()))
    }

    /// The table and the columns that `settings` names, each with its JSON.
    pub fn files(&self, settings: &ToolSettings, page_count: usize) -> Vec<(String, String)> {
        let mut places = vec![0; page_count];
        self.ordered.iter().enumerate().for_each(|(place, &page)| places[page] = place);
        let mut files = Vec::from_iter(settings.table.clone().zip(self.table.clone()));
        for (filter, column) in settings.filters.iter().flatten().zip(&self.columns) {
            let by_place = stored(column, page_count, |row| places[self.covered[row]]);
            files.push((filter.by_place.clone(), by_place));
            let by_number = |name| (name, stored(column, page_count, |row| self.covered[row]));
            files.extend(filter.by_number.clone().map(by_number));
        }
        files
    }
}

/// The JSON of a column, which calls each covered page what `name` does.
fn stored(column: &Column, page_count: usize, name: impl Fn(usize) -> usize) -> String {
    let texts: Option<Vec<&str>> = column.values.iter().map(Value::as_str).collect();
    let shortened = |texts: Vec<_>| encode_sorted(&texts).into_iter().map(Value::from).collect();
    let values = texts.map_or_else(|| column.values.clone(), shortened);
    let mut last = 0;
    let named = column.holders.iter().flat_map(|rows| {
        let mut pages = Vec::from_iter(rows.iter().map(|&row| name(row)));
        pages.sort_unstable();
        pages
    });
    let steps =
        named.map(|page| (page_count + page - std::mem::replace(&mut last, page)) % page_count);
    let counts = encode(column.holders.iter().map(Vec::len));
    to_json(&StoredColumn { values, counts, steps: encode(steps) })
}

/// Pages without the field come last, whichever way it is sorted.
fn sort_key(
    public: &Public,
    sort: Option<&Sort>,
) -> (bool, Option<Comparable>, Option<Reverse<Comparable>>, String) {
    let (field, descending) = sort.map_or(("date", true), |sort| (&sort.field, sort.descending));
    let key = fields::value(public, field).and_then(|value| {
        let first = value.items().first()?;
        let number =
            || convert(first, fixed_type(field).unwrap_or(crate::declare::FieldType::Number));
        Some(number().or_else(|| convert(first, own_type(first)))?.0)
    });
    let key = key.map(|key| match key {
        Comparable::Text(text) => Comparable::Text(natural_order(&text)),
        number => number,
    });
    let (rising, falling) = if descending { (None, key.map(Reverse)) } else { (key, None) };
    // Items that are alike stay in their owner's order.
    let title =
        if public.item.is_some() { String::new() } else { natural_order(&public.details.title) };
    (rising.is_none() && falling.is_none(), rising, falling, title)
}

/// Sorts as people do: without case and accents, and with "Part 2" before "Part 10".
fn natural_order(text: &str) -> String {
    let folded: Vec<char> = crate::words::fold(&text.to_lowercase()).chars().collect();
    let padded = |run: &[char]| match String::from_iter(run) {
        digits if run[0].is_ascii_digit() => format!("{digits:0>12}"),
        other => other,
    };
    folded
        .chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit())
        .map(padded)
        .collect()
}

/// The pages that an engine must not return. They are hashed, since some addresses are secret.
fn uncovered(fitted: &Fitted, content: &ChosenSite) -> BTreeSet<u32> {
    let covered: BTreeSet<&str> =
        fitted.covered.iter().map(|&page| content.public[page].key()).collect();
    let keys =
        content.pages.iter().map(|page| page.key.as_str()).filter(|key| !covered.contains(key));
    let mix = |hash: u32, unit| (hash ^ u32::from(unit)).wrapping_mul(wire::FNV_PRIME);
    keys.map(|key| key.encode_utf16().fold(wire::FNV_OFFSET, mix)).collect()
}
