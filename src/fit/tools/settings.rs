//! What the runtime is told about a tool.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rayon::prelude::*;
use serde_json::Value;

use super::fields;
use super::fitted::{ChosenSite, Fitted};
use super::typing::{Comparable, convert, fixed_type, own_type, type_name};
use crate::choose::Public;
use crate::declare::{Engine, Function, Kind, Sort};
use crate::index::encode_set;
use crate::wire::{self, FilterSettings, SiteFunction, Table, TableColumn, ToolSettings};

impl Fitted<'_> {
    /// Every first call loads the head, so these are kept small. `number` names its index files.
    pub fn settings(&self, number: usize, page_count: usize) -> ToolSettings {
        let tool = self.tool;
        let mut schema = self.input_schema();
        if let Some(properties) =
            schema.as_mut().and_then(|schema| schema.get_mut("properties")?.as_object_mut())
        {
            for property in properties.values_mut().filter_map(Value::as_object_mut) {
                property.retain(|key, _| {
                    key != "description" && (key != "anyOf" || self.columns.is_empty())
                });
            }
        }
        let filters: Vec<_> = self
            .columns
            .iter()
            .map(|column| FilterSettings {
                field: column.field.clone(),
                r#type: type_name(column.kind),
            })
            .collect();
        let is_covered = |page| self.covered.binary_search(&page).is_ok();
        ToolSettings {
            name: tool.name.clone(),
            kind: tool.kind.name(),
            schema,
            parameter: self.main_parameter().map(|parameter| parameter.name.clone()),
            pages: (tool.pages.is_some() || tool.items.is_some())
                .then(|| encode_set((0..page_count).map(is_covered))),
            filters: Some(filters).filter(|filters| !filters.is_empty()),
            returns: self.answer_fields(),
            max_chars: tool.max_chars,
            pagefind: matches!(self.engine(), Some(Engine::Pagefind(_))),
            run: self.function().cloned().map(|function| match function {
                Function::Export { path, name, .. } => {
                    SiteFunction::Export { module: path, export: name }
                }
                Function::Global(global) => SiteFunction::Global { global },
            }),
            table: self.table.as_ref().map(|_| format!("tool{number}.json")),
            first: matches!(tool.kind, Kind::List { .. }).then(|| format!("first{number}.json")),
            outline: (matches!(tool.kind, Kind::Search { engine: None, .. })
                && self.covered.len() < page_count)
                .then(|| format!("outline{number}.json")),
        }
    }

    /// The front-matter fields that it makes public.
    pub fn published_fields(&self) -> Vec<String> {
        let returned = self.answer_fields().into_iter().map(|(_, field)| field);
        let read = ["title", "url", "keywords"]
            .into_iter()
            .filter(|_| matches!(self.tool.kind, Kind::Read { .. }))
            .map(String::from);
        let mut seen = BTreeSet::new();
        returned
            .chain(read)
            .chain(self.columns.iter().map(|column| column.field.clone()))
            .filter(|field| seen.insert(field.to_lowercase()))
            .collect()
    }

    pub(super) fn fill_table(&mut self, content: &ChosenSite) {
        let sort = match &self.tool.kind {
            Kind::List { sort, .. } => sort.as_ref(),
            Kind::Search { .. } if self.engine().is_some() || !self.columns.is_empty() => None,
            Kind::Data(data) => {
                self.table = Some(data.to_string());
                return;
            }
            _ => return,
        };
        let (has_rows, public) = (self.engine().is_none(), content.public);
        let mut order: Vec<usize> = (0..self.covered.len()).filter(|_| has_rows).collect();
        order.par_sort_by_cached_key(|&row| sort_key(&public[self.covered[row]], sort));
        self.ordered = order.iter().map(|&row| self.covered[row]).collect();
        let columns = self.columns.iter().map(|column| TableColumn {
            values: &column.values,
            rows: order.iter().map(|&row| column.rows[row].as_slice()).collect(),
        });
        let uncovered = (!has_rows).then(|| uncovered(self, content));
        let table = Table { pages: &self.ordered, columns: columns.collect(), uncovered };
        self.table = Some(wire::to_json(&table));
    }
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
