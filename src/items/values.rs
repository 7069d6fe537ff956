//! Turns what a declaration's fields name into values, as front matter would have them.

use super::Site;
use crate::address;
use crate::choose::Public;
use crate::fields::{Fields, Value, date};

/// These hold lists, even of one.
const LISTS: [&str; 2] = ["tags", "keywords"];
/// These hold one text.
const SINGLES: [&str; 4] = ["title", "url", "date", "description"];

/// Sets a field of an item of the page `host`, unless `value` is of no use for it.
pub fn set(site: &Site, host: &Public, fields: &mut Fields, name: &str, value: Value) {
    let texts = || value.texts().map(str::trim);
    let first = texts().find(|text| !text.is_empty());
    let value = match name {
        "url" => first.and_then(|link| path(site, host, link)).map(Value::Text),
        "date" => texts().find_map(date::stated).map(Value::Text),
        _ if SINGLES.contains(&name) => {
            first.map(|text| Value::Text(Vec::from_iter(text.split_whitespace()).join(" ")))
        }
        _ if LISTS.contains(&name) => {
            let terms =
                texts().flat_map(|text| text.split(',')).map(str::trim).filter(|it| !it.is_empty());
            Some(Value::List(terms.map(|term| Value::Text(term.to_owned())).collect()))
        }
        _ => Some(value),
    };
    if let Some(value) = value.filter(Value::is_filled) {
        fields.set(name, value);
    }
}

/// What the fields say beyond the title, the tags and the description, which are searched anyway.
pub fn searched(fields: &Fields) -> impl Iterator<Item = String> {
    let is_other = |name: &str| {
        name == "date" || !(SINGLES.contains(&name) || LISTS.contains(&name) || name == "text")
    };
    let values =
        fields.0.iter().filter(move |(name, _)| is_other(name)).flat_map(|(_, it)| it.items());
    let texts = values.filter(|value| value.as_bool().is_none()).filter_map(Value::as_text);
    texts.filter(|text| !text.contains("://")).map(String::from)
}

/// Where `link` leads: a path below the site root, or a whole URL that is safe to follow.
fn path(site: &Site, host: &Public, link: &str) -> Option<String> {
    let (_, fragment) = link.split_at(link.find('#').unwrap_or(link.len()));
    let is_whole = link.split('/').next()?.contains(':') || link.starts_with("//");
    let page =
        site.linked_page(host, link).filter(|_| !is_whole || site.directory.is_own_host(link));
    if let Some(page) = page {
        return Some(page.path.clone() + fragment);
    }
    let root = site.directory.root();
    let url = absolute(site, host, link);
    match url.strip_prefix(&root).filter(|path| path.starts_with('/')) {
        Some(path) => Some(path.to_owned()),
        None if link.starts_with('/') && !is_whole => Some(address::join("/", link)),
        None => ["http:", "https:", "mailto:", "tel:"]
            .iter()
            .any(|it| url.starts_with(it))
            .then_some(url),
    }
}

/// `link` as it works from anywhere, as far as the site's address is known.
pub fn absolute(site: &Site, host: &Public, link: &str) -> String {
    address::join(&(site.directory.root() + &host.path), link)
}
