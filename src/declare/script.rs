//! The `script` kind, and the names of a site's own functions.

use serde_json::json;

use super::required::required;
use super::{Function, Kind};
use crate::fields::{Cursor, Faults, Reading, suggestion};

pub(super) const FUNCTION_FORMS: &str = "a module below the site root with its export, as in \
    `/js/search.js#findProjects`, or a global, as in `window.findProjects`";

const TYPES: [&str; 7] = ["string", "number", "integer", "boolean", "array", "object", "null"];

pub(super) fn read(entry: &Cursor, faults: &mut Faults) -> Option<Kind> {
    let run =
        faults.keep(required(entry, "run", "/js/tools.js#quote").and_then(|run| function(&run)));
    let read_only = required(entry, "read_only", "true").map_err(|error| {
        error.help("add `read_only: true` if it changes nothing, or else `read_only: false`")
    });
    let read_only = faults.keep(read_only.and_then(|node| node.boolean()));
    let consequential = faults.optional(entry, "consequential", |node| match node.boolean()? {
        true if read_only == Some(true) => Err(node
            .error("a read-only tool cannot be consequential")
            .help("remove this, or set `read_only: false`")),
        stated => Ok(stated),
    });
    let parameters = parameters(entry, faults);
    let read_only = read_only?;
    Some(Kind::Script {
        run: run?,
        parameters,
        read_only,
        consequential: consequential.unwrap_or(!read_only),
    })
}

pub(super) fn function(node: &Cursor) -> Reading<Function> {
    let text = node.text()?;
    let is_name = |name: &str| {
        name.starts_with(|c: char| !c.is_ascii_digit())
            && name.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '$')
    };
    let stays_on_site = |path: &str| {
        path.strip_prefix('/').is_some_and(|path| {
            let path = crate::address::decode(path);
            !path.contains(|c: char| c == '\\' || c.is_control())
                && path.split('/').all(|part| !matches!(part, "" | ".."))
        })
    };
    if let Some(names) = text.strip_prefix("window.").filter(|names| names.split('.').all(is_name))
    {
        return Ok(Function::Global(names.split('.').map(str::to_owned).collect()));
    }
    match text.split_once('#') {
        Some((path, name)) if stays_on_site(path) && is_name(name) => {
            Ok(Function::Export { path: path.into(), name: name.into(), place: node.place() })
        }
        _ => Err(node
            .error(format!("`{text}` names no function of this site"))
            .help(format!("write {FUNCTION_FORMS}"))),
    }
}

fn parameters(entry: &Cursor, faults: &mut Faults) -> serde_json::Value {
    const EXAMPLE: &str = "parameters: { type: object, properties: { days: { type: number } } }";
    let mut schema = json!({ "type": "object", "properties": {} });
    let Some(node) = entry.get("parameters").filter(|node| !node.value.is_blank()) else {
        return schema;
    };
    let stated = node.value.to_json();
    let is_object = match stated.get("type") {
        Some(stated) => stated == "object",
        None => stated.get("properties").is_some() || stated == json!({}),
    };
    if !is_object {
        let error = node.error("`parameters` must be the JSON Schema of an object");
        faults.push(error.help(format!("write it as in `{EXAMPLE}`")));
        return schema;
    }
    check_schema(&node, faults);
    for (key, value) in stated.as_object().into_iter().flatten() {
        schema[key] = value.clone();
    }
    schema
}

/// Checks the keywords that input is validated by. Others are passed on to agents as they are.
fn check_schema(schema: &Cursor, faults: &mut Faults) {
    if faults.keep(schema.expect_map("{ type: string }")).is_none() {
        return;
    }
    faults.each(schema, "type", |node| match node.text()? {
        name if TYPES.contains(&name.as_str()) => Ok(()),
        name => Err(node.error(format!("unknown type `{name}`")).help(
            suggestion(&name, &TYPES)
                .unwrap_or_else(|| format!("the types are {}", TYPES.join(", "))),
        )),
    });
    for key in ["required", "enum"] {
        if let Some(node) = schema.get(key).filter(|node| !node.value.to_json().is_array()) {
            let help = match key {
                "required" => "list the names beside `properties`, as in `required: [days]`",
                _ => "write it as in `enum: [small, large]`",
            };
            faults.push(node.error(format!("`{key}` must be a list")).help(help));
        }
    }
    if let Some(properties) = schema.get("properties") {
        faults.keep(properties.expect_map("properties: { days: { type: number } }"));
        properties.entries().iter().for_each(|property| check_schema(property, faults));
    }
    if let Some(items) = schema.get("items").filter(|items| items.value.as_map().is_some()) {
        check_schema(&items, faults);
    }
}
