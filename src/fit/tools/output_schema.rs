//! Makes a tool's `outputSchema` from a sample of its answer's type. A sample names every field, so
//! a field that is added to the type cannot be forgotten here.

use serde::Serialize;
use serde_json::{Map, Value, json, to_value};

use super::fitted::Fitted;
use crate::declare::Kind;
use crate::wire::{FailureReply, ReadAnswer, ResultsAnswer};

const TEXT_FIELDS: [&str; 5] = ["title", "url", "date", "excerpt", "description"];

/// Allows an answer or a failure. What a script returns is not known.
pub fn output_schema(fitted: &Fitted) -> Option<Value> {
    let (text, texts) = (String::new, || vec![String::new()]);
    let (mut properties, required) = match &fitted.tool.kind {
        kind @ (Kind::Search { .. } | Kind::List { .. }) => {
            let is_search = matches!(kind, Kind::Search { .. });
            describe(ResultsAnswer {
                total: 0,
                results: vec![sample_result(fitted)],
                next_offset: Some(0),
                unmatched: is_search.then(texts),
                corrected: is_search.then(Map::new),
                similar: is_search.then(Map::new),
                outline: is_search.then(texts),
                note: Some(text()),
            })
        }
        Kind::Read { .. } => {
            let (title, url, markdown) = (text(), text(), text());
            describe(ReadAnswer {
                title,
                url,
                markdown,
                sections: Some(texts()),
                next_offset: Some(0),
            })
        }
        Kind::Data(Value::Object(data)) => {
            let typed =
                |(key, value): (&String, _)| (key.clone(), json!({ "type": type_of(value) }));
            (data.iter().map(typed).collect(), data.keys().cloned().collect())
        }
        Kind::Script { .. } => {
            let error = json!({ "description": "Present if the call failed" });
            return Some(json!({ "type": "object", "properties": { "error": error } }));
        }
        _ => return None,
    };
    let (of_failure, required_of_failure) = describe(FailureReply { error: text() });
    for (name, schema) in of_failure {
        properties.entry(name).or_insert(schema);
    }
    let either = json!([{ "required": required }, { "required": required_of_failure }]);
    Some(json!({ "type": "object", "properties": properties, "anyOf": either }))
}

/// A field whose type is not known is null.
fn sample_result(fitted: &Fitted) -> Map<String, Value> {
    let is_text = |field: &str| fitted.engine().is_none() && TEXT_FIELDS.contains(&field);
    let fields = fitted.answer_fields().into_iter();
    fields.map(|(name, field)| (name, is_text(&field).then_some("").into())).collect()
}

/// The schema of each field that `sample` has, and the names of those that are not optional.
fn describe<T: Default + Serialize>(sample: T) -> (Map<String, Value>, Vec<String>) {
    let fields = |answer: T| {
        let Ok(Value::Object(fields)) = to_value(answer) else {
            unreachable!("answers are objects")
        };
        fields.into_iter().filter(|(_, value)| !value.is_null())
    };
    let properties = fields(sample).map(|(name, value)| (name, schema_of(&value))).collect();
    (properties, fields(T::default()).map(|(name, _)| name).collect())
}

fn schema_of(sample: &Value) -> Value {
    match sample {
        Value::Null => json!({}),
        Value::Number(_) => json!({ "type": "integer" }),
        Value::Array(_) => json!({ "type": "array", "items": schema_of(&sample[0]) }),
        Value::Object(fields) if !fields.is_empty() => {
            let properties = fields.iter().map(|(name, value)| (name.clone(), schema_of(value)));
            json!({ "type": "object", "properties": Map::from_iter(properties) })
        }
        _ => json!({ "type": type_of(sample) }),
    }
}

fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}
