//! How the host sends the scripts and the index.

use std::collections::BTreeMap;

use crate::Diagnostic;
use crate::address::TOOLS_FOLDER;
use crate::diagnostic::sample;
use crate::http::Fetched;
use crate::quickjs::{Bundle, Deployed};
use crate::wire::{HEAD_FILE, RUNTIME_SCRIPT, SEARCH_SCRIPT, TOOLS_SCRIPT};

/// Hosts rightly leave smaller files uncompressed.
const WORTH_COMPRESSING: usize = 2000;

pub fn audit(site: &Deployed, bundle: &Bundle, scripts: &[String]) -> Vec<Diagnostic> {
    let (runtime, manifest) = (&bundle.head.runtime, &bundle.head.manifest);
    let beside = |name: &String| runtime.replace(RUNTIME_SCRIPT, name);
    let others = Vec::from_iter(scripts.iter().map(beside).filter(|path| path != runtime));
    let paths = [TOOLS_SCRIPT, SEARCH_SCRIPT, runtime, HEAD_FILE, manifest];
    let (mut found, mut uncompressed) = (Vec::new(), Vec::new());
    let mut mistyped: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for path in paths.into_iter().chain(others.iter().map(String::as_str)) {
        let Ok(file) = site.fetch(path).map_err(|fault| found.push(fault)) else { continue };
        let name = format!("{TOOLS_FOLDER}{path}");
        if file.bytes.len() > WORTH_COMPRESSING && file.header("content-encoding").is_none() {
            uncompressed.push(name.clone());
        }
        if let Some(kind) = unfit_type(&file).filter(|_| path.ends_with(".js")) {
            mistyped.entry(kind).or_default().push(name);
        }
    }
    found.extend(mistyped.iter().map(|(kind, names)| {
        let names = sample(names);
        Diagnostic::error(format!("browsers refuse a script that has {kind}, as do {names}"))
            .help("have the host send .js files with `Content-Type: text/javascript`")
    }));
    found.extend((!uncompressed.is_empty()).then(|| {
        Diagnostic::note(format!("the host does not compress {}", sample(uncompressed)))
            .help("turn on gzip for JavaScript and JSON, so that the first answer comes sooner")
    }));
    found
}

/// What is wrong with the type of `file`, were it a script. The index may have any type.
fn unfit_type(file: &Fetched) -> Option<String> {
    let Some(header) = file.header("content-type") else { return Some("no Content-Type".into()) };
    let essence = header.split(';').next().unwrap_or_default().trim().to_lowercase();
    let is_script = essence.split_once('/').is_some_and(|(group, name)| {
        matches!(group, "text" | "application")
            && matches!(name.trim_start_matches("x-"), "javascript" | "ecmascript")
    });
    (!is_script).then(|| format!("`Content-Type: {header}`"))
}
