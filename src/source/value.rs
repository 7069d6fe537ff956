//! Front-matter values, whichever syntax they came in.

use jiff::civil::Date;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    /// `text` is as typed, so that `3.10` and `007` can still be read as text.
    Number {
        value: f64,
        text: String,
    },
    Text(String),
    List(Vec<Value>),
    Map(Fields),
}

impl Value {
    /// A single value as it was typed.
    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Bool(value) => Some(if *value { "true" } else { "false" }),
            Self::Number { text, .. } | Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// A boolean as people type it: `true`, `"true"`, `yes`, `Off`.
    pub fn as_bool(&self) -> Option<bool> {
        match self.as_text()?.trim().to_lowercase().as_str() {
            "true" | "yes" | "on" => Some(true),
            "false" | "no" | "off" => Some(false),
            _ => None,
        }
    }

    /// An unambiguous date.
    pub fn as_date(&self) -> Option<Date> {
        self.as_text()?.parse().ok()
    }

    pub fn to_json(&self) -> serde_json::Value {
        todo!()
    }
}

/// Keys and values in the order written.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fields(pub Vec<(String, Value)>);

impl Fields {
    /// The value of `key`, in any letter case.
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.0.iter().find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, value)| value)
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }
}
