//! What the runtime is told about a tool.

use std::collections::BTreeSet;

use serde_json::Value;

use super::fitted::Fitted;
use super::typing::type_name;
use crate::declare::{Engine, Function, Kind};
use crate::index::encode_set;
use crate::wire::{FilterSettings, SiteFunction, ToolSettings};

impl Fitted<'_> {
    /// Every first call loads the head, so these are kept small. `number` names its index files.
    pub fn settings(&self, number: usize, page_count: usize) -> ToolSettings {
        let tool = self.tool;
        let mut schema = self.input_schema();
        if let Some(properties) =
            schema.as_mut().and_then(|schema| schema.get_mut("properties")?.as_object_mut())
        {
            // The runtime checks a filter against its column, and so needs no list of values here.
            for property in properties.values_mut().filter_map(Value::as_object_mut) {
                property.retain(|key, _| {
                    key != "description" && (key != "anyOf" || self.columns.is_empty())
                });
            }
        }
        let filters: Vec<_> = self
            .columns
            .iter()
            .enumerate()
            .map(|(place, column)| FilterSettings {
                field: column.field.clone(),
                r#type: type_name(column.kind),
                by_place: format!("places{number}-{place}.json"),
                by_number: self.searches_index().then(|| format!("numbers{number}-{place}.json")),
            })
            .collect();
        let is_covered = |page| self.covered.binary_search(&page).is_ok();
        ToolSettings {
            name: tool.name.clone(),
            kind: tool.kind.name(),
            schema,
            parameter: self.tool.kind.parameter().map(|parameter| parameter.name.clone()),
            pages: (tool.pages.is_some() || tool.items.is_some())
                .then(|| encode_set((0..page_count).map(is_covered))),
            filters: Some(filters).filter(|filters| !filters.is_empty()),
            returns: self.answer_fields(),
            max_chars: tool.max_chars,
            pagefind: matches!(self.engine(), Some(Engine::Pagefind(_))),
            run: self.tool.kind.function().cloned().map(|function| match function {
                Function::Export { path, name, .. } => {
                    SiteFunction::Export { module: path, export: name }
                }
                Function::Global(global) => SiteFunction::Global { global },
            }),
            table: self.table.as_ref().map(|_| format!("tool{number}.json")),
            first: matches!(tool.kind, Kind::List { .. }).then(|| format!("first{number}.json")),
            outline: (self.searches_index() && self.covered.len() < page_count)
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
}
