//! Reads a front-matter value as one of the types that a filter can have.

use std::cmp::Ordering;

use crate::declare::FieldType;
use crate::fields::Value;

/// A value in the form that orders it.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub enum Comparable {
    Number(f64),
    Text(String),
}

impl Eq for Comparable {}

#[expect(clippy::derive_ord_xor_partial_ord, reason = "no value is NaN")]
impl Ord for Comparable {
    fn cmp(&self, other: &Self) -> Ordering {
        self.partial_cmp(other).unwrap_or(Ordering::Equal)
    }
}

pub fn type_name(kind: FieldType) -> &'static str {
    match kind {
        FieldType::Text => "text",
        FieldType::Boolean => "boolean",
        FieldType::Number => "number",
        FieldType::Date => "date",
    }
}

/// An item's date may be only a year or a month, which would pass for a number or a text.
pub fn fixed_type(field: &str) -> Option<FieldType> {
    field.eq_ignore_ascii_case("date").then_some(FieldType::Date)
}

pub fn own_type(value: &Value) -> FieldType {
    match value {
        Value::Bool(_) => FieldType::Boolean,
        Value::Number { .. } => FieldType::Number,
        Value::Text(_) if value.as_bool().is_some() => FieldType::Boolean,
        Value::Text(_) if value.as_date().is_some() => FieldType::Date,
        _ => FieldType::Text,
    }
}

pub fn convert(value: &Value, kind: FieldType) -> Option<(Comparable, serde_json::Value)> {
    let text = value.as_text()?.trim();
    Some(match kind {
        FieldType::Text => (Comparable::Text(text.to_lowercase()), text.into()),
        FieldType::Boolean => {
            value.as_bool().map(|flag| (Comparable::Number(f64::from(flag)), flag.into()))?
        }
        FieldType::Number => {
            let number = match value {
                Value::Number { value, .. } => *value,
                _ => text.parse().ok()?,
            };
            let json = if number.fract() == 0.0 && number.abs() < 1e15 {
                (number as i64).into()
            } else {
                number.into()
            };
            number.is_finite().then_some((Comparable::Number(number), json))?
        }
        FieldType::Date => {
            let completed =
                || ["-01", "-01-01"].iter().find_map(|rest| format!("{text}{rest}").parse().ok());
            let date: jiff::civil::Date = value.as_date().or_else(completed)?;
            (Comparable::Text(date.to_string()), date.to_string().into())
        }
    })
}
