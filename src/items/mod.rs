//! Adds the results that are smaller than a page, or are no page at all.
//!
//! 1. `selected` and `records` make the items that tools declare.
//! 2. `found` adds the like blocks of pages that nobody declared.
//! 3. `links` adds documents, addresses and profiles, and `documents` the text of PDFs.
//!
//! `host` turns a block of a page into an item, and `proposal` words declarations for found ones.

mod documents;
mod found;
mod host;
mod item;
mod link_kinds;
mod links;
pub mod pdf;
mod proposal;
mod records;
mod selected;
mod values;

pub use proposal::Proposals;
pub use records::data_file;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use crate::Diagnostic;
use crate::built::Directory;
use crate::built::host::Host;
use crate::choose::{Choice, Public};
use crate::declare::{Origin, Tool};
use crate::html::Selectors;
use crate::source::Config;
use crate::words::letters;

/// What items are made from.
pub struct Input<'a> {
    pub tools: &'a [Tool],
    pub config: &'a Config,
    pub selectors: &'a Selectors,
    pub directory: &'a Directory<'a>,
    pub host: &'a Host,
    /// The folder that `from` is relative to.
    pub project: &'a Path,
    /// The site's documents, by their path below its root, with where each lies.
    pub files: &'a BTreeMap<String, PathBuf>,
}

/// The input, with the pages that were chosen from it.
struct Site<'s, 'a> {
    input: &'s Input<'s>,
    choice: &'s Choice<'a>,
}

impl<'s> std::ops::Deref for Site<'s, '_> {
    type Target = Input<'s>;

    fn deref(&self) -> &Self::Target {
        self.input
    }
}

/// Appends the items to the public pages, and proposes how to declare those that no tool does.
pub fn add(input: &Input, choice: &mut Choice, diagnostics: &mut Vec<Diagnostic>) -> Proposals {
    let site = &Site { input, choice };
    let links = links::survey(site);
    let mut declared = declared(site, diagnostics);
    let found = found::find(site, &links, &declared);
    mark_doubles(&choice.public, &found, &mut declared);
    let proposals = Proposals::new(site, &found);
    let mut items = declared;
    items.extend(found);
    let mut linked = links::items(site, &links, &items);
    documents::add_text(site, &mut linked, diagnostics);
    items.extend(linked);
    host::hand_over(&mut choice.public, &items);
    items.retain(|it| {
        it.item.as_ref().is_some_and(|it| !it.is_double || !it.declared_by.is_empty())
    });
    choice.public.extend(items);
    proposals
}

/// Tools that declare the same items share them.
fn declared<'a>(site: &Site<'_, 'a>, diagnostics: &mut Vec<Diagnostic>) -> Vec<Public<'a>> {
    let (mut all, mut made) = (Vec::new(), HashMap::default());
    for (number, tool) in site.tools.iter().enumerate() {
        let Some(items) = &tool.items else { continue };
        let pages = tool.pages.as_ref().map(|globs| &globs.patterns);
        let range = made.entry((items.identity(), pages)).or_insert_with(|| {
            let start = all.len();
            all.extend(match &items.origin {
                Origin::Select(selector) => {
                    selected::make(site, tool, selector, &items.fields, diagnostics)
                }
                Origin::Records(records) => {
                    records::make(site, tool, records, &items.fields, diagnostics)
                }
            });
            start..all.len()
        });
        let own = all[range.clone()].iter_mut().filter_map(|it: &mut Public| it.item.as_mut());
        own.for_each(|item| item.declared_by.push(number));
    }
    all
}

/// A declared item may be a teaser of a page, the record behind a card, or another tool's too.
fn mark_doubles(pages: &[Public], found: &[Public], declared: &mut [Public]) {
    if declared.is_empty() {
        return;
    }
    let mut titles: HashSet<String> =
        pages.iter().chain(found).map(|it| letters(&it.details.title)).collect();
    let owner = |it: &Public| it.item.as_ref().map(|item| item.declared_by[0]);
    let mut places = HashSet::default();
    for set in declared.chunk_by_mut(|left, right| owner(left) == owner(right)) {
        for public in set.iter_mut() {
            let Some(item) = &mut public.item else { continue };
            let is_taken =
                !item.nodes.is_empty() && !places.insert((public.page.file(), item.nodes.start));
            item.is_double = is_taken || titles.contains(&letters(&public.details.title));
        }
        titles.extend(set.iter().map(|it| letters(&it.details.title)));
    }
}

impl<'s, 'a> Site<'s, 'a> {
    /// The page of items that have no other.
    fn home(&self) -> Option<&'s Public<'a>> {
        self.choice.public.first().or(self.choice.listings.first())
    }

    /// The public page that `link` on the page `from` leads to.
    fn linked_page(&self, from: &Public, link: &str) -> Option<&'s Public<'a>> {
        let page = &self.directory.pages[self.directory.target(from.page, link)?];
        let pages = &self.choice.public;
        let first = pages.partition_point(|it| crate::index::compare(it.key(), &page.key).is_lt());
        pages[first..].iter().take(2).find(|it| std::ptr::eq(it.page, page))
    }

    fn leads_to_withheld(&self, from: &Public, link: &str) -> bool {
        let target = self.directory.target(from.page, link);
        let is_tag_page =
            |at: usize| crate::choose::has_listing_address(&self.directory.pages[at].key);
        target.is_some_and(|at| self.choice.is_withheld[at] && !is_tag_page(at))
    }
}
