//! The response headers that `_headers` and `netlify.toml` set.

use super::file::HostFile;
use super::pattern::Pattern;
use crate::diagnostic::Place;
use crate::fields::Cursor;

pub struct Header {
    /// In lower case.
    pub name: String,
    /// Absent for `! Name`, which takes back what earlier rules set.
    pub value: Option<String>,
    pub place: Place,
    pub paths: Pattern,
}

/// `_headers` has a line with a path pattern, then a line for each header.
pub fn in_lines(file: &HostFile, origin: Option<&str>) -> Vec<Header> {
    let (mut headers, mut rule) = (Vec::new(), None);
    for (line, place) in file.lines() {
        let header = match line.strip_prefix('!') {
            Some(name) => Some((name, None)),
            None => line.split_once(':').map(|(name, value)| (name, Some(value.trim().to_owned()))),
        };
        if line.starts_with(['/', '*']) || line.starts_with("https://") {
            rule = Pattern::new(line, origin);
        } else if let Some((paths, (name, value))) = rule.clone().zip(header) {
            headers.push(Header { name: name.trim().to_lowercase(), value, place, paths });
        }
    }
    headers
}

/// One `[[headers]]` table of `netlify.toml`.
pub fn in_table(table: &Cursor, origin: Option<&str>) -> Option<Vec<Header>> {
    let paths = Pattern::new(table.get("for")?.value.as_text()?, origin)?;
    let header = |entry: &Cursor| {
        let values: Vec<&str> = entry.value.items().iter().filter_map(|it| it.as_text()).collect();
        let (name, value) = (entry.key.to_lowercase(), Some(values.join(", ")));
        Header { name, value, place: entry.place(), paths: paths.clone() }
    };
    Some(table.get("values")?.entries().iter().map(header).collect())
}

/// Whether the header at `index` is sent with the page at `file`.
pub fn is_sent(headers: &[Header], index: usize, file: &str, base_path: &str) -> bool {
    let applies = |it: &Header| !it.paths.is_elsewhere && it.paths.matches(file, base_path);
    let takes_back = |later: &&Header| later.name == headers[index].name && later.value.is_none();
    applies(&headers[index]) && !headers[index..].iter().filter(takes_back).any(applies)
}
