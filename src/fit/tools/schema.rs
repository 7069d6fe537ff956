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
        let (parameter, mut properties) = (self.tool.kind.parameter(), Map::new());
        let mut main = |fallback: &str| {
            properties.extend(parameter.map(|it| {
                (
                    it.name.clone(),
                    described("string", it.description.as_deref().unwrap_or(fallback)),
                )
            }));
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
                ("section", described("string", "A heading or its id"))
            }
            Kind::Data(_) => return Some(closed_object(properties, None)),
            Kind::Script { parameters, .. } => return Some(parameters.clone()),
            Kind::Form(_) => return None,
        };
        for column in &self.columns {
            properties.extend(column.parameters().into_iter().zip(filter_schemas(column)));
        }
        let description = "The next_offset of an earlier answer";
        let offset = json!({ "type": "integer", "minimum": 0, "description": description });
        properties.extend([(last.0.to_owned(), last.1), ("offset".to_owned(), offset)]);
        let required = parameter.filter(|_| matches!(self.tool.kind, Kind::Search { .. }));
        Some(closed_object(properties, required.map(|query| &*query.name)))
    }
}

fn described(kind: &str, description: &str) -> Value {
    json!({ "type": kind, "description": description })
}

fn closed_object(properties: Map<String, Value>, required: Option<&str>) -> Value {
    let mut object = json!({ "type": "object", "properties": properties });
    required.into_iter().for_each(|name| object["required"] = json!([name]));
    object["additionalProperties"] = false.into();
    object
}

/// One schema for each of the column's parameters.
fn filter_schemas(Column { field, kind, values, .. }: &Column) -> Vec<Value> {
    let shown = |value: &Value| value.as_str().map_or(value.to_string(), String::from);
    let span = values.first().zip(values.last()).map_or_default(|(least, most)| {
        format!("; pages have {} to {}", shown(least), shown(most))
    });
    let bounds = |words: [&str; 2], kind, form| {
        words.map(|word| described(kind, &format!("{word} {field}, inclusive{form}{span}"))).into()
    };
    match kind {
        FieldType::Boolean => {
            vec![described("boolean", &format!("Only pages whose {field} is this"))]
        }
        FieldType::Number => bounds(["Lowest", "Highest"], "number", ""),
        FieldType::Date => {
            bounds(["Earliest", "Latest"], "string", ", as YYYY, YYYY-MM or YYYY-MM-DD")
        }
        FieldType::Text => {
            let mut one = json!({ "type": "string" });
            if (1..=MAX_ENUM).contains(&values.len()) {
                one["enum"] = values.clone().into();
            }
            let description = format!("Only pages with this value of {field}, or any of these");
            let any_of = json!([one, { "type": "array", "items": one }]);
            vec![json!({ "description": description, "anyOf": any_of })]
        }
    }
}
