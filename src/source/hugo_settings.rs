//! Hugo's configuration, from its file and its folders, and where it puts the sources.

use std::path::{Path, PathBuf};

use super::generators::{DATA_EXTENSIONS, find};
use super::settings;
use crate::Diagnostic;
use crate::fields::{Cursor, Fields, Value};
use crate::paths::has_extension;

/// Only these parts of the configuration say where pages are or whether they are hidden.
const PARTS: [&str; 6] = ["hugo", "config", "cascade", "languages", "module", "zola"];

pub(super) fn environment() -> String {
    let named = ["HUGO_ENVIRONMENT", "HUGO_ENV"].iter().find_map(|name| std::env::var(name).ok());
    named.filter(|name| !name.is_empty()).unwrap_or("production".into())
}

/// The merged configuration of the project in `folder`; `None` if a part of it cannot be read.
pub(super) fn read(folder: &Path, faults: &mut Vec<Diagnostic>) -> Option<Fields> {
    let mut files =
        Vec::from_iter(["hugo.*", "zola.*", "config.*"].iter().find_map(|mark| find(folder, mark)));
    for name in ["_default", &environment()] {
        let entries = walkdir::WalkDir::new(folder.join("config").join(name)).sort_by_file_name();
        files.extend(entries.into_iter().flatten().map(walkdir::DirEntry::into_path));
    }
    let mut merged = Fields::default();
    for file in files {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let names: Vec<&str> = name.split('.').collect();
        if has_extension(&name, &DATA_EXTENSIONS) && PARTS.contains(&names[0]) {
            let mut later = placed(settings::read(&file, cascades, faults)?, &names);
            later.fill_from(&merged);
            merged = later;
        }
    }
    Some(merged)
}

fn cascades(root: Cursor) -> Vec<Cursor> {
    root.get("cascade").iter().flat_map(Cursor::items).collect()
}

/// `fields` under the keys that their file's name gives, as in `cascade.de.toml`.
fn placed(fields: Fields, names: &[&str]) -> Fields {
    let under = |key: &str, fields| Fields(vec![(key.to_owned(), Value::Map(fields))]);
    let is_keyed = fields.0.len() == 1 && fields.get(names[0]).is_some();
    let is_whole = is_keyed || ["hugo", "config", "zola"].contains(&names[0]);
    match *names {
        ["languages", language, _] => under("languages", under(language, fields)),
        [key, language, _] if !is_whole => under("languages", under(language, under(key, fields))),
        [_, language, _] => under("languages", under(language, fields)),
        _ if is_whole => fields,
        _ => under(names[0], fields),
    }
}

/// Each language's code and its own settings.
pub(super) fn languages(settings: &Fields) -> impl Iterator<Item = (&str, &Fields)> {
    let all = settings.at(&["languages"]).and_then(Value::as_map).into_iter();
    all.flat_map(|all| &all.0).filter_map(|(code, own)| Some((code.as_str(), own.as_map()?)))
}

/// Each folder or file of sources, with the path that it has among the sources. A language's own
/// folder gets that language's code, as if it were `content/de/`.
pub(super) fn mounts(settings: &Fields) -> Vec<(PathBuf, String)> {
    let listed = settings.at(&["module", "mounts"]).map_or(&[][..], Value::items);
    let mount = |mount: &Fields| {
        let target = mount.text("target")?.trim_matches('/').strip_prefix("content")?;
        let matrix = mount.at(&["sites", "matrix", "languages"]).map(Value::items);
        let language = match matrix {
            Some([only]) => only.as_text(),
            _ => mount.text("lang"),
        };
        let path = format!("{}{target}", language.unwrap_or_default());
        Some((mount.text("source")?.into(), path.trim_matches('/').to_owned()))
    };
    let mut mounts: Vec<_> = listed.iter().filter_map(Value::as_map).filter_map(mount).collect();
    if mounts.is_empty() {
        let own_folder =
            |(code, own): (&str, &Fields)| Some((own.text("contentDir")?.into(), code.to_owned()));
        mounts.extend(languages(settings).filter_map(own_folder));
        if mounts.is_empty() || mounts.len() < languages(settings).count() {
            mounts.push((settings.text("contentDir").unwrap_or("content").into(), String::new()));
        }
    }
    mounts
}
