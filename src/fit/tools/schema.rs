//! What the browser is told about a tool.

use serde_json::{Map, Value, json};

use super::filters::Column;
use super::fitted::Fitted;
use super::output_schema::output_schema;
use crate::declare::{FieldType, Kind};
use crate::wire::{DEFAULT_SEARCH_LIMIT, Definition, MAX_SEARCH_LIMIT};

/// A longer list of values costs an agent more than it helps.
const MAX_ENUM: usize = 30;
/// The agent knows what words mean and the index does not, so the agent is asked for synonyms.
const QUERY_ADVICE: &str = "Keywords or a question. Matches words, not meaning, and any one is \
    enough: add synonyms and spell out abbreviations.";

impl Fitted<'_> {
    pub fn definition(&self) -> Definition {
        let tool = self.tool;
        let (read_only, consequential) = match tool.kind {
            Kind::Script { read_only, consequential, .. } => (read_only, consequential),
            Kind::Form(_) => (false, false),
            _ => (true, false),
        };
        let hints = [
            ("readOnlyHint", read_only),
            ("consequentialHint", consequential),
            ("untrustedContentHint", tool.untrusted),
        ];
        let annotations = hints
            .into_iter()
            .filter(|(_, is_set)| *is_set)
            .map(|(hint, _)| (hint.to_owned(), true.into()))
            .collect();
        Definition {
            name: tool.name.clone(),
            title: tool.title.clone(),
            description: tool.description.clone(),
            input_schema: self.input_schema(),
            output_schema: output_schema(self),
            annotations,
            exposed_to: tool.exposed_to.clone(),
        }
    }

    pub(super) fn input_schema(&self) -> Option<Value> {
        let count = |most: usize, default: usize| json!({ "type": "integer", "minimum": 1, "maximum": most, "default": default });
        let offset = json!({ "type": "integer", "minimum": 0, "description": "The next_offset of an earlier answer" });
        let mut properties = Map::new();
        let mut main = |fallback: &str| {
            if let Some(parameter) = self.main_parameter() {
                let description = parameter.description.as_deref().unwrap_or(fallback);
                properties.insert(
                    parameter.name.clone(),
                    json!({ "type": "string", "description": description }),
                );
            }
        };
        let last = match &self.tool.kind {
            Kind::Search { .. } => {
                main(&match (self.engine(), self.columns.is_empty()) {
                    (Some(_), _) => "Keywords or a question".to_owned(),
                    (None, true) => QUERY_ADVICE.to_owned(),
                    (None, false) => format!("{QUERY_ADVICE} May be empty with a filter."),
                });
                ("limit", count(MAX_SEARCH_LIMIT, DEFAULT_SEARCH_LIMIT))
            }
            Kind::List { .. } => ("limit", count(50, 10)),
            Kind::Read { .. } => {
                main("URL, path, title or keyword; default: the current page");
                ("section", json!({ "type": "string", "description": "A heading or its id" }))
            }
            Kind::Data(_) => {
                return Some(
                    json!({ "type": "object", "properties": {}, "additionalProperties": false }),
                );
            }
            Kind::Script { parameters, .. } => return Some(parameters.clone()),
            Kind::Form(_) => return None,
        };
        properties.extend(
            self.columns
                .iter()
                .flat_map(|column| column.parameters().into_iter().zip(filter_schemas(column))),
        );
        properties.extend([(last.0.to_owned(), last.1), ("offset".to_owned(), offset)]);
        let required = self
            .main_parameter()
            .filter(|_| matches!(self.tool.kind, Kind::Search { .. }))
            .map(|query| [&query.name]);
        Some(without_nulls(
            json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false }),
        ))
    }
}

fn filter_schemas(column: &Column) -> Vec<Value> {
    let field = &column.field;
    let shown = |value: &Value| value.as_str().map_or(value.to_string(), String::from);
    let span = column
        .values
        .first()
        .zip(column.values.last())
        .map(|(least, most)| format!("; pages have {} to {}", shown(least), shown(most)));
    let bound = |word: &str, kind: &str, form: &str| json!({ "type": kind, "description": format!("{word} {field}, inclusive{form}{}", span.as_deref().unwrap_or_default()) });
    match column.kind {
        FieldType::Boolean => vec![
            json!({ "type": "boolean", "description": format!("Only pages whose {field} is this") }),
        ],
        FieldType::Number => ["Lowest", "Highest"].map(|word| bound(word, "number", "")).into(),
        FieldType::Date => ["Earliest", "Latest"]
            .map(|word| bound(word, "string", ", as YYYY, YYYY-MM or YYYY-MM-DD"))
            .into(),
        FieldType::Text => {
            let values =
                Some(&column.values).filter(|values| (1..=MAX_ENUM).contains(&values.len()));
            let one = without_nulls(json!({ "type": "string", "enum": values }));
            let description = format!("Only pages with this value of {field}, or any of these");
            vec![
                json!({ "description": description, "anyOf": [one, { "type": "array", "items": one }] }),
            ]
        }
    }
}

fn without_nulls(mut object: Value) -> Value {
    object
        .as_object_mut()
        .into_iter()
        .for_each(|fields| fields.retain(|_, value| !value.is_null()));
    object
}
