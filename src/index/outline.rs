//! Says what a set of pages is about, so that an agent whose word matched nothing can try another.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::indexable::Indexable;
use crate::html::Block;
use crate::wire::{LABEL_CHARS, LEAST_BUDGET, Outline};

/// Even the largest answer has no room for more.
const MAX_CHARS: usize = 2 * LEAST_BUDGET;

/// `pages` are in order of key. Nothing is taken from any other page, not even a section's title.
pub fn outline<'a>(pages: &[&'a Indexable]) -> Outline<'a> {
    let mut by_depth = pages.to_vec();
    by_depth.sort_by_key(|page| (page.is_item(), page.key.matches('/').count()));
    let titles = by_depth.iter().map(|page| page.title);
    let (all_titles, is_complete) = first_distinct(titles.clone(), MAX_CHARS);

    // The sections and tags that most pages have come first. Titles fill what room is left.
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for page in pages {
        let folders = page.key.match_indices('/').skip(1).map(|(end, _)| &page.key[..end]);
        let sections = folders.map(|folder| section_name(folder, pages));
        let own_section =
            page.card.fields.get("section").and_then(|it| it.as_str()).filter(|_| page.is_item());
        let topics: BTreeSet<&str> = sections.chain(tags_of(page)).chain(own_section).collect();
        topics.into_iter().for_each(|topic| *counts.entry(topic).or_default() += 1);
    }
    let mut topics: Vec<_> = counts.into_iter().collect();
    topics.sort_by_key(|(_, count)| Reverse(*count));
    let topics = topics.into_iter().map(|(topic, _)| topic);
    let topics = topics.filter(|topic| topic.contains(char::is_alphabetic));
    let home = pages.first().filter(|page| is_complete && (page.key == "/" || pages.len() == 1));
    let headings = home.into_iter().flat_map(|page| main_headings(page));
    Outline {
        headings: first_distinct(headings, LEAST_BUDGET).0,
        titles: is_complete.then_some(all_titles),
        topics: first_distinct(topics.chain(titles), LEAST_BUDGET).0,
    }
}

/// The headings of the highest level below the title.
fn main_headings<'a>(page: &'a Indexable) -> impl Iterator<Item = &'a str> {
    let blocks = page.text.blocks().iter().enumerate();
    let headings = blocks.filter(|(number, _)| page.title_block != Some(*number)).map(|(_, it)| it);
    let top = headings.clone().filter_map(Block::heading_level).min();
    let main = headings.filter(move |block| top.is_some() && block.heading_level() == top);
    main.map(|block| page.text.source()[block.range()].trim())
}

fn tags_of<'a>(page: &'a Indexable) -> impl Iterator<Item = &'a str> {
    let tags = page.card.fields.get("tags").and_then(|tags| tags.as_array());
    tags.into_iter().flatten().filter_map(|tag| tag.as_str())
}

/// The title of the folder's own page, else the folder's name.
fn section_name<'a>(folder: &'a str, pages: &[&'a Indexable]) -> &'a str {
    let first =
        pages.partition_point(|page| !page.is_item() && super::compare(page.key, folder).is_lt());
    match pages.get(first) {
        Some(page) if page.key == folder && !page.is_item() => page.title,
        _ => folder.rsplit('/').next().unwrap_or(folder),
    }
}

/// The first distinct `texts` that fit `room` characters, and whether these are all.
fn first_distinct<'a>(texts: impl Iterator<Item = &'a str>, room: usize) -> (Vec<&'a str>, bool) {
    let (mut kept, mut seen, mut used) = (Vec::new(), BTreeSet::new(), 0);
    for text in texts.filter(|text| !text.is_empty() && seen.insert(text.to_lowercase())) {
        used += text.chars().take(LABEL_CHARS).count() + "\"\",".len();
        if used > room {
            return (kept, false);
        }
        kept.push(text);
    }
    (kept, true)
}
