//! Finds the page that was built from each source, without knowing the generator.
//!
//! Each of the `rounds` looks up candidates among the pages that are still free and checks them
//! against the source's title and text. A match must be the one best for both sides: in a tie
//! nobody gets the page.

mod evidence;
mod rounds;
mod routes;

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};

use super::entry::Entry;
use crate::built::Page;
use crate::parallel;
use evidence::{BuiltPage, Verdict};
use rounds::{Lookup, ROUNDS, Round};
use routes::Clue;

/// A key that more free pages share tells nothing. Passing it over keeps matching linear.
const MOST_NAMESAKES: usize = 32;

/// What was found for one source. Pages are given by their position.
#[derive(Clone, Default)]
pub(super) struct Match {
    /// Its page, and how it was recognised.
    pub page: Option<(usize, &'static str)>,
    /// The pages that it could not be told between.
    pub tied: Vec<usize>,
    /// For a withheld source, pages without a source that may be its own too.
    pub copies: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    clue: Clue,
    title: Verdict,
    /// Addresses are looked up without their signs, so this is what tells `c++` from `c#`.
    is_spelt_alike: bool,
    shared_openings: usize,
    /// Where a draft and another source fit one page alike, the draft is the one that was not built.
    is_public: bool,
}

struct Candidate {
    score: Score,
    entry: usize,
    page: usize,
}

struct Matcher<'a> {
    entries: &'a [Entry],
    pages: Vec<BuiltPage<'a>>,
    matches: Vec<Match>,
    taken: Vec<bool>,
}

/// One [`Match`] for each entry.
pub(super) fn find(entries: &[Entry], pages: &[Page]) -> Vec<Match> {
    if entries.is_empty() {
        return Vec::new();
    }
    let mut matcher = Matcher {
        entries,
        pages: parallel::map(pages, BuiltPage::new),
        matches: vec![Match::default(); entries.len()],
        taken: vec![false; pages.len()],
    };
    for (number, round) in ROUNDS.iter().enumerate() {
        // Most generators build a page even if its source says `headless: true` or the like, so
        // such a source takes part in the surest round.
        let open = |entry: usize| {
            matcher.matches[entry].page.is_none() && (number == 0 || entries[entry].wants_page())
        };
        let candidates = matcher.candidates(round, open);
        matcher.settle(candidates);
    }
    matcher.find_copies();
    matcher.matches
}

impl Matcher<'_> {
    /// The best of what `round` accepts for each pair of an `open` source and a free page.
    fn candidates(&self, round: &Round, open: impl Fn(usize) -> bool + Sync) -> Vec<Candidate> {
        let routes = (0..self.entries.len()).filter(|entry| open(*entry));
        let mut routes: Vec<_> =
            parallel::map(routes, |entry| (entry, round.lookup.routes(&self.entries[entry])));
        routes.retain(|(_, routes)| !routes.is_empty());
        if routes.is_empty() {
            return Vec::new();
        }
        let index = self.free_pages_by_key(round.lookup);
        let of_entry = |(entry, routes): (usize, Vec<routes::Route>)| {
            let mut found = Vec::new();
            for route in routes {
                let pages = index.get(&round.lookup.key_of_route(&route));
                let pages =
                    pages.filter(|pages| pages.len() <= MOST_NAMESAKES).into_iter().flatten();
                found.extend(pages.filter_map(|&page| {
                    Some(Candidate { score: self.score(round, entry, page, &route)?, entry, page })
                }));
            }
            found.sort_unstable_by_key(|candidate| (candidate.page, Reverse(candidate.score)));
            found.dedup_by_key(|candidate| candidate.page);
            found
        };
        parallel::flat_map(routes, of_entry)
    }

    fn free_pages_by_key(&self, lookup: Lookup) -> HashMap<String, Vec<usize>> {
        let free = self.pages.iter().enumerate().filter(|(at, _)| !self.taken[*at]);
        let keys = parallel::map(free, |(at, page)| (at, lookup.keys_of_page(page)));
        let mut index: HashMap<String, Vec<usize>> = HashMap::default();
        for (page, keys) in keys {
            keys.into_iter().for_each(|key| index.entry(key).or_default().push(page));
        }
        index
    }

    fn score(
        &self,
        round: &Round,
        entry: usize,
        page: usize,
        route: &routes::Route,
    ) -> Option<Score> {
        let (entry, page, clue) = (&self.entries[entry], &self.pages[page], route.clue);
        let accepted = !rounds::rules_out(entry, page, clue) && (round.accepts)(entry, page, clue);
        accepted.then(|| Score {
            clue,
            title: page.title(entry),
            is_spelt_alike: page.key.ends_with(&route.key),
            // Reading a page's text is the costly part, and its own address needs no more proof.
            shared_openings: if clue >= Clue::Path { 0 } else { page.shared_openings(entry) },
            is_public: !entry.meta.is_draft() && entry.wants_page(),
        })
    }

    fn settle(&mut self, mut candidates: Vec<Candidate>) {
        candidates.sort_by_key(|candidate| Reverse(candidate.score));
        let (mut torn, mut contested) = (HashSet::default(), HashSet::default());
        for equals in candidates.chunk_by(|a, b| a.score == b.score) {
            let is_open = |c: &&Candidate| {
                self.matches[c.entry].page.is_none()
                    && !self.taken[c.page]
                    && !torn.contains(&c.entry)
                    && !contested.contains(&c.page)
            };
            let open: Vec<&Candidate> = equals.iter().filter(is_open).collect();
            let of_entry = counts(open.iter().map(|candidate| candidate.entry));
            let of_page = counts(open.iter().map(|candidate| candidate.page));
            for &Candidate { entry, page, score } in open {
                if of_entry[&entry] == 1 && of_page[&page] == 1 {
                    self.matches[entry].page = Some((page, score.clue.describe()));
                    self.taken[page] = true;
                } else {
                    self.matches[entry].tied.push(page);
                    torn.insert(entry);
                    contested.insert(page);
                }
            }
        }
    }

    /// Generators leave a page behind when its address changes, and some write one twice.
    fn find_copies(&mut self) {
        let searches = [
            Round {
                lookup: Lookup::Address,
                accepts: |_, _, clue| matches!(clue, Clue::Path | Clue::Permalink),
            },
            Round { lookup: Lookup::Text, accepts: rounds::holds_its_text },
        ];
        for round in &searches {
            for found in self.candidates(round, |entry| self.entries[entry].is_hidden()) {
                self.matches[found.entry].copies.push(found.page);
            }
        }
        self.find_continuations();
        for found in &mut self.matches {
            found.tied.retain(|page| !self.taken[*page]);
            found.tied.sort_unstable();
            found.tied.dedup();
        }
    }

    /// Eleventy continues a paginated page at `1/`, `2/` and so on.
    fn find_continuations(&mut self) {
        let mut numbered: HashMap<&str, Vec<usize>> = HashMap::default();
        for (at, page) in self.pages.iter().enumerate().filter(|(at, _)| !self.taken[*at]) {
            if let Some((first, _)) =
                page.key.rsplit_once('/').filter(|(_, n)| n.parse::<u32>().is_ok())
            {
                numbered.entry(first).or_default().push(at);
            }
        }
        for (entry, found) in self.entries.iter().zip(&mut self.matches) {
            let continues = entry.is_hidden() && entry.meta.fields.get("pagination").is_some();
            if let Some((first, _)) = found.page.filter(|_| continues) {
                let rest = numbered.get(self.pages[first].key.trim_end_matches('/'));
                found.copies.extend(rest.into_iter().flatten());
            }
        }
    }
}

fn counts(items: impl Iterator<Item = usize>) -> HashMap<usize, usize> {
    let mut counts = HashMap::default();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}
