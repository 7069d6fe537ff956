//! TOML front matter.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::outline::{MAX_DEPTH, Outline, SyntaxError};
use super::{Fields, Value};

pub(super) fn parse(text: &str) -> Result<Fields, SyntaxError> {
    let table = DeTable::parse(text).map_err(|error| {
        if error.message().contains("recurs") {
            return SyntaxError::too_deep(error.span().unwrap_or_default().start);
        }
        SyntaxError::new(
            format!("cannot read this as TOML: {}", error.message()),
            error.span().unwrap_or_default(),
            "write each key once, and text in quotes, as in `title = \"Kiln\"`",
        )
    })?;
    fields(table.into_inner(), text, 0)
}

fn fields(table: DeTable, text: &str, depth: usize) -> Result<Fields, SyntaxError> {
    let entry = |(key, item): (Spanned<std::borrow::Cow<str>>, _)| {
        Ok((key.into_inner().into_owned(), value(item, text, depth + 1)?))
    };
    table.into_iter().map(entry).collect::<Result<_, _>>().map(Fields)
}

fn value(item: Spanned<DeValue>, text: &str, depth: usize) -> Result<Value, SyntaxError> {
    if depth > MAX_DEPTH {
        return Err(SyntaxError::too_deep(item.span().start));
    }
    let typed = text.get(item.span()).unwrap_or_default();
    let number = |value: Option<f64>| {
        value.map_or_else(|| Value::Text(typed.to_owned()), |value| Value::number(value, typed))
    };
    Ok(match item.into_inner() {
        DeValue::String(text) => Value::Text(text.into_owned()),
        DeValue::Integer(whole) => {
            number(i64::from_str_radix(whole.as_str(), whole.radix()).ok().map(|n| n as f64))
        }
        DeValue::Float(float) => number(float.as_str().parse().ok()),
        DeValue::Boolean(value) => Value::Bool(value),
        DeValue::Datetime(_) => Value::Text(typed.to_owned()),
        DeValue::Array(items) => Value::List(
            items.into_iter().map(|item| value(item, text, depth + 1)).collect::<Result<_, _>>()?,
        ),
        DeValue::Table(table) => Value::Map(fields(table, text, depth)?),
    })
}

/// For text that [`parse`] has accepted.
pub(super) fn outline(text: &str) -> Outline {
    let Ok(table) = DeTable::parse(text) else { return Outline::default() };
    outline_of(&Spanned::new(table.span(), DeValue::Table(table.into_inner())))
}

fn outline_of(item: &Spanned<DeValue>) -> Outline {
    let mut outline = Outline::at(item.span());
    match item.get_ref() {
        DeValue::Array(items) => items.iter().for_each(|item| outline.add_item(outline_of(item))),
        DeValue::Table(table) => {
            for (key, item) in table {
                outline.add_entry(key.get_ref(), key.span(), outline_of(item));
            }
        }
        _ => {}
    }
    outline
}
