//! `_headers`, from which Netlify, Cloudflare and others take response headers: a line with a path
//! pattern, then a line for each header.

use std::sync::Arc;

use globset::{GlobBuilder, GlobMatcher};

use super::subject::Subject;
use crate::diagnostic::Place;

const FILE: &str = "_headers";

pub struct Header {
    /// In lower case.
    pub name: String,
    /// Absent for `! Name`, which takes back what earlier rules set.
    pub value: Option<String>,
    pub place: Place,
    paths: GlobMatcher,
}

impl Header {
    /// Whether its rule matches any address of the page at `file` on a site below `base_path`.
    pub fn applies_to(&self, file: &str, base_path: &str) -> bool {
        let folder = file.strip_suffix("index.html").filter(|f| f.is_empty() || f.ends_with('/'));
        let bare = folder.map(|folder| folder.trim_end_matches('/')).or(file.strip_suffix(".html"));
        let addresses = [Some(file), folder, bare].into_iter().flatten();
        addresses
            .flat_map(|address| [format!("/{address}"), format!("{base_path}{address}")])
            .any(|path| self.paths.is_match(path))
    }
}

/// The site's headers in the order written; none if it has no such file.
pub fn read(subject: &Subject) -> Vec<Header> {
    let bytes = subject.site.read(FILE).unwrap_or_default();
    let text: Arc<str> = encoding_rs::UTF_8.decode(&bytes).0.into();
    let origin = subject.base_url().and_then(|base| base.origin.as_deref());
    let location = subject.location(FILE);
    let (mut headers, mut rule, mut end) = (Vec::new(), None, 0);
    for raw in text.split_inclusive(['\n', '\r']) {
        let (line, start) = (raw.trim(), end + raw.len() - raw.trim_start().len());
        end += raw.len();
        if line.starts_with('/') || line.starts_with("https://") || line.starts_with('*') {
            rule = matcher(line, origin);
        } else if let Some((paths, (name, value))) = rule.clone().zip(name_and_value(line)) {
            let place = Place::span(&location, text.clone(), start..start + line.len());
            let (name, value) = (name.trim().to_lowercase(), value.map(|v| v.trim().to_owned()));
            headers.push(Header { name, value, place, paths });
        }
    }
    headers
}

fn name_and_value(line: &str) -> Option<(&str, Option<&str>)> {
    match line.strip_prefix('!') {
        Some(name) => Some((name, None)),
        None if line.starts_with('#') => None,
        None => line.split_once(':').map(|(name, value)| (name, Some(value))),
    }
}

/// The paths that a rule is about; none if it is for another host than `origin`.
fn matcher(pattern: &str, origin: Option<&str>) -> Option<GlobMatcher> {
    let Some(rest) = pattern.strip_prefix("https://") else { return glob(pattern) };
    let (host, path) = rest.split_at(rest.find('/')?);
    // In a host, dots separate the parts as slashes do in a path.
    let hosts = glob(&host.replace('.', "/"))?;
    let own_host = origin.and_then(|origin| origin.strip_prefix("https://"));
    own_host.is_none_or(|own| hosts.is_match(own.replace('.', "/"))).then(|| glob(path))?
}

/// `*` stands for anything, slashes included, and `:name` for one part between slashes.
fn glob(pattern: &str) -> Option<GlobMatcher> {
    const ANYTHING: &str = "{*,*/**/*}";
    let part = |part: &str| match part.starts_with(':') {
        true => "?*".to_owned(),
        false => part.split('*').map(globset::escape).collect::<Vec<_>>().join(ANYTHING),
    };
    let pattern = crate::address::decode(pattern);
    let parts: Vec<String> = pattern.split('/').map(part).collect();
    let glob = GlobBuilder::new(&parts.join("/")).literal_separator(true).build();
    glob.ok().map(|glob| glob.compile_matcher())
}
