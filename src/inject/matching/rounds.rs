//! The kinds of match, surest first.

use super::evidence::{BuiltPage, Verdict, titles_of};
use super::routes::{self, Clue, Route, ends_of, loosely};
use crate::inject::entry::Entry;
use crate::inject::openings;
use crate::source::SourcePath;

/// How sources look pages up.
#[derive(Clone, Copy)]
pub(super) enum Lookup {
    Address,
    Ending,
    Title,
    Text,
}

pub(super) struct Round {
    pub lookup: Lookup,
    pub accepts: fn(&Entry, &BuiltPage, Clue) -> bool,
}

pub(super) const ROUNDS: [Round; 6] = [
    Round { lookup: Lookup::Address, accepts: |entry, page, _| is_confirmed(entry, page) },
    Round {
        lookup: Lookup::Ending,
        accepts: |entry, page, _| is_confirmed(entry, page) && !has_other_text(entry, page),
    },
    Round {
        lookup: Lookup::Address,
        accepts: |entry, page, clue| clue != Clue::Url && is_undisputed(entry, page),
    },
    Round { lookup: Lookup::Title, accepts: |entry, page, _| !has_other_text(entry, page) },
    Round { lookup: Lookup::Address, accepts: is_retitled },
    Round { lookup: Lookup::Text, accepts: holds_its_text },
];

fn is_confirmed(entry: &Entry, page: &BuiltPage) -> bool {
    page.title(entry) == Verdict::Agrees || page.text(entry) == Verdict::Agrees
}

fn is_undisputed(entry: &Entry, page: &BuiltPage) -> bool {
    page.title(entry) != Verdict::Differs && page.text(entry) != Verdict::Differs
}

/// The source has several paragraphs and the page none of them, which outweighs an equal title.
fn has_other_text(entry: &Entry, page: &BuiltPage) -> bool {
    entry.openings.len() >= 3 && page.text(entry) == Verdict::Differs
}

/// Templates may give a page another title and leave out its text, above all a folder's page.
/// Where that is in doubt, hiding a page is the lesser harm.
fn is_retitled(entry: &Entry, page: &BuiltPage, clue: Clue) -> bool {
    let is_folder = || SourcePath::of(&entry.path).is_index();
    match clue {
        _ if entry.is_hidden() && clue != Clue::InnerPath => true,
        Clue::Path | Clue::InnerPath if entry.address.0.is_empty() => {
            is_folder() || (clue == Clue::Path && page.text(entry) != Verdict::Differs)
        }
        Clue::Permalink => entry.openings.is_empty(),
        _ => is_undisputed(entry, page),
    }
}

/// One short paragraph may stand on any page, and a listing quotes the first few. So a page with
/// another title must open with the very paragraphs of the source.
pub(super) fn holds_its_text(entry: &Entry, page: &BuiltPage, _: Clue) -> bool {
    let opens_alike =
        || entry.openings.len() >= 2 && openings::of_source(page.page.markdown()) == entry.openings;
    page.key != "/"
        && page.text(entry) == Verdict::Agrees
        && (page.title(entry) == Verdict::Agrees || opens_alike())
}

/// Whether a match by `clue` is out of the question.
pub(super) fn rules_out(entry: &Entry, page: &BuiltPage, clue: Clue) -> bool {
    if page.page.redirect().is_some() {
        // A stub at its old address says nothing about where its page is now.
        return clue < Clue::InnerPath || !entry.is_redirect();
    }
    // A project's README is mostly about the project, and no page.
    let is_readme = !entry.has_front_matter && entry.path.eq_ignore_ascii_case("readme.md");
    if is_readme && page.text(entry) == Verdict::Differs {
        return true;
    }
    clue < Clue::Path && page.is_namesake(entry)
}

impl Lookup {
    pub fn keys_of_page(self, page: &BuiltPage) -> Vec<String> {
        match self {
            Self::Address => vec![loosely(page.key)],
            Self::Ending => ends_of(&loosely(page.key)).map(str::to_owned).collect(),
            Self::Title => page.titles.clone(),
            Self::Text => page.openings().iter().map(u64::to_string).collect(),
        }
    }

    pub fn routes(self, entry: &Entry) -> Vec<Route> {
        match self {
            Self::Address => routes::whole(entry),
            Self::Ending => routes::endings(entry),
            Self::Title => titles_of(entry).map(|key| Route { clue: Clue::Title, key }).collect(),
            // Text alone is reason to hide a page, but not to give it fields: pages quote others.
            Self::Text if !entry.is_hidden() => Vec::new(),
            Self::Text => entry
                .openings
                .iter()
                .map(|hash| Route { clue: Clue::Text, key: hash.to_string() })
                .collect(),
        }
    }

    pub fn key_of_route(self, route: &Route) -> String {
        match self {
            Self::Address | Self::Ending => loosely(&route.key),
            Self::Title | Self::Text => route.key.clone(),
        }
    }
}
