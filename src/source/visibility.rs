//! Whether front matter keeps a page from agents. In doubt it does.

use super::switches::{Hides, NO_WORDS, SWITCHES, Withheld, YES_WORDS};
use crate::diagnostic::{Place, Severity, closest};
use crate::fields::{Cursor, Document, Fields, Value, date, is_container};
use crate::{Diagnostic, Result};

/// Eleventy puts the values under this key over a page's own.
pub(super) const COMPUTED: &str = "eleventyComputed";

/// Every reason that `fields` give. Each level and each repetition of a key counts.
pub(super) fn reasons(fields: &Fields) -> impl Iterator<Item = Withheld> {
    let computed = fields.get(COMPUTED).and_then(Value::as_map);
    let entries = fields.levels().chain(computed).flat_map(|level| &level.0);
    entries.flat_map(|(key, value)| readings(key, value)).filter_map(|(hides, reason)| {
        hides.map_or(Some(Withheld::Unreadable), |hides| hides.then_some(reason))
    })
}

/// For each switch under `key`: whether it hides the page, if that is clear, and for what reason.
fn readings<'a>(key: &'a str, value: &'a Value) -> impl Iterator<Item = (Option<bool>, Withheld)> {
    let key = plain_key(key);
    SWITCHES.iter().filter_map(move |&(path, hides, reason)| {
        let value = match (path.strip_prefix(&key)?, value.as_map()) {
            ("", None) => value,
            (rest, Some(map)) => map.get(rest.strip_prefix('.')?)?,
            _ => return None,
        };
        Some((if value.is_blank() { Some(false) } else { read(hides, value) }, reason))
    })
}

/// A pasted key may also bring along curly quotes or a zero-width space.
pub(super) fn plain_key(key: &str) -> String {
    key.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect()
}

fn read(hides: Hides, value: &Value) -> Option<bool> {
    let text = value.as_text().unwrap_or_default();
    match (hides, switch(value)) {
        (Hides::Switch(hiding), said) => said.map(|said| said == hiding),
        (Hides::No, None) if closest(text, ["false"]).is_some() => None,
        (Hides::No, said) => Some(said == Some(false)),
        (Hides::Filled, _) => Some(*value != Value::Bool(false)),
        (Hides::Words(words), _) => {
            let mut said = value.texts().flat_map(|item| item.split([',', ' ', ';']));
            Some(said.any(|word| words.contains(&&*plain_key(word))))
        }
        // Hugo writes the year 1 for a date that is not set.
        (Hides::Past, said) if said == Some(false) || text.starts_with("0001-") => Some(false),
        (Hides::Past, _) => date::has_come(text),
    }
}

/// A yes or a no, in more spellings than a boolean field has.
pub(super) fn switch(value: &Value) -> Option<bool> {
    let text = value.as_text()?.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    let is_yes = YES_WORDS.contains(&&*text);
    (is_yes || NO_WORDS.contains(&&*text)).then_some(is_yes)
}

/// A fault for each switch in the map at `level` that says neither yes nor no.
pub(super) fn unclear_switches(level: &Cursor) -> Vec<Diagnostic> {
    let mut faults = Vec::new();
    for entry in level.entries() {
        if is_container(entry.key) || [COMPUTED, "cascade"].contains(&entry.key) {
            faults.extend(entry.items().iter().flat_map(unclear_switches));
        } else if readings(entry.key, entry.value).any(|(hides, _)| hides.is_none()) {
            let key = entry.key;
            let is_date = plain_key(key).ends_with("date");
            faults.push(match entry.value.as_text() {
                Some(text) if text.contains("{{") || text.contains("{%") => {
                    never_run(entry.place()).with_severity(Severity::Warning)
                }
                _ => entry.error(format!("cannot tell whether `{key}` hides the page")).help(
                    if is_date { "write a date, as in 2025-03-04" } else { "write true or false" },
                ),
            });
        }
    }
    faults
}

/// Whether a record of a data file is hidden, by the switches that hide a page.
pub fn hides_record(record: &Cursor, faults: &mut Vec<Diagnostic>) -> bool {
    let is_hidden = record.value.as_map().is_some_and(|fields| reasons(fields).next().is_some());
    faults.extend(if is_hidden { unclear_switches(record) } else { Vec::new() });
    is_hidden
}

/// Fails where code may decide whether the page is public or what tools there are.
pub(super) fn refuse_code(document: &Document) -> Result<()> {
    let is_all_code = document.fields().get(COMPUTED) == Some(&Value::Null);
    let matters = |key: &str| {
        let plain = plain_key(key);
        // Code has its own uses for names such as `status` and `render`.
        let is_switch = |(path, hides, _): &(&str, Hides, _)| {
            *path == plain && matches!(hides, Hides::Switch(_) | Hides::Filled | Hides::Past)
        };
        SWITCHES.iter().any(is_switch)
            || ["published", "publish", "robots", "webmcp"].contains(&&*plain)
            || (key == COMPUTED && is_all_code)
    };
    document.code_that_sets(matters).map_or(Ok(()), |place| Err(never_run(place).into()))
}

fn never_run(place: Place) -> Diagnostic {
    Diagnostic::error(
        "this may decide what agents see, but it is code, and front matter is never run",
    )
    .at(place)
    .help("write a plain value, as in `draft = true` or `draft: true`")
}

/// The line of a switch that was meant for the front matter, but opens the `body` instead.
pub(super) fn stray_switch(body: &str) -> Option<std::ops::Range<usize>> {
    let (mut end, mut has_fields) = (0, false);
    for line in body.split_inclusive('\n') {
        let start = end;
        end += line.len();
        let field = line.split_once([':', '=']).filter(|(key, _)| !key.trim().contains(' '));
        match field {
            _ if line.trim().is_empty() && has_fields => break,
            Some((key, value)) if !line.starts_with(['#', '`', '<', '>', ' ', '\t']) => {
                let value = Value::Text(value.trim().to_owned());
                // An article may well open with `Status: draft` or `Password: …`.
                let is_typed_as_key =
                    key.starts_with(char::is_lowercase) || value.as_bool().is_some();
                if is_typed_as_key && readings(key, &value).any(|(hides, _)| hides == Some(true)) {
                    return Some(start..start + line.trim_end().len());
                }
                has_fields = true;
            }
            _ if line.starts_with(['-', '+', '[', '\r', '\n']) => {}
            _ if has_fields && line.starts_with(' ') => {}
            _ => break,
        }
    }
    None
}
