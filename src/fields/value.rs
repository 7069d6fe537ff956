//! Front-matter values, whichever syntax they came in.

use jiff::civil::Date;

/// Generators keep a site's own fields under these keys.
pub(super) const CONTAINERS: [&str; 3] = ["extra", "params", "taxonomies"];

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
    pub(crate) fn number(value: f64, text: impl Into<String>) -> Self {
        Self::Number { value, text: text.into() }
    }

    pub fn as_map(&self) -> Option<&Fields> {
        match self {
            Self::Map(fields) => Some(fields),
            _ => None,
        }
    }

    /// The items of a list. A single value counts as a list of one, and no value as an empty one.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::Null => &[],
            Self::List(items) => items,
            single => std::slice::from_ref(single),
        }
    }

    /// Those of its [`items`](Self::items) that are single values, as they were typed.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.items().iter().filter_map(Self::as_text)
    }

    /// Whether nothing was filled in.
    pub fn is_blank(&self) -> bool {
        *self == Self::Null || self.as_text().is_some_and(|text| text.trim().is_empty())
    }

    /// Whether it has an item that is not blank.
    pub(crate) fn is_filled(&self) -> bool {
        self.items().iter().any(|item| !item.is_blank())
    }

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
        match self {
            Self::Text(text) => super::date::parse(text).ok(),
            _ => None,
        }
    }

    /// A number that JSON cannot hold exactly becomes the text that was typed.
    pub fn to_json(&self) -> serde_json::Value {
        const LARGEST_EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
        match self {
            Self::Null => serde_json::Value::Null,
            Self::Bool(value) => (*value).into(),
            // A number with a leading `+` is a telephone number.
            Self::Number { text, .. } if text.starts_with('+') => text.as_str().into(),
            Self::Number { value, .. } if value.abs() < LARGEST_EXACT => {
                if value.fract() == 0.0 {
                    (*value as i64).into()
                } else {
                    (*value).into()
                }
            }
            Self::Number { text, .. } | Self::Text(text) => text.as_str().into(),
            Self::List(items) => items.iter().map(Self::to_json).collect(),
            Self::Map(fields) => fields.to_json(),
        }
    }
}

/// Keys and values in the order written.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fields(pub Vec<(String, Value)>);

impl Fields {
    /// The value of `key`, in any letter case. Of a repeated key the last counts.
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.position(key).map(|at| &self.0[at].1)
    }

    pub(super) fn position(&self, key: &str) -> Option<usize> {
        let exact = self.0.iter().rposition(|(name, _)| name == key);
        exact.or_else(|| self.0.iter().rposition(|(name, _)| same_key(name, key)))
    }

    /// The value of `key` as trimmed text, unless it is blank.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.get(key)?.as_text().map(str::trim).filter(|text| !text.is_empty())
    }

    /// The [`items`](Value::items) under `key`, of which there may be none.
    pub(crate) fn list(&self, key: &str) -> &[Value] {
        self.get(key).map_or(&[], Value::items)
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    /// The top level, then each map in which generators keep a site's own fields.
    pub(crate) fn levels(&self) -> impl Iterator<Item = &Self> {
        let inner = self.0.iter().filter(|(key, _)| is_container(key));
        std::iter::once(self).chain(inner.filter_map(|(_, value)| value.as_map()))
    }

    /// The value that `keys` lead to through nested maps.
    pub(crate) fn at(&self, keys: &[&str]) -> Option<&Value> {
        let (first, rest) = keys.split_first()?;
        rest.iter().try_fold(self.get(first)?, |value, key| value.as_map()?.get(key))
    }

    /// Takes from `defaults` each key that is missing here, within nested maps too.
    pub(crate) fn fill_from(&mut self, defaults: &Self) {
        for (key, default) in &defaults.0 {
            match (self.position(key).map(|at| &mut self.0[at].1), default) {
                (None, _) => self.0.push((key.clone(), default.clone())),
                (Some(Value::Map(own)), Value::Map(default)) => own.fill_from(default),
                _ => {}
            }
        }
    }

    /// Replaces the value of `key`, or adds it.
    pub fn set(&mut self, key: &str, value: Value) {
        match self.position(key) {
            Some(at) => self.0[at].1 = value,
            None => self.0.push((key.to_owned(), value)),
        }
    }

    pub fn to_json(&self) -> serde_json::Value {
        self.0.iter().map(|(name, value)| (name.clone(), value.to_json())).collect()
    }
}

pub fn is_container(key: &str) -> bool {
    CONTAINERS.iter().any(|container| key.eq_ignore_ascii_case(container))
}

fn same_key(a: &str, b: &str) -> bool {
    a.eq_ignore_ascii_case(b) || (!a.is_ascii() && a.to_lowercase() == b.to_lowercase())
}
