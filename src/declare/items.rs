//! `items`: the things smaller than a page that a tool knows.

use std::sync::Arc;

use super::required::required;
use crate::Diagnostic;
use crate::diagnostic::Place;
use crate::fields::{Cursor, Document, Faults, Located, Reading};

#[derive(Clone, Debug)]
pub struct Items {
    pub origin: Origin,
    pub fields: Vec<ItemField>,
}

#[derive(Clone, Debug)]
pub enum Origin {
    /// A valid CSS selector.
    Select(Located<String>),
    Records(Records),
}

#[derive(Clone, Debug)]
pub struct Records {
    pub source: RecordSource,
    /// What follows the `#`. Empty for the whole file.
    pub key: String,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub enum RecordSource {
    /// As written, relative to the project's root.
    File(String),
    /// The front matter that holds the declaration.
    Own(Arc<Document>),
}

#[derive(Clone, Debug)]
pub struct ItemField {
    /// In lower case.
    pub name: String,
    /// A key of the record, or a selector. An empty selector means the item itself.
    pub path: String,
    pub attribute: Option<String>,
    pub place: Place,
}

impl Items {
    /// Equal for declarations that give the same items on the same pages.
    pub fn identity(&self) -> String {
        let origin = match &self.origin {
            Origin::Select(selector) => selector.value.clone(),
            Origin::Records(Records { source: RecordSource::File(path), key, .. }) => {
                format!("{path}#{key}")
            }
            Origin::Records(Records { key, place, .. }) => {
                format!("{}#{key}", place.file.display())
            }
        };
        let fields = self.fields.iter().map(|field| (&field.name, &field.path, &field.attribute));
        format!("{origin} {:?}", Vec::from_iter(fields))
    }
}

pub(super) fn read(entry: &Cursor, faults: &mut Faults) -> Option<Items> {
    let node = entry.get("items")?;
    if entry.get("engine").is_some() {
        let error = Diagnostic::error("a tool with an `engine` has no `items`");
        faults.push(
            error
                .at(node.key_place())
                .help("the engine has its own results; remove one of the two"),
        );
    }
    if node.value.as_map().is_none() {
        return Some(Items {
            origin: Origin::Select(faults.keep(node.selector())?),
            fields: Vec::new(),
        });
    }
    faults.check_keys(&node, &["select", "from", "fields"], "");
    let origin = match (node.get("select"), node.get("from")) {
        (Some(select), None) => Origin::Select(faults.keep(select.selector())?),
        (None, Some(from)) => Origin::Records(faults.keep(records(&from))?),
        _ => {
            let help = "write `select: .card` for a page's elements, or `from: data/talks.yml`";
            faults.push(node.error("`items` needs either `select` or `from`").help(help));
            return None;
        }
    };
    let is_selected = matches!(origin, Origin::Select(_));
    if !is_selected {
        let fields = faults.keep(required(&node, "fields", "{ title: name, text: abstract }"))?;
        faults.keep(
            fields
                .expect_map("fields: { title: name }")
                .and_then(|()| required(&fields, "title", "name")),
        )?;
    }
    let mut fields = Vec::new();
    if let Some(map) = node.get("fields") {
        faults.keep(map.expect_map("fields: { title: h3, tags: .tag }"));
        fields.extend(map.entries().iter().filter_map(|it| faults.keep(field(it, is_selected))));
    }
    Some(Items { origin, fields })
}

fn records(from: &Cursor) -> Reading<Records> {
    let text = from.text()?;
    let (path, key) = text.split_once('#').unwrap_or((&text, ""));
    let source = match path.trim() {
        "" => RecordSource::Own(Arc::new(from.document().clone())),
        path => RecordSource::File(path.replace('\\', "/")),
    };
    Ok(Records { source, key: key.trim().to_owned(), place: from.place() })
}

fn field(node: &Cursor, is_selected: bool) -> Reading<ItemField> {
    let text = node.text()?;
    let is_name = |name: &str| name.chars().all(|c| c.is_alphanumeric() || "-_:".contains(c));
    let split = text.rsplit_once('@').filter(|(_, name)| is_selected && is_name(name));
    let (path, attribute) =
        split.map_or((&*text, None), |(path, name)| (path.trim(), Some(name.to_owned())));
    if is_selected && !path.is_empty() {
        node.check_selector(path)?;
    }
    Ok(ItemField {
        name: node.key.to_lowercase(),
        path: path.to_owned(),
        attribute,
        place: node.place(),
    })
}
