//! Whether a page shows what a source says.

use std::sync::OnceLock;

use foldhash::HashSet;
use unicode_normalization::UnicodeNormalization;

use crate::built::Page;
use crate::conventions::{TAXONOMIES, TITLE_SEPARATORS, primary_language};
use crate::inject::entry::Entry;
use crate::inject::openings;
use crate::source::SourcePath;

/// A page, as matching sees it.
pub(super) struct BuiltPage<'a> {
    pub page: &'a Page,
    pub key: &'a str,
    /// Each of its titles, whole and without what may be the site's name.
    pub titles: Vec<String>,
    openings: OnceLock<HashSet<u64>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Verdict {
    Differs,
    /// There is too little to compare.
    Unknown,
    Agrees,
}

impl<'a> BuiltPage<'a> {
    pub fn new(page: &'a Page) -> Self {
        const MOST_PARTS: usize = 8;
        let mut titles = Vec::new();
        for title in page.titles() {
            titles.push(comparable(title));
            let separators = TITLE_SEPARATORS.iter().flat_map(|mark| title.match_indices(mark));
            for (at, _) in separators.take(MOST_PARTS) {
                titles.extend([comparable(&title[..at]), comparable(&title[at..])]);
            }
        }
        titles.retain(|title| !title.is_empty());
        titles.sort_unstable();
        titles.dedup();
        Self { page, key: &page.key, titles, openings: OnceLock::new() }
    }

    pub fn openings(&self) -> &HashSet<u64> {
        self.openings.get_or_init(|| openings::of(self.page.markdown()).collect())
    }

    pub fn title(&self, entry: &Entry) -> Verdict {
        let mut own = titles_of(entry).peekable();
        if own.peek().is_none() || self.titles.is_empty() {
            return Verdict::Unknown;
        }
        if own.any(|title| self.titles.contains(&title)) {
            Verdict::Agrees
        } else {
            Verdict::Differs
        }
    }

    pub fn text(&self, entry: &Entry) -> Verdict {
        match self.shared_openings(entry) {
            0 if entry.openings.len() >= 2 => Verdict::Differs,
            shared if shared > 0 && shared * 2 >= entry.openings.len() => Verdict::Agrees,
            _ => Verdict::Unknown,
        }
    }

    pub fn shared_openings(&self, entry: &Entry) -> usize {
        entry.openings.iter().filter(|opening| self.openings().contains(opening)).count()
    }

    /// Whether it is the page of a tag or of a translation, which share names and titles with
    /// pages that they are not.
    pub fn is_namesake(&self, entry: &Entry) -> bool {
        let source = SourcePath::of(&entry.path);
        let parent = self.key.rsplit('/').nth(1).unwrap_or_default();
        let is_term = TAXONOMIES.contains(&parent) && !entry.path.contains(parent);
        let is_translation =
            source.language().zip(self.page.language()).is_some_and(|(own, its)| {
                !primary_language(own).eq_ignore_ascii_case(primary_language(its))
                    && !self.key.split('/').any(|name| name.eq_ignore_ascii_case(own))
            });
        is_term || (is_translation && self.text(entry) != Verdict::Agrees)
    }
}

pub(super) fn titles_of(entry: &Entry) -> impl Iterator<Item = String> {
    let titles = entry.meta.title.iter().chain(&entry.heading);
    titles.map(|title| comparable(title)).filter(|title| !title.is_empty())
}

/// Rendering changes quotes, dashes and letter case, but `C++` is not `C#`.
fn comparable(title: &str) -> String {
    let title = htmlize::unescape(title);
    let text = title.trim_end_matches([' ', '#', '¶']);
    let mut kept: String = match text.is_ascii() {
        true => text.to_ascii_lowercase(),
        false => text.nfkc().flat_map(char::to_lowercase).collect(),
    };
    kept.retain(|c| c.is_alphanumeric() || matches!(c, '+' | '#'));
    if title.trim_end().strip_suffix('#').is_some_and(|name| name.ends_with(['C', 'F'])) {
        kept.push('#');
    }
    kept
}
