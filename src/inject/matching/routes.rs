//! Where generators might put the page of a source.

use jiff::civil::Date;
use unicode_normalization::UnicodeNormalization;

use crate::address::{page_key, typed_page_key};
use crate::conventions::is_language;
use crate::fields::date::split_dated_name;
use crate::inject::entry::Entry;
use crate::source::SourcePath;

/// Folders that hold pages without showing in their addresses.
const WRAPPERS: [&str; 7] = ["src", "source", "content", "pages", "_pages", "docs", "collections"];

/// Why a page is a candidate, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Clue {
    Text,
    Title,
    /// This many names at the end of its path fit.
    Ending(usize),
    /// Its date is a day off, as time zones have it.
    NearDate,
    Date,
    /// Its path, less some leading folders.
    InnerPath,
    Path,
    Slug,
    /// `url` or `path`, which to some generators is only a link.
    Url,
    Permalink,
}

impl Clue {
    pub fn describe(self) -> &'static str {
        match self {
            Self::Text => "its text",
            Self::Title => "its title",
            Self::Ending(_) => "its name",
            Self::NearDate | Self::Date => "its date and name",
            Self::InnerPath | Self::Path => "its path",
            Self::Slug => "its slug",
            Self::Url | Self::Permalink => "the address it states",
        }
    }
}

pub(super) struct Route {
    pub clue: Clue,
    /// A whole [`page_key`], or without the leading slash the end of one.
    pub key: String,
}

/// The whole addresses that its front matter and its path suggest.
pub(super) fn whole(entry: &Entry) -> Vec<Route> {
    let mut routes: Vec<Route> = stated(entry).collect();
    let path = SourcePath::of(&entry.path);
    let mut add = |clue, names: &[&str]| {
        let mut names = names;
        let mut clue = clue;
        loop {
            let key = |names: &[&str]| page_key(&names.join("/"));
            if let Some(language) = path.suffix {
                routes.push(Route { clue, key: key(&[&[language], names].concat()) });
                routes.push(Route { clue, key: format!("{}.{language}", key(names)) });
                // The default language has no folder.
                routes.push(Route { clue: Clue::InnerPath, key: key(names) });
            } else {
                routes.push(Route { clue, key: key(names) });
            }
            let is_folder = names.len() > usize::from(!path.is_index());
            match names.split_first() {
                Some((first, rest))
                    if is_folder && (WRAPPERS.contains(first) || is_language(first)) =>
                {
                    (names, clue) = (rest, Clue::InnerPath);
                }
                _ => break,
            }
        }
    };
    let names = path.names();
    add(Clue::Path, &names);
    if let Some((last, folders)) = names.split_last() {
        if let Some(slug) = entry.address.text("slug") {
            add(Clue::Slug, &[folders, &[slug]].concat());
        }
        if let Some(undated) = undated(last) {
            add(Clue::InnerPath, &[folders, &[undated]].concat());
        }
        // Eleventy makes `bot/bot.md` the page of its folder, and others keep `README` as a name.
        if folders.last() == Some(last) {
            add(Clue::InnerPath, folders);
        }
    }
    if path.stem.eq_ignore_ascii_case("readme") {
        add(Clue::Path, &[&names[..], &[path.stem]].concat());
    }
    routes
}

fn stated(entry: &Entry) -> impl Iterator<Item = Route> {
    [("permalink", Clue::Permalink), ("url", Clue::Url), ("path", Clue::Url)]
        .into_iter()
        .filter_map(|(key, clue)| {
            let address =
                entry.address.text(key).filter(|address| !address.contains(['{', ':']))?;
            Some(Route { clue, key: typed_page_key(address) })
        })
}

/// The ways in which its address may end, wherever the generator's settings put it.
pub(super) fn endings(entry: &Entry) -> Vec<Route> {
    let mut routes = Vec::new();
    for Route { key, .. } in whole(entry) {
        let ends = ends_of(&key).zip(1..);
        routes.extend(
            ends.map(|(end, names)| Route { clue: Clue::Ending(names), key: end.to_owned() }),
        );
    }
    let Some(date) = entry.meta.date else { return routes };
    let last_names =
        routes.iter().filter(|route| route.clue == Clue::Ending(1)).map(|route| route.key.clone());
    let title = entry.meta.title.clone().or(entry.heading.clone());
    for name in last_names.chain(title.map(|title| title.replace('/', " "))).collect::<Vec<_>>() {
        let mut add = |clue, date: Date, format| {
            routes.push(Route { clue, key: format!("{}/{name}", date.strftime(format)) });
        };
        add(Clue::Date, date, "%Y/%m/%d");
        add(Clue::Ending(3), date, "%Y/%m");
        add(Clue::Ending(2), date, "%Y");
        for day in [date.yesterday(), date.tomorrow()].into_iter().flatten() {
            add(Clue::NearDate, day, "%Y/%m/%d");
        }
    }
    routes
}

/// The last name of `key`, the last two, and so on.
pub(super) fn ends_of(key: &str) -> impl Iterator<Item = &str> {
    key.rmatch_indices('/').map(|(at, _)| &key[at + 1..]).filter(|end| !end.is_empty())
}

fn undated(name: &str) -> Option<&str> {
    split_dated_name(name).map(|(_, rest)| rest).filter(|rest| !rest.is_empty())
}

/// What is left of a path however a generator makes slugs: `Größe_Bot` and `grosse-bot` are alike.
pub(super) fn loosely(key: &str) -> String {
    let mut loose = String::with_capacity(key.len());
    for (index, name) in key.split('/').enumerate() {
        loose.push_str(if index > 0 { "/" } else { "" });
        let start = loose.len();
        for c in name.nfkd().flat_map(char::to_lowercase) {
            match c {
                'ß' => loose.push_str("ss"),
                'æ' => loose.push_str("ae"),
                'ø' => loose.push('o'),
                'ł' => loose.push('l'),
                _ if c.is_alphanumeric() => loose.push(c),
                _ => {}
            }
        }
        if loose.len() == start {
            loose.push_str(name);
        }
    }
    loose
}
