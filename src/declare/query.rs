//! The kinds that answer from the index: `search`, `list` and `read`.

use foldhash::HashSet;

use super::{Engine, FieldType, Filter, Kind, Parameter, Returned, Sort, script};
use crate::Diagnostic;
use crate::diagnostic::Place;
use crate::fields::{Cursor, Faults, Reading, Value};

const PAGING: [&str; 2] = ["limit", "offset"];

pub(super) fn search(entry: &Cursor, faults: &mut Faults) -> Option<Kind> {
    let query = parameter(entry, "query", &PAGING, faults);
    Some(Kind::Search {
        filters: filters(entry, Some(&query.name), faults),
        returns: returns(entry, faults),
        engine: faults.optional(entry, "engine", engine),
        query,
    })
}

pub(super) fn list(entry: &Cursor, faults: &mut Faults) -> Option<Kind> {
    Some(Kind::List {
        filters: filters(entry, None, faults),
        returns: returns(entry, faults),
        sort: faults.optional(entry, "sort", sort),
    })
}

pub(super) fn read(entry: &Cursor, faults: &mut Faults) -> Option<Kind> {
    Some(Kind::Read { page: parameter(entry, "page", &["section", "offset"], faults) })
}

/// `query` holds a name and a description, or just a name.
fn parameter(entry: &Cursor, default: &str, taken: &[&str], faults: &mut Faults) -> Parameter {
    let read_name = |node: &Cursor| {
        let name = node.text()?;
        if name.contains(char::is_whitespace) {
            let help = "write it as in `query: { name: topic, description: What to look for }`";
            return Err(node.error("a parameter's name cannot hold a space").help(help));
        }
        if taken.contains(&name.as_str()) {
            return Err(node
                .error(format!("the tool already has a parameter `{name}`"))
                .help("choose another name"));
        }
        Ok(name)
    };
    let (name, description) = match entry.get("query").filter(|node| node.value.as_map().is_some())
    {
        Some(query) => {
            let hint = "between braces, a description with a comma needs quotes";
            faults.check_keys(&query, &["name", "description"], hint);
            (
                faults.optional(&query, "name", read_name),
                faults.optional(&query, "description", Cursor::text),
            )
        }
        None => (faults.optional(entry, "query", read_name), None),
    };
    Parameter { name: name.unwrap_or_else(|| default.to_owned()), description }
}

/// A name in `filters` or `returns`, with the value that a map gives it.
struct Named<'a> {
    name: String,
    place: Place,
    value: Option<Cursor<'a>>,
}

/// Reads a list of names, names with commas between them, a map, or a mix of these.
fn names<'a>(list: &Cursor<'a>, faults: &mut Faults) -> Vec<Named<'a>> {
    let mut names = Vec::new();
    for item in list.items() {
        if let Value::Map(_) = item.value {
            names.extend(item.entries().into_iter().map(|node| Named {
                name: node.key.to_owned(),
                place: node.key_place(),
                value: Some(node).filter(|node| !node.value.is_blank()),
            }));
        } else if let Some(text) = faults.keep(item.located()) {
            let parts = text.value.split(',').map(str::trim).filter(|name| !name.is_empty());
            names.extend(parts.map(|name| Named {
                name: name.into(),
                place: text.place.clone(),
                value: None,
            }));
        }
    }
    let mut seen = HashSet::default();
    names.retain(|Named { name, place, .. }| {
        let is_new = seen.insert(name.to_lowercase());
        if !is_new {
            let message = format!("`{name}` stands twice in `{}`", list.key);
            faults.push(Diagnostic::error(message).at(place.clone()).help("keep one of them"));
        }
        is_new
    });
    names
}

fn filters(entry: &Cursor, query: Option<&str>, faults: &mut Faults) -> Vec<Filter> {
    let named = entry.get("filters").map_or_default(|list| names(&list, faults));
    let mut taken: HashSet<String> =
        PAGING.into_iter().chain(query).map(str::to_lowercase).collect();
    let read = |Named { name, place, value }| {
        let stated_type = value.and_then(|node| faults.keep(field_type(&node)));
        let mut parameters = vec![name.clone()];
        if let Some(FieldType::Number | FieldType::Date) = stated_type {
            parameters = vec![format!("{name}_from"), format!("{name}_to")];
        }
        if let Some(clash) = parameters.iter().find(|name| !taken.insert(name.to_lowercase())) {
            let is_query = query.is_some_and(|query| query.eq_ignore_ascii_case(clash));
            let help = if is_query {
                "rename the search parameter, as in `query: { name: words }`"
            } else {
                "rename the field in the pages' front matter"
            };
            let message = format!("the filter `{name}` clashes with the parameter `{clash}`");
            faults.push(Diagnostic::error(message).at(place.clone()).help(help));
        }
        Filter { field: name, stated_type, place }
    };
    named.into_iter().map(read).collect()
}

fn field_type(node: &Cursor) -> Reading<FieldType> {
    match node.value.as_text().unwrap_or_default().trim().to_lowercase().as_str() {
        "text" | "string" | "list" => Ok(FieldType::Text),
        "boolean" | "bool" => Ok(FieldType::Boolean),
        "number" | "integer" => Ok(FieldType::Number),
        "date" => Ok(FieldType::Date),
        _ => Err(node
            .error(format!("unknown type for the filter `{}`", node.key))
            .help("the types are text, boolean, number and date")),
    }
}

fn returns(entry: &Cursor, faults: &mut Faults) -> Option<Vec<Returned>> {
    let list = entry.get("returns")?;
    if list.value.is_blank() || list.value.items().is_empty() {
        let help = "name some fields, as in `returns: [title, url]`, or remove the key";
        faults.push(list.error("`returns` is empty").help(help));
    }
    let named = names(&list, faults);
    let read = |Named { name, place, value }| match value {
        Some(node) => {
            Some(Returned { name, field: faults.keep(node.text())?, place: node.place() })
        }
        None => Some(Returned { field: name.clone(), name, place }),
    };
    Some(named.into_iter().filter_map(read).collect())
}

fn sort(node: &Cursor) -> Reading<Sort> {
    let text = node.value.as_text().unwrap_or_default().trim();
    let field = text.trim_prefix(['-', '+']);
    if field.is_empty() || field.contains([' ', ',']) {
        let help = "write `sort: year`, or `sort: -year` for descending order";
        return Err(node.error("`sort` names one field").help(help));
    }
    Ok(Sort { field: field.to_owned(), descending: text.starts_with('-'), place: node.place() })
}

fn engine(node: &Cursor) -> Reading<Engine> {
    if node.text()?.eq_ignore_ascii_case("pagefind") {
        return Ok(Engine::Pagefind(node.place()));
    }
    script::function(node)
        .map(Engine::Function)
        .map_err(|error| error.help(format!("write `pagefind`, {}", script::FUNCTION_FORMS)))
}
