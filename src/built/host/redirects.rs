//! The rules of `_redirects` and `netlify.toml`, as far as they keep visitors from a page.

use super::file::HostFile;
use super::pattern::Pattern;
use crate::address::typed_page_key;
use crate::diagnostic::Place;
use crate::fields::{Cursor, Fields, Value};

pub struct Redirect {
    pub paths: Pattern,
    pub to: String,
    /// Whether it applies even where there is a file.
    pub is_forced: bool,
    pub needs_role: bool,
    pub place: Place,
}

impl Redirect {
    /// Whether it takes visitors away from the page with this key, not to another spelling of it.
    pub fn leads_away_from(&self, key: &str) -> bool {
        let target = crate::address::split("/", &self.to).map(|(_, path)| typed_page_key(&path));
        let target = target.unwrap_or_default();
        let is_rewrite = self.to.starts_with('/')
            && target.split_once("/:").is_some_and(|(folder, _)| {
                !folder.is_empty()
                    && format!("{key}/").starts_with(&format!("{folder}/"))
                    && self.paths.is_below(folder)
            });
        self.is_forced && !is_rewrite && target != key
    }
}

/// Each line is `from to status conditions`. A rule for only some countries, languages, cookies or
/// queries leaves the page open to other visitors, so it is passed over.
pub fn in_lines(file: &HostFile, origin: Option<&str>) -> Vec<Redirect> {
    let read = |(line, place): (&str, Place)| {
        let mut words = line.split_whitespace().take_while(|word| !word.starts_with('#'));
        let paths = Pattern::new(words.next()?, origin)?;
        let (targets, rest): (Vec<_>, Vec<_>) =
            words.partition(|word| word.starts_with('/') || word.contains("://"));
        let needs_role = rest.iter().any(|word| word.to_lowercase().starts_with("role="));
        let is_forced = rest.iter().any(|word| word.ends_with('!'));
        let to = targets.first().copied().unwrap_or_default().to_owned();
        (needs_role || !rest.iter().any(|word| word.contains('='))).then_some(Redirect {
            paths,
            to,
            is_forced,
            needs_role,
            place,
        })
    };
    file.lines().filter_map(read).collect()
}

/// One `[[redirects]]` table of `netlify.toml`.
pub fn in_table(table: &Cursor, origin: Option<&str>) -> Option<Redirect> {
    let fields: &Fields = table.value.as_map()?;
    let needs_role = fields.at(&["conditions", "role"]).is_some();
    let is_set = |key| fields.get(key).and_then(Value::as_map).is_some_and(|it| !it.0.is_empty());
    (needs_role || !(is_set("conditions") || is_set("query"))).then_some(Redirect {
        paths: Pattern::new(fields.text("from")?, origin)?,
        to: fields.text("to").unwrap_or_default().to_owned(),
        is_forced: fields.get("force").and_then(Value::as_bool) == Some(true),
        needs_role,
        place: table.get("from")?.place(),
    })
}
