//! Finds each page's most similar pages, by the cosine of their most telling words.
//!
//! A long question shares few words with any one answer. But pages on one subject answer the same
//! questions, so the runtime lifts a result whose neighbours match too.

use std::ops::RangeInclusive;

use super::numbers::encode;
use crate::parallel;
use crate::wire::{CONFIDENCE_STEPS, NEIGHBOURS};

/// A smaller site has no clusters of pages, and on a larger one the file would be too big to load.
const SITE_PAGES: RangeInclusive<usize> = 40..=10_000;
/// A word counts only if at most one page in this many holds it.
const COMMON: usize = 5;
const WORDS_PER_PAGE: usize = 40;
/// Bounds the work for a word that is telling in many pages.
const PAGES_PER_WORD: usize = 120;
const PAGES_PER_TASK: usize = 32;
/// The summed similarity at which a page's neighbours are trusted by half.
const HALF_TRUST: f32 = 0.2;

/// How much a stem says about a page.
#[derive(Clone, Copy)]
pub struct Salience {
    page: u32,
    stem: u32,
    weight: f32,
}

/// Adds the saliences of a stem, given its frequency in each part that holds it, by page.
pub fn note_stem(
    stem: usize,
    frequencies: &mut [(u32, f32)],
    page_count: usize,
    saliences: &mut Vec<Salience>,
) {
    if !SITE_PAGES.contains(&page_count) || frequencies.len() < 2 {
        return;
    }
    frequencies.sort_by_key(|(page, _)| *page);
    let by_page = || frequencies.chunk_by(|left, right| left.0 == right.0);
    let pages = by_page().count();
    if (2..=page_count / COMMON).contains(&pages) {
        let rarity = (page_count as f32 / pages as f32).ln();
        saliences.extend(by_page().map(|parts| {
            let frequency: f32 = parts.iter().map(|(_, frequency)| frequency).sum();
            Salience {
                page: parts[0].0,
                stem: stem as u32,
                weight: rarity * frequency / (frequency + 2.0),
            }
        }));
    }
}

pub fn write<'a>(
    saliences: impl Iterator<Item = &'a Salience>,
    page_count: usize,
    stem_count: usize,
) -> Option<Vec<u8>> {
    if !SITE_PAGES.contains(&page_count) {
        return None;
    }
    let mut by_page = vec![Vec::new(); page_count];
    saliences.for_each(|salience| by_page[salience.page as usize].push(*salience));
    parallel::map(&mut by_page, |words| {
        keep_heaviest(words, WORDS_PER_PAGE);
        let length = words.iter().map(|word| word.weight * word.weight).sum::<f32>().sqrt();
        words.iter_mut().for_each(|word| word.weight /= length);
    });
    let mut by_stem = vec![Vec::new(); stem_count];
    by_page.iter().flatten().for_each(|word| by_stem[word.stem as usize].push(*word));
    by_stem.iter_mut().for_each(|pages| keep_heaviest(pages, PAGES_PER_WORD));

    let rows = parallel::flat_map(
        by_page.chunks(PAGES_PER_TASK).zip((0..).step_by(PAGES_PER_TASK)),
        |(pages, first)| {
            let mut sums = vec![0.0; page_count];
            Vec::from_iter(
                (first..).zip(pages).map(|(page, words)| row(page, words, &by_stem, &mut sums)),
            )
        },
    );
    let numbers = encode(rows.into_iter().flatten());
    Some(format!("\"{numbers}\"").into_bytes())
}

fn keep_heaviest(items: &mut Vec<Salience>, count: usize) {
    if items.len() > count {
        items.select_nth_unstable_by(count, |left, right| right.weight.total_cmp(&left.weight));
        items.truncate(count);
    }
}

/// How far the page's neighbours can be trusted, then the signed step to each, the nearest first.
/// `sums` is all zeros before and after.
fn row(
    page: usize,
    words: &[Salience],
    by_stem: &[Vec<Salience>],
    sums: &mut [f32],
) -> [usize; NEIGHBOURS + 1] {
    let mut met = Vec::new();
    for word in words {
        for other in by_stem[word.stem as usize].iter().filter(|other| other.page != word.page) {
            let sum = &mut sums[other.page as usize];
            met.extend((*sum == 0.0).then_some(*other));
            *sum += word.weight * other.weight;
        }
    }
    met.iter_mut().for_each(|other| other.weight = std::mem::take(&mut sums[other.page as usize]));
    keep_heaviest(&mut met, NEIGHBOURS);
    met.sort_by(|left, right| right.weight.total_cmp(&left.weight));

    let similarity: f32 = met.iter().map(|other| other.weight).sum();
    let mut row = [0; NEIGHBOURS + 1];
    row[0] =
        (similarity / (similarity + HALF_TRUST) * f32::from(CONFIDENCE_STEPS)).round() as usize;
    for (slot, other) in row[1..].iter_mut().zip(met) {
        *slot = page.abs_diff(other.page as usize) * 2 - usize::from((other.page as usize) < page);
    }
    row
}
