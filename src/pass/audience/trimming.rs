//! Removes the text that is not a page's own: teasers of other pages, and a frame that a theme
//! without landmarks repeats around every page.

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::{Details, Reasons};
use crate::address;
use crate::declare::page_key;
use crate::html::{Block, BlockKind, LOWEST_LEVEL, Teaser};
use crate::pass::Page;
use crate::words::letters;

/// A page with this many teasers, if they are most of it, gathers others wherever it lies.
const GATHERING_TEASERS: usize = 3;
/// A label may be a title cut short, down to this many letters.
const SHORTEST_CUT: usize = 12;

/// How much of a page was teasers, in bytes.
#[derive(Clone, Copy, Default)]
pub struct Teased {
    pub removed: usize,
    pub total: usize,
}

struct Site<'a> {
    /// By key: the letters of each title that a page goes by, and whether its source withholds it.
    targets: HashMap<&'a str, (Vec<String>, bool)>,
    /// The keys of the pages that have others below them.
    parents: HashSet<&'a str>,
    /// The letters of every title.
    titles: HashSet<String>,
    frame: HashSet<&'a str>,
}

pub fn trim(pages: &mut [Page], details: &[Details], reasons: &Reasons) -> Vec<Teased> {
    let site = Site::survey(pages, details, reasons);
    let plan = |((page, details), reason): ((&Page, &Details), &Option<String>)| {
        if reason.is_none() { site.unwanted(page, details) } else { Default::default() }
    };
    let plans: Vec<(Vec<bool>, Teased)> =
        pages.par_iter().zip(details).zip(reasons).map(plan).collect();
    pages
        .iter_mut()
        .zip(plans)
        .map(|(page, (unwanted, teased))| {
            page.document.text.remove(&unwanted);
            teased
        })
        .collect()
}

fn markdown<'a>(page: &'a Page, block: &Block) -> &'a str {
    page.markdown()[block.range()].trim_start()
}

impl<'a> Site<'a> {
    fn survey(pages: &'a [Page], details: &[Details], reasons: &Reasons) -> Self {
        let target = |(page, details): (&'a Page, &Details)| {
            let titles =
                page.titles().take(1).chain([details.title.as_str()]).map(letters).collect();
            let is_withheld = page.document.metadata.is_noindex
                || page.meta.as_ref().is_some_and(|meta| {
                    meta.withheld.is_some_and(|why| why != crate::source::Withheld::Listing)
                });
            (page.key.as_str(), (titles, is_withheld))
        };
        let seen = || {
            pages.iter().zip(reasons).filter(|(_, reason)| reason.is_none()).map(|(page, _)| page)
        };
        let folders =
            |page: &'a Page| page.key.match_indices('/').map(|(end, _)| &page.key[..end.max(1)]);
        let mut counts: HashMap<&str, usize> = HashMap::default();
        for page in seen() {
            let peripheral = page.document.text.blocks().iter().filter(|block| block.is_peripheral);
            let distinct: HashSet<&str> = peripheral.map(|block| markdown(page, block)).collect();
            distinct.into_iter().for_each(|text| *counts.entry(text).or_default() += 1);
        }
        let most = (seen().count() / 2).max(1);
        let targets: HashMap<_, (Vec<String>, _)> =
            pages.iter().zip(details).filter(|(page, _)| page.is_visited()).map(target).collect();
        Self {
            titles: targets.values().flat_map(|(titles, _)| titles).cloned().collect(),
            targets,
            parents: seen().flat_map(folders).collect(),
            frame: counts
                .into_iter()
                .filter(|(_, count)| *count > most)
                .map(|(text, _)| text)
                .collect(),
        }
    }

    /// For each block, whether to remove it.
    fn unwanted(&self, page: &Page, details: &Details) -> (Vec<bool>, Teased) {
        let text = &page.document.text;
        let path = address::of_file(&page.file);
        let teasers: Vec<(&Teaser, bool)> = page
            .document
            .teasers
            .iter()
            .filter_map(|teaser| Some((teaser, self.teases(page, &path, teaser)?)))
            .collect();
        let flag = |wanted: &dyn Fn(&Teaser, bool) -> bool| {
            let mut flags = vec![false; text.blocks().len()];
            for (teaser, _) in
                teasers.iter().filter(|(teaser, is_withheld)| wanted(teaser, *is_withheld))
            {
                flags[text.blocks_in(&teaser.nodes)].fill(true);
            }
            let flagged = text.blocks().iter().zip(&flags).filter(|(_, flag)| **flag);
            (
                Teased {
                    removed: flagged.map(|(block, _)| block.range().len()).sum(),
                    total: text.source().len(),
                },
                flags,
            )
        };
        let (mut teased, mut flags) = flag(&|_, _| true);
        let is_mostly_teasers = teased.removed * 2 > teased.total
            && (teasers.len() >= GATHERING_TEASERS || details.date.is_none());
        if !(self.parents.contains(page.key.as_str())
            || is_mostly_teasers
            || super::listings::has_listing_address(&page.key))
        {
            (teased, flags) = flag(&|teaser, is_withheld| teaser.is_card || is_withheld);
        }

        let site_name =
            page.document.heading.as_deref().filter(|_| details.heading_is_shared).map(letters);
        for (block, flag) in text.blocks().iter().zip(&mut flags) {
            *flag |= block.is_peripheral && self.frame.contains(markdown(page, block));
            *flag |= matches!(block.kind, BlockKind::Heading { level: 1, .. })
                && site_name.as_ref().is_some_and(|name| *name == text.letters(block));
        }
        if teased.removed > 0 {
            remove_emptied_headings(text.blocks(), &mut flags);
        }
        (flags, teased)
    }

    /// If the teaser's label is the title of a page that it links to: whether that is withheld.
    fn teases(&self, page: &Page, path: &str, teaser: &Teaser) -> Option<bool> {
        let label = letters(&teaser.label);
        // Most links with a host lead to other sites, and resolving a link is slow.
        let may_tease =
            |link: &&String| teaser.is_card || !link.contains("//") || self.titles.contains(&label);
        let base = page
            .document
            .metadata
            .base
            .as_deref()
            .map_or(path.to_owned(), |base| address::join(path, base));
        let is_label = |title: &String| {
            !title.is_empty()
                && (label == *title
                    || (title.len().min(label.len()) >= SHORTEST_CUT
                        && (label.contains(title) || title.starts_with(&label))))
        };
        teaser.links.iter().filter(may_tease).find_map(|link| {
            let key = page_key(&address::split(&base, link)?.1);
            let (found, (titles, is_withheld)) =
                address::without_base(&key).find_map(|key| self.targets.get_key_value(key))?;
            (*found != page.key && titles.iter().any(is_label)).then_some(*is_withheld)
        })
    }
}

/// "Recent posts" says nothing once the posts are gone.
fn remove_emptied_headings(blocks: &[Block], flags: &mut [bool]) {
    // For each level: whether the section below has lost a block, and whether it has kept one.
    let mut below = [(false, false); LOWEST_LEVEL as usize + 1];
    for (block, flag) in blocks.iter().zip(flags).rev() {
        let mut enclosing = below.len();
        if let BlockKind::Heading { level, .. } = block.kind
            && !*flag
        {
            enclosing = usize::from(level);
            *flag = enclosing > 1 && below[enclosing] == (true, false);
            below[enclosing..].fill((false, false));
        }
        below[..enclosing]
            .iter_mut()
            .for_each(|(lost, kept)| *(if *flag { lost } else { kept }) = true);
    }
}
