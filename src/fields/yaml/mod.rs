//! YAML. No other module knows which crates read it.

mod explain;
mod positions;
mod values;

pub(super) use positions::outline;

use foldhash::HashSet;

use super::outline::{Shape, SyntaxError};
use super::{Fields, Value};

/// The value, and a complaint about the first text that was taken for a tag.
pub(super) fn parse(text: &str, shape: Shape) -> Result<(Value, Option<SyntaxError>), SyntaxError> {
    positions::check_depth(text)?;
    let (mut root, tag) = values::read(text, shape.limit())?;
    if text.contains("<<") {
        merge(&mut root);
    }
    let dropped = tag.map(|tag| explain::tag(text, &tag));
    match (&root, shape) {
        (Value::Map(_), _) | (Value::List(_), Shape::Data) => Ok((root, dropped)),
        (Value::Null, _) => Ok((Value::Map(Fields::default()), dropped)),
        _ => Err(explain::not_fields(text)),
    }
}

/// Applies merge keys, as in `<<: *defaults`. A map's own keys win.
fn merge(value: &mut Value) {
    match value {
        Value::List(items) => items.iter_mut().for_each(merge),
        Value::Map(Fields(entries)) => {
            entries.iter_mut().for_each(|(_, value)| merge(value));
            let merged: Vec<_> = entries.extract_if(.., |(key, _)| key == "<<").collect();
            let mut seen: HashSet<String> = entries.iter().map(|(key, _)| key.clone()).collect();
            let maps = merged.iter().flat_map(|(_, value)| value.items()).filter_map(Value::as_map);
            entries.extend(
                maps.flat_map(|map| &map.0).filter(|(key, _)| seen.insert(key.clone())).cloned(),
            );
        }
        _ => {}
    }
}
