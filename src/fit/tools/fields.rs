//! A page's fields as tools see them: those that every page has, then its front matter.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use super::typing::convert;
use crate::Diagnostic;
use crate::choose::Public;
use crate::declare::FieldType;
use crate::diagnostic::Place;
use crate::fields::{Fields, Value, known_keys};
use crate::wire::Card;

/// The fields that tools return, in lower case, each with its type where it is a filter too.
pub type NamedFields = BTreeMap<String, Option<FieldType>>;

/// Published for every page that has them.
const DEFAULTS: [&str; 6] = ["url", "title", "date", "description", "tags", "keywords"];
/// The runtime makes these for each result.
const OF_THE_MATCH: [&str; 2] = ["excerpt", "section"];

/// The value of `field`, unless it is blank.
pub fn value<'a>(public: &'a Public, field: &str) -> Option<Cow<'a, Value>> {
    let details = &public.details;
    let list = |items: &[String]| Value::List(items.iter().cloned().map(Value::Text).collect());
    let value = match field.to_ascii_lowercase().as_str() {
        "url" => Value::Text(public.path.clone()),
        "title" => Value::Text(details.title.clone()),
        "date" if public.item.is_none() => Value::Text(details.date?.to_string()),
        "description" => Value::Text(details.description.clone()?),
        "tags" => list(&details.tags),
        "keywords" => list(&details.keywords),
        "lang" => Value::Text(details.language.clone()),
        name => match (own_fields(public).and_then(|it| it.get(field)), &public.item) {
            (Some(value), _) => return value.is_filled().then_some(Cow::Borrowed(value)),
            (None, Some(item)) if name == "section" => Value::Text(item.section.clone()),
            _ => return None,
        },
    };
    value.is_filled().then_some(Cow::Owned(value))
}

/// A page's front matter, or an item's own fields. An item inherits none from its page.
fn own_fields<'a>(public: &'a Public) -> Option<&'a Fields> {
    match &public.item {
        Some(item) => Some(&item.fields),
        None => public.page.meta.as_ref().map(|meta| &meta.fields),
    }
}

/// What is published about a page: the defaults, and the fields in `named`.
pub fn card(public: &Public, named: &NamedFields) -> Card {
    let published = |field: &str| {
        let value = value(public, field)?;
        let kind = named.get(field).filter(|_| !DEFAULTS.contains(&field));
        Some((
            field.to_owned(),
            kind.map_or_else(|| value.to_json(), |&kind| typed_json(&value, kind)),
        ))
    };
    let mut fields: serde_json::Map<_, _> = DEFAULTS
        .into_iter()
        .chain(named.keys().map(String::as_str))
        .filter(|field| !matches!(*field, "url" | "title"))
        .filter_map(published)
        .collect();
    let other_title = public.details.other_title.as_deref();
    fields.extend(other_title.map(|title| ("otherTitle".to_owned(), title.into())));
    fields.extend(public.item.as_ref().and_then(|_| published("section")));
    Card {
        url: public.path.clone(),
        title: public.details.title.clone(),
        item_of: public.item.as_ref().map(|item| item.page_path.clone()),
        has_items: public.has_items.then_some(true),
        fields,
    }
}

/// `value` in the type of its filter, if it has one. Without a filter, a date is written in full,
/// and a number that JSON would spell otherwise, such as `3.10`, stays as it was typed.
fn typed_json(value: &Value, kind: Option<FieldType>) -> serde_json::Value {
    let kind = kind.or_else(|| match value {
        Value::Number { text, .. } => {
            let spelled = value.to_json().to_string();
            (spelled != *text).then_some(FieldType::Text)
        }
        Value::Text(_) => value.as_date().map(|_| FieldType::Date),
        _ => None,
    });
    match value {
        Value::List(items) => items.iter().map(|item| typed_json(item, kind)).collect(),
        _ => kind
            .and_then(|kind| convert(value, kind))
            .map_or_else(|| value.to_json(), |(_, json)| json),
    }
}

/// The warning for a field that none of the `covered` pages has.
pub fn absence(field: &str, place: &Place, covered: &[&Public]) -> Option<Diagnostic> {
    if OF_THE_MATCH.contains(&field)
        || covered.is_empty()
        || covered.iter().any(|public| value(public, field).is_some())
    {
        return None;
    }
    let sourced = covered.iter().filter_map(|public| own_fields(public)).flat_map(Fields::keys);
    let is_present = |field: &&str| {
        *field != "webmcp" && covered.iter().any(|public| value(public, field).is_some())
    };
    let existing: BTreeSet<&str> = sourced.chain(DEFAULTS).collect();
    let existing: Vec<&str> = existing.into_iter().filter(is_present).collect();
    let noun = if covered[0].item.is_some() { "item" } else { "page" };
    let warning =
        Diagnostic::warning(format!("no {noun} that this tool covers has the field `{field}`"));
    Some(warning.at(place.clone()).help(known_keys(field, &existing)))
}
