//! What the runtime is told about a tool. `runtime/types.d.ts` names these shapes.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rayon::prelude::*;
use serde_json::{Map, Value, json};

use super::filters::{self, Comparable, type_name};
use super::schema::without_nulls;
use super::{ChosenSite, Fitted, fields};
use crate::choose::Public;
use crate::declare::{Engine, Function, Kind, Sort};
use crate::index::encode_set;

impl Fitted<'_> {
    /// Its entry in the index head, which every first call loads, so it is kept small.
    pub fn settings(&self, page_count: usize) -> Map<String, Value> {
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
            .map(|column| json!({ "field": column.field, "type": type_name(column.kind) }))
            .collect();
        let is_covered = |page| self.covered.binary_search(&page).is_ok();
        without_nulls(json!({
            "name": tool.name,
            "kind": tool.kind.name(),
            "schema": schema,
            "parameter": self.main_parameter().map(|parameter| &parameter.name),
            "pages": tool.pages.as_ref().map(|_| encode_set((0..page_count).map(is_covered))),
            "filters": Some(filters).filter(|filters| !filters.is_empty()),
            "returns": Some(self.answer_fields()).filter(|fields| !fields.is_empty()),
            "maxChars": tool.max_chars,
            "pagefind": matches!(self.engine(), Some(Engine::Pagefind(_))).then_some(true),
            "run": self.function().map(|function| match function {
                Function::Export { path, name, .. } => json!({ "module": path, "export": name }),
                Function::Global(names) => json!({ "global": names }),
            }),
        }))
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
                self.table = Some(data.clone());
                return;
            }
            _ => return,
        };
        let (has_rows, public) = (self.engine().is_none(), content.public);
        let mut order: Vec<usize> = (0..self.covered.len()).filter(|_| has_rows).collect();
        order.par_sort_by_cached_key(|&row| sort_key(&public[self.covered[row]], sort));
        self.ordered = order.iter().map(|&row| self.covered[row]).collect();
        let column = |column: &filters::Column| {
            let rows: Vec<_> = order.iter().map(|&row| &column.rows[row]).collect();
            json!({ "values": column.values, "rows": rows })
        };
        let table = json!({
            "pages": self.ordered,
            "columns": self.columns.iter().map(column).collect::<Vec<_>>(),
            "uncovered": (!has_rows).then(|| uncovered(self, content)),
        });
        self.table = Some(without_nulls(table).into());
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
        let number = || filters::convert(first, crate::declare::FieldType::Number);
        Some(number().or_else(|| filters::convert(first, filters::own_type(first)))?.0)
    });

    let key = key.map(|key| match key {
        Comparable::Text(text) => Comparable::Text(natural_order(&text)),
        number => number,
    });
    let (rising, falling) = if descending { (None, key.map(Reverse)) } else { (key, None) };
    (rising.is_none() && falling.is_none(), rising, falling, natural_order(&public.details.title))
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

/// The pages that an engine may name and must not, as hashes, since some are unlisted.
fn uncovered(fitted: &Fitted, content: &ChosenSite) -> BTreeSet<u32> {
    let covered: BTreeSet<&str> =
        fitted.covered.iter().map(|&page| content.public[page].key()).collect();
    let keys =
        content.pages.iter().map(|page| page.key.as_str()).filter(|key| !covered.contains(key));
    // FNV-1a over UTF-16 units, as in `runtime/kinds/engine.js`.
    keys.map(|key| {
        key.encode_utf16()
            .fold(0x811c_9dc5_u32, |hash, unit| (hash ^ u32::from(unit)).wrapping_mul(0x0100_0193))
    })
    .collect()
}
