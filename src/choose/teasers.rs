//! Finds the blocks of a page that only announce other pages.
//!
//! A teaser starts with another page's title. A card, which has a box of its own and links there,
//! is one on any page that gathers others. Anything else must also echo that page: what an author
//! says in their own words stays.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::{Details, Reasons, listing_address};
use crate::address;
use crate::address::page_key;
use crate::built::Page;
use crate::fields::Value;
use crate::html::{Block, BlockKind, Teaser};
use crate::words::letters;

/// A label may be a title cut short, down to this many letters.
const SHORTEST_CUT: usize = 12;
/// How much of a page's start its teasers are compared with, and how much of a teaser's block.
const OPENING_BYTES: usize = 4000;
const COMPARED_WORDS: usize = 16;
const NAMESAKES_TRIED: usize = 4;
/// What themes write around a teaser.
const FURNITURE: &str = "read more continue reading posted published updated min mins minute minutes \
    words comments tags tagged weiterlesen mehr lesen leggi january february march april may june july \
    august september october november december jan feb mar apr jun jul aug sep sept oct nov dec";

struct Target<'a> {
    page: &'a Page,
    details: &'a Details,
    /// The letters of its heading and of its title.
    titles: Vec<String>,
    is_withheld: bool,
}

struct Found {
    blocks: Range<usize>,
    /// Whether it goes from any page, not only from one that gathers others.
    is_sure: bool,
}

pub struct Targets<'a> {
    by_key: HashMap<&'a str, Target<'a>>,
    by_title: HashMap<String, Vec<&'a str>>,
    /// The keys of the pages that have others below them.
    parents: HashSet<&'a str>,
}

impl<'a> Targets<'a> {
    pub fn survey(pages: &'a [Page], details: &'a [Details], reasons: &Reasons) -> Self {
        let mut targets = Self {
            by_key: HashMap::default(),
            by_title: HashMap::default(),
            parents: HashSet::default(),
        };
        for ((page, details), reason) in
            pages.iter().zip(details).zip(reasons).filter(|((page, _), _)| page.is_visited())
        {
            let mut titles: Vec<String> = page
                .titles()
                .take(1)
                .chain([&*details.title])
                .map(letters)
                .filter(|title| !title.is_empty())
                .collect();
            titles.dedup();
            for title in &titles {
                targets.by_title.entry(title.clone()).or_default().push(&page.key);
            }
            let is_withheld = page.is_withheld() || page.document.metadata.is_noindex;
            targets.by_key.insert(&page.key, Target { page, details, titles, is_withheld });
            if reason.is_none() && page.key != "/" {
                targets
                    .parents
                    .extend(page.key.match_indices('/').map(|(end, _)| &page.key[..end.max(1)]));
            }
        }
        targets
    }

    /// For each block of `page`, whether it is part of a teaser.
    pub fn flag(&self, page: &Page, details: &Details) -> Vec<bool> {
        let blocks = page.document.text.blocks();
        let gathers = self.parents.contains(&*page.key)
            || page.key == "/"
            || listing_address::has_listing_address(&page.key);
        let items =
            page.document.teasers.iter().filter_map(|teaser| self.item(page, teaser, gathers));
        let loose = (0..blocks.len()).filter_map(|first| self.loose(page, details, first));
        let found: Vec<Found> = items.chain(loose).collect();
        let flags_for = |all: bool| {
            let mut flags = vec![false; blocks.len()];
            found
                .iter()
                .filter(|found| all || found.is_sure)
                .for_each(|found| flags[found.blocks.clone()].fill(true));
            flags
        };
        let flags = flags_for(true);
        let size: usize = blocks
            .iter()
            .zip(&flags)
            .filter(|(_, flag)| **flag)
            .map(|(block, _)| block.range().len())
            .sum();
        let is_mostly_teasers =
            size * 2 > page.markdown().len() && (found.len() > 2 || details.date.is_none());
        if gathers || is_mostly_teasers { flags } else { flags_for(false) }
    }

    /// A card, list item or table row.
    fn item(&self, page: &Page, teaser: &Teaser, gathers: bool) -> Option<Found> {
        let target = self.linked(page, teaser)?;
        let blocks = page.document.text.blocks_in(&teaser.nodes);
        let is_echo =
            |block: &Block| is_link_to_section(page, block) || echo(page, block, target).is_some();
        let is_teaser = (teaser.is_card && (gathers || target.is_withheld))
            || page.document.text.blocks()[blocks.clone()].iter().all(is_echo);
        is_teaser.then_some(Found { blocks, is_sure: teaser.is_card || target.is_withheld })
    }

    /// The page that the teaser links to under that page's title.
    fn linked(&self, page: &Page, teaser: &Teaser) -> Option<&Target<'a>> {
        let label = letters(&teaser.label);
        let is_label = |title: &String| {
            label == *title
                || (title.len().min(label.len()) >= SHORTEST_CUT
                    && (label.contains(title) || title.starts_with(&label)))
        };
        // Most links with a host lead to other sites, and resolving a link is slow.
        let may_tease = |link: &&String| {
            teaser.is_card || !link.contains("//") || self.by_title.contains_key(&label)
        };
        teaser.links.iter().filter(may_tease).find_map(|link| {
            let path = address::of_file(&page.file);
            let base =
                page.document.metadata.base.as_deref().map(|base| address::join(&path, base));
            let key = page_key(&address::split(&base.unwrap_or(path), link)?.1);
            let target = address::without_base(&key).find_map(|key| self.by_key.get(key))?;
            (target.page.key != page.key && target.titles.iter().any(is_label)).then_some(target)
        })
    }

    /// A heading or a link that is a page's title, and the blocks after it that echo that page.
    fn loose(&self, page: &Page, details: &Details, first: usize) -> Option<Found> {
        let text = &page.document.text;
        let (lead, rest) = text.blocks()[first..].split_first()?;
        let (label, is_link) = label(page, lead)?;
        let namesakes = self.by_title.get(&label).filter(|_| label != letters(&details.title))?;
        let found = |target: &Target| {
            let in_lead = echo(page, lead, target)?;
            let is_next_lead = |block: &Block| {
                self::label(page, block)
                    .is_some_and(|(label, _)| self.by_title.contains_key(&label))
            };
            let echoes: Vec<usize> = rest
                .iter()
                .take_while(|block| !is_next_lead(block))
                .map_while(|block| echo(page, block, target))
                .collect();
            let next = rest.get(echoes.len());
            let stands_alone = is_link
                && next.is_none_or(|next| {
                    is_next_lead(next) || matches!(next.kind, BlockKind::Heading { .. })
                });
            let is_echoed = in_lead + echoes.iter().sum::<usize>() > 1;
            (is_echoed || stands_alone).then_some(Found {
                blocks: first..first + 1 + echoes.len(),
                is_sure: target.is_withheld,
            })
        };
        namesakes
            .iter()
            .take(NAMESAKES_TRIED)
            .map(|key| &self.by_key[key])
            .filter(|target| target.page.key != page.key)
            .find_map(found)
    }
}

/// The letters of a heading, or of the link that a block starts with, and whether it is a link.
fn label(page: &Page, block: &Block) -> Option<(String, bool)> {
    let markdown = page.markdown()[block.range()].trim_start_matches(['\n', '#', '*', ' ']);
    match markdown.strip_prefix('[').and_then(|link| link.split_once("](")) {
        Some((label, _)) => Some((letters(label), true)),
        None => matches!(block.kind, BlockKind::Heading { .. }).then(|| (letters(markdown), false)),
    }
}

/// A table of contents lists a page's sections below it.
fn is_link_to_section(page: &Page, block: &Block) -> bool {
    let markdown = page.markdown()[block.range()].trim_start_matches(['\n', '-', ' ']);
    markdown.starts_with('[')
        && markdown.ends_with(')')
        && markdown
            .rsplit_once("](")
            .is_some_and(|(label, target)| target.contains('#') && !label.contains("]("))
}

/// If a block says nothing but what `target` does: how many words it repeats, beyond the title.
fn echo(page: &Page, block: &Block, target: &Target) -> Option<usize> {
    let readable = page
        .document
        .text
        .readable(block.range())
        .flat_map(|text| text.split(|sign: char| !sign.is_alphanumeric()));
    let words: Vec<String> = readable
        .filter(|word| !word.is_empty())
        .take(COMPARED_WORDS * 2)
        .map(str::to_lowercase)
        .collect();
    let is_year =
        |word: &String| word.len() == 4 && (word.starts_with("19") || word.starts_with("20"));
    let has_year = words.iter().any(is_year);
    let is_telling = |word: &&String| {
        let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
        let is_furniture = if is_number {
            has_year || words.iter().any(|word| word.starts_with("min"))
        } else {
            word.len() < 3 || FURNITURE.split(' ').any(|known| known == *word)
        };
        !is_furniture && !target.titles.iter().any(|title| title.contains(*word))
    };
    let telling: Vec<&String> = words.iter().filter(is_telling).take(COMPARED_WORDS).collect();
    if telling.is_empty() {
        return Some(0);
    }
    let said = target.opening();
    let repeated = telling.iter().filter(|word| said.contains(**word)).count();
    // Beside a year, one word more is a month in some language, or a name.
    let own = (telling.len() - repeated).saturating_sub(usize::from(has_year));
    (own * 4 <= telling.len()).then_some(repeated)
}

impl Target<'_> {
    /// All that a theme may make a teaser from, in lower case.
    fn opening(&self) -> String {
        let markdown = self.page.markdown();
        let fields = self
            .page
            .meta
            .iter()
            .flat_map(|meta| &meta.fields.0)
            .flat_map(|(_, value)| value.items())
            .filter_map(Value::as_text);
        let details = self.details.description.iter().chain(&self.details.tags).map(String::as_str);
        let read = if self.is_withheld {
            markdown.floor_char_boundary(OPENING_BYTES * 16)
        } else {
            markdown.floor_char_boundary(OPENING_BYTES)
        };
        details
            .chain(fields)
            .chain([&markdown[..read]])
            .collect::<Vec<_>>()
            .join(" ")
            .to_lowercase()
    }
}
