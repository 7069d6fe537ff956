//! Writes where one word occurs and how much it weighs there.
//!
//! The weight is BM25F's term frequency, already divided by the page's length. Weights add up
//! over a stem's forms and a page's parts, so the runtime needs no table of lengths.

use super::numbers::push_number;
use super::occurrences::{Field, Occurrences, Stretch};
use super::vocabulary::Sighting;
use crate::wire::{LEAST_WEIGHT_EXPONENT, WEIGHT_BITS};

/// BM25's `b`: how far a page's length counts against it.
const LENGTH_PENALTY: f32 = 0.75;
/// Pages shorter than this are not told apart by their length.
const MIN_AVERAGE_WORDS: f32 = 20.0;
const TITLE_WEIGHT: f32 = 2.0;
const LABEL_WEIGHT: f32 = 5.0;
const HEADING_WEIGHT: f32 = 3.0;
const DESCRIPTION_WEIGHT: f32 = 1.5;

/// The exponent and the first binary digits of the `f32`, rounded.
fn encode_weight(weight: f32) -> u32 {
    const DROPPED_BITS: u32 = f32::MANTISSA_DIGITS - 1 - WEIGHT_BITS;
    const LEAST: u32 = ((127 + LEAST_WEIGHT_EXPONENT) as u32) << WEIGHT_BITS;
    ((weight.to_bits() + (1 << (DROPPED_BITS - 1))) >> DROPPED_BITS).saturating_sub(LEAST)
}

pub struct Postings<'a> {
    occurrences: &'a Occurrences,
    /// For each page, what one word in its text weighs.
    word_weights: Vec<f32>,
}

/// One thread's buffers.
#[derive(Default)]
pub struct Scratch<'a> {
    found: Vec<(&'a Stretch, u32)>,
    titles: Vec<u8>,
    /// The page and the weight of each part written, until the caller clears them.
    pub frequencies: Vec<(u32, f32)>,
}

impl<'a> Postings<'a> {
    pub fn new(occurrences: &'a Occurrences) -> Self {
        let total: u64 = occurrences.sizes.iter().map(|size| u64::from(size.words)).sum();
        let average = (total as f32 / occurrences.sizes.len().max(1) as f32).max(MIN_AVERAGE_WORDS);
        let weight =
            |words: u32| 1.0 / (1.0 - LENGTH_PENALTY + LENGTH_PENALTY * words as f32 / average);
        Self {
            occurrences,
            word_weights: occurrences.sizes.iter().map(|size| weight(size.words)).collect(),
        }
    }

    pub fn page_count(&self) -> usize {
        self.word_weights.len()
    }

    /// Appends `parts!titles` to `out`, and each part's positions to `positions`.
    pub fn write<'s>(
        &self,
        sightings: impl Iterator<Item = &'s Sighting<'s>>,
        scratch: &mut Scratch<'a>,
        out: &mut Vec<u8>,
        positions: &mut Vec<u8>,
    ) {
        let Scratch { found, titles, frequencies } = scratch;
        found.clear();
        titles.clear();
        for sighting in sightings {
            let batch = &self.occurrences.batches[sighting.batch];
            found.extend(
                sighting.positions.iter().map(|&position| (batch.stretch_at(position), position)),
            );
        }
        // The positions are already in order, unless they come from several languages or compounds.
        found.sort_unstable_by_key(|&(stretch, position)| (stretch.part, position));

        let (mut last_part, mut last_title) = (0, 0);
        for in_part in found.chunk_by(|left, right| left.0.part == right.0.part) {
            let first = in_part[0].0;
            let weight: f32 = in_part.iter().map(|(stretch, _)| self.weight(stretch)).sum();
            push_number(out, first.part - last_part);
            push_number(out, encode_weight(weight));
            last_part = first.part;
            frequencies.push((first.page, weight));
            if first.field == Field::Title {
                push_number(titles, first.page - last_title);
                push_number(titles, self.occurrences.sizes[first.page as usize].title_length);
                last_title = first.page;
            }
            push_number(positions, in_part.len() as u32);
            let mut last_position = first.part_start;
            for &(_, position) in in_part {
                push_number(positions, position - last_position);
                last_position = position;
            }
        }
        out.push(b'!');
        out.extend_from_slice(titles);
    }

    /// A page's length lowers the weight of its text, but not that of its title and labels.
    fn weight(&self, stretch: &Stretch) -> f32 {
        let in_text = self.word_weights[stretch.page as usize];
        match stretch.field {
            Field::Title => TITLE_WEIGHT,
            Field::Label => LABEL_WEIGHT,
            Field::Description => DESCRIPTION_WEIGHT * in_text,
            Field::Heading => HEADING_WEIGHT * in_text,
            Field::Body => in_text,
        }
    }
}
