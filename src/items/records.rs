//! The items that a tool takes from a data file or from front matter.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{Site, item, values};
use crate::choose::{Item, Public};
use crate::declare::{ItemField, RecordSource, Records, Tool};
use crate::diagnostic::{Severity, or_report, sample};
use crate::fields::date::{self, DateFault};
use crate::fields::{Cursor, Document, Fields, Value, known_keys};
use crate::html::Composer;
use crate::parallel;
use crate::paths::{has_extension, real_path};
use crate::source::{DATA_EXTENSIONS, hides_record};
use crate::{Diagnostic, Result};

/// More records with one fault than this are not named one by one.
const MOST_WARNINGS: usize = 3;

pub fn make<'a>(
    site: &Site<'_, 'a>,
    tool: &Tool,
    records: &Records,
    fields: &[ItemField],
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<Public<'a>> {
    let read;
    let document = match &records.source {
        RecordSource::Own(document) => &**document,
        RecordSource::File(path) => {
            let Some(document) = or_report(open(site.project, path, records), diagnostics) else {
                return Vec::new();
            };
            read = document;
            &read
        }
    };
    let Some(mut list) = or_report(list(document, records), diagnostics) else { return Vec::new() };
    diagnostics.extend(fields.iter().filter_map(|field| audit_key(field, &list)));
    list.retain(|record| !hides_record(record, diagnostics));

    let source = tool.place.as_ref().map(|place| &place.file);
    let mut pages = site.choice.public.iter().chain(&site.choice.listings);
    let declaring = pages.find(|page| page.page.meta.as_ref().map(|meta| &meta.file) == source);
    let Some(host) = declaring.or(site.home()) else { return Vec::new() };
    diagnostics.extend(list.iter().filter_map(|it| audit_date(it, fields)).take(MOST_WARNINGS));
    let values = |record: &Cursor| {
        let mut own = Fields::default();
        for field in fields {
            let value = value_at(record, &field.path).cloned().unwrap_or(Value::Null);
            values::set(site, host, &mut own, &field.name, value);
        }
        own
    };
    let is_public =
        |own: &Fields| !own.text("url").is_some_and(|url| site.leads_to_withheld(host, url));
    let item = |record| {
        let own = Some(values(record)).filter(is_public)?;
        let title = own.text("title").map(String::from);
        Some(title.map(|title| to_item(host, title, own)).ok_or(record))
    };
    let (mut items, mut untitled) = (Vec::new(), Vec::new());
    for result in parallel::map(&list, item).into_iter().flatten() {
        match result {
            Ok(item) => items.push(item),
            Err(record) => untitled.push(record),
        }
    }
    let warn = |record: &&Cursor| {
        let warning = Diagnostic::warning("this record has no title, so it is left out");
        warning.at(record.place()).help("give it the key that `fields` names for `title`")
    };
    diagnostics.extend(untitled.iter().take(MOST_WARNINGS).filter(|_| !items.is_empty()).map(warn));
    items
}

/// The data file that a tool names, which holds more than is published of it.
pub fn data_file(project: &Path, tool: &Tool) -> Option<PathBuf> {
    match &tool.items.as_ref()?.origin {
        crate::declare::Origin::Records(Records { source: RecordSource::File(path), .. }) => {
            Some(locate(project, path))
        }
        _ => None,
    }
}

fn locate(project: &Path, path: &str) -> PathBuf {
    crate::source::tidy(&project.join(path))
}

fn open(project: &Path, path: &str, records: &Records) -> Result<Document> {
    let (file, root) = (locate(project, path), real_path(&project.join(".")));
    let fault = |message: String, help: &str| {
        Err(Diagnostic::error(message).at(records.place.clone()).help(help).into())
    };
    let relative = format!("`from` is relative to the project's root, {}", root.display());
    if !real_path(&file).starts_with(&root) {
        return fault(format!("{path} lies outside the project"), &relative);
    }
    if !has_extension(path, &DATA_EXTENSIONS) {
        return fault(format!("{path} is no data file"), "name a .yml, .json or .toml file");
    }
    if !file.is_file() {
        return fault(format!("there is no file {path}"), &relative);
    }
    Document::read_data(&file)
}

/// The records are the items of a list, or the values of a map that has only maps.
fn list<'d>(document: &'d Document, records: &Records) -> Result<Vec<Cursor<'d>>> {
    let step = |node: Cursor<'d>, key| node.get(key);
    let follow = |level: Cursor<'d>| {
        level.get(&records.key).or_else(|| records.key.split('.').try_fold(level, step))
    };
    let found = if records.key.is_empty() {
        Some(document.root())
    } else {
        document.levels().find_map(follow)
    };
    let is_record = |node: &Cursor| node.value.as_map().is_some();
    let list =
        found.as_ref().map(|node| if is_record(node) { node.entries() } else { node.items() });
    let is_named = found.as_ref().is_some_and(is_record);
    match list {
        Some(list) if list.iter().all(is_record) || (!is_named && list.iter().any(is_record)) => {
            return Ok(list);
        }
        _ => {}
    }
    let file = document.file().display();
    let message = match (&found, &*records.key) {
        (None, key) => format!("{file} has no key `{key}`"),
        (_, "") => format!("{file} is not a list of records"),
        (_, key) => format!("`{key}` in {file} is not a list of records"),
    };
    let is_list = |node: &Cursor| matches!(node.value, Value::List(_)) && node.key != "webmcp";
    let lists = document.levels().flat_map(|level| level.entries()).filter(is_list);
    let help = match sample(lists.map(|node| format!("#{}", node.key))) {
        names if names.is_empty() => {
            "write a list in which each record has keys and values".to_owned()
        }
        names => format!("add the key of one of its lists: {names}"),
    };
    Err(Diagnostic::error(message).at(records.place.clone()).help(help).into())
}

/// `path` is a key, or several with dots between them.
fn value_at<'d>(record: &Cursor<'d>, path: &str) -> Option<&'d Value> {
    let fields = record.value.as_map()?;
    fields.get(path).or_else(|| fields.at(&Vec::from_iter(path.split('.'))))
}

fn audit_key(field: &ItemField, records: &[Cursor]) -> Option<Diagnostic> {
    if records.is_empty() || records.iter().any(|record| value_at(record, &field.path).is_some()) {
        return None;
    }
    let maps = records.iter().filter_map(|record| record.value.as_map());
    let keys: BTreeSet<&str> = maps.flat_map(Fields::keys).collect();
    let severity = if field.name == "title" { Severity::Error } else { Severity::Warning };
    let fault = Diagnostic::error(format!("no record has the key `{}`", field.path));
    let help = known_keys(&field.path, &Vec::from_iter(keys));
    Some(fault.with_severity(severity).at(field.place.clone()).help(help))
}

/// Of a date such as `01/03/2024`, an item keeps only the year.
fn audit_date(record: &Cursor, fields: &[ItemField]) -> Option<Diagnostic> {
    let field = fields.iter().find(|field| field.name == "date")?;
    let fault = date::parse(value_at(record, &field.path)?.as_text()?).err()?;
    let place = || record.get(&field.path).map_or(record.place(), |it| it.place());
    matches!(fault, DateFault::Ambiguous(..)).then(|| fault.diagnostic().at(place()))
}

/// Its Markdown is its title, its text and a line for each other field. The fields' names are ours,
/// so those lines are read but not searched.
fn to_item<'a>(host: &Public<'a>, title: String, fields: Fields) -> Public<'a> {
    let mut composer = Composer::default();
    composer.title(&title);
    fields.get("text").into_iter().flat_map(Value::texts).for_each(|it| composer.paragraphs(it));
    let searched_blocks = composer.block_count();
    for (name, value) in
        fields.0.iter().filter(|(name, _)| !["title", "text", "url"].contains(&&**name))
    {
        composer.paragraphs(&format!("{name}: {}", Vec::from_iter(value.texts()).join(", ")));
    }
    let unsearched = (searched_blocks..composer.block_count()).collect();
    let path = fields.text("url").unwrap_or(&host.path).to_owned();
    let item = Item { labels: values::searched(&fields).collect(), fields, ..Item::default() };
    Public { unsearched, ..item::new(host, title, path, composer.finish(), item) }
}
