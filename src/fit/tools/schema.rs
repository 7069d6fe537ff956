//! What the browser is told about a tool.

use serde_json::{Map, Value, json};

use super::Fitted;
use super::filters::Column;
use crate::declare::{FieldType, Kind};

/// A longer list of values costs an agent more than it helps.
const MAX_ENUM: usize = 30;

impl Fitted<'_> {
    /// The arguments of `registerTool`, but for the function. A form has no schemas of ours.
    pub fn registration(&self) -> Map<String, Value> {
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
        let hints: Map<_, _> = hints
            .into_iter()
            .filter(|(_, is_set)| *is_set)
            .map(|(hint, _)| (hint.to_owned(), json!(true)))
            .collect();
        without_nulls(json!({
            "name": tool.name,
            "title": tool.title,
            "description": tool.description,
            "inputSchema": self.input_schema(),
            "outputSchema": self.output_schema(),
            "annotations": hints,
            "exposedTo": Some(&tool.exposed_to).filter(|origins| !origins.is_empty()),
        }))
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
                main(if self.columns.is_empty() || self.engine().is_some() {
                    "Keywords or a question"
                } else {
                    "Keywords or a question; may be empty if a filter is given"
                });
                ("limit", count(20, 5))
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
        Some(without_nulls(json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })).into())
    }

    /// Either an answer or an error. What a script returns is the site's own affair.
    fn output_schema(&self) -> Option<Value> {
        let (text, whole) = (json!({ "type": "string" }), json!({ "type": "integer" }));
        let list = |items: &Value| json!({ "type": "array", "items": items });
        let results = || {
            let typed = |(name, field): (String, String)| {
                let is_text = self.engine().is_none()
                    && ["title", "url", "date", "excerpt", "description"].contains(&field.as_str());
                (name, if is_text { text.clone() } else { json!({}) })
            };
            list(
                &json!({ "type": "object", "properties": self.answer_fields().into_iter().map(typed).collect::<Map<_, _>>() }),
            )
        };
        let (mut properties, required) = match &self.tool.kind {
            Kind::Search { .. } => (
                json!({ "total": whole, "results": results(), "next_offset": whole, "unmatched": list(&text), "corrected": { "type": "object" }, "note": text }),
                json!(["total", "results"]),
            ),
            Kind::List { .. } => (
                json!({ "total": whole, "results": results(), "next_offset": whole, "note": text }),
                json!(["total", "results"]),
            ),
            Kind::Read { .. } => (
                json!({ "title": text, "url": text, "markdown": text, "sections": list(&text), "next_offset": whole }),
                json!(["title", "url", "markdown"]),
            ),
            Kind::Data(Value::Object(data)) => (
                data.iter()
                    .map(|(key, value)| (key.clone(), json!({ "type": json_type(value) })))
                    .collect(),
                data.keys().cloned().collect(),
            ),
            Kind::Script { .. } => {
                return Some(
                    json!({ "type": "object", "properties": { "error": { "description": "Present if the call failed" } } }),
                );
            }
            _ => return None,
        };
        properties.as_object_mut()?.entry("error").or_insert(text.clone());
        Some(
            json!({ "type": "object", "properties": properties, "anyOf": [{ "required": required }, { "required": ["error"] }] }),
        )
    }

    /// Each result's names, with the field behind each.
    pub(super) fn answer_fields(&self) -> Vec<(String, String)> {
        if let Some(returns) = self.returns() {
            // An engine's objects are not front matter, so their keys keep their case.
            let field = |field: &str| {
                if self.engine().is_some() { field.to_owned() } else { field.to_ascii_lowercase() }
            };
            return returns
                .iter()
                .map(|returned| (returned.name.clone(), field(&returned.field)))
                .collect();
        }
        let fields: &[&str] = match &self.tool.kind {
            Kind::Search { engine: Some(_), .. } => &["title", "url", "excerpt"],
            Kind::Search { .. } => &["title", "url", "date", "excerpt"],
            Kind::List { .. } => &["title", "url", "date", "description"],
            _ => &[],
        };
        fields.iter().map(|&field| (field.to_owned(), field.to_owned())).collect()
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

fn json_type(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}

pub(super) fn without_nulls(object: Value) -> Map<String, Value> {
    let Value::Object(mut fields) = object else { return Map::new() };
    fields.retain(|_, value| !value.is_null());
    fields
}
