//! Writes the word shards, and beside each the positions that only phrases need.
//!
//! A shard covers a range of folded spellings. It holds the whole stem group of each, so one
//! fetch answers for a word and all its forms, and the browser needs no stemmer.

use std::borrow::Cow;
use std::ops::Range;

use super::neighbours::{self, Salience};
use super::occurrences::Occurrences;
use super::postings::{Postings, Scratch};
use super::ranges::{order, ranges};
use super::sizes;
use super::vocabulary::{Group, Vocabulary};
use crate::parallel;
use crate::wire::{PART_MARK, PHRASE_JOINER, SHARDS_PER_POSITIONS};
use crate::words::{fold, transliterate};

const GROUPS_PER_TASK: usize = 512;

/// The lines of neighbouring groups, in two buffers.
#[derive(Default)]
struct Lines {
    words: Vec<u8>,
    positions: Vec<u8>,
    ranges: Vec<(Range<usize>, Range<usize>)>,
    saliences: Vec<Salience>,
}

pub struct Shards {
    pub boundaries: Vec<String>,
    pub words: Vec<Vec<u8>>,
    pub positions: Vec<Vec<u8>>,
}

/// The shards, and the file of neighbours if the site gets one.
pub fn write(vocabulary: &Vocabulary, occurrences: &Occurrences) -> (Shards, Option<Vec<u8>>) {
    let postings = Postings::new(occurrences);
    let tasks = vocabulary.groups.chunks(GROUPS_PER_TASK).zip((0..).step_by(GROUPS_PER_TASK));
    let (keys, lines) = parallel::join(
        || sorted_keys(vocabulary),
        || {
            parallel::map(tasks, |(groups, first)| {
                write_lines(vocabulary, first, groups, &postings)
            })
        },
    );
    let saliences = lines.iter().flat_map(|lines| &lines.saliences);
    parallel::join(
        || pack_lines(vocabulary, &keys, &lines),
        || neighbours::write(saliences, postings.page_count(), vocabulary.groups.len()),
    )
}

fn pack_lines(vocabulary: &Vocabulary, keys: &[(Cow<str>, usize)], lines: &[Lines]) -> Shards {
    let line = |group: usize| {
        let lines = &lines[group / GROUPS_PER_TASK];
        let (words, positions) = lines.ranges[group % GROUPS_PER_TASK].clone();
        (&lines.words[words], &lines.positions[positions])
    };

    // A group's later keys mostly fall in the same shard as its first, and then cost nothing.
    let mut is_counted = vec![false; vocabulary.groups.len()];
    let mut size = |group: usize| {
        if std::mem::replace(&mut is_counted[group], true) { 0 } else { line(group).0.len() }
    };
    let sized: Vec<(&str, usize)> =
        keys.iter().map(|(key, group)| (&**key, size(*group))).collect();
    let total: usize = sized.iter().map(|(_, size)| size).sum();
    let (boundaries, ranges) = ranges(&sized, sizes::WORDS.file_bytes(total));

    let groups = parallel::map(ranges, |range| {
        let mut groups: Vec<usize> = keys[range].iter().map(|(_, group)| *group).collect();
        groups.sort_unstable();
        groups.dedup();
        groups
    });
    let words = parallel::map(&groups, |groups| json_strings(groups.iter().map(|&it| line(it).0)));
    // Neighbouring shards share a list of positions, to save files.
    let positions = parallel::map(groups.chunks(SHARDS_PER_POSITIONS), |shards| {
        let lists = shards.iter().map(|groups| json_strings(groups.iter().map(|&it| line(it).1)));
        [b"[", &*Vec::from_iter(lists).join(&b','), b"]"].concat()
    });
    Shards { boundaries, words, positions }
}

/// Each group as `stem form!parts!titles!joints …`, where few forms have joints. Compounds that
/// hold the stem are the empty form.
fn write_lines(
    vocabulary: &Vocabulary,
    first: usize,
    groups: &[Group],
    postings: &Postings,
) -> Lines {
    let (mut lines, mut scratch) = (Lines::default(), Scratch::default());
    for (number, group) in (first..).zip(groups) {
        let Lines { words, positions, ranges, saliences } = &mut lines;
        scratch.frequencies.clear();
        let starts = (words.len(), positions.len());
        let stem = vocabulary.stem(group);
        words.extend_from_slice(stem.as_bytes());
        for form in vocabulary.forms(group) {
            words.push(b' ');
            // Most forms are the stem and an ending.
            match form[0].word.strip_prefix(stem) {
                Some(ending) => words.extend(ending.bytes()),
                None => words.extend("=".bytes().chain(form[0].word.bytes())),
            }
            words.push(b'!');
            postings.write(form.iter(), &mut scratch, words, positions);
            if let Some(joined) = form.iter().find(|sighting| !sighting.joints.is_empty()) {
                words.extend("!".bytes().chain(joined.joints.bytes()));
            }
            positions.push(b' ');
        }
        if !vocabulary.has_equivalents(group) {
            neighbours::note_stem(
                number,
                &mut scratch.frequencies,
                postings.page_count(),
                saliences,
            );
        }
        if !group.compounds.is_empty() {
            words.extend_from_slice(b" =!");
            let compounds = group.compounds.iter().map(|&compound| &vocabulary.sightings[compound]);
            postings.write(compounds, &mut scratch, words, &mut Vec::new());
        }
        ranges.push((starts.0..words.len(), starts.1..positions.len() - 1));
    }
    lines
}

/// Every spelling by which a group is looked up. A phrase is looked up by its first word.
fn sorted_keys<'a>(vocabulary: &'a Vocabulary) -> Vec<(Cow<'a, str>, usize)> {
    let keys_of = |(number, group)| {
        let spellings = vocabulary.forms(group).flat_map(|form| {
            let word = form[0].word.trim_start_matches(PART_MARK);
            let joiner = word.bytes().position(|byte| char::from(byte) == PHRASE_JOINER);
            let word = &word[..joiner.unwrap_or(word.len())];
            [Some(fold(word)), transliterate(word).map(Cow::from)]
        });
        spellings.flatten().map(move |key| (key, number))
    };
    let mut keys: Vec<_> = vocabulary.groups.iter().enumerate().flat_map(keys_of).collect();
    let sorted = order(&Vec::from_iter(keys.iter().map(|(key, _)| &**key)));
    sorted.into_iter().map(|at| std::mem::take(&mut keys[at])).collect()
}

/// Words and encoded numbers hold nothing that JSON would escape.
fn json_strings<'a>(lines: impl Iterator<Item = &'a [u8]> + Clone) -> Vec<u8> {
    let mut json = Vec::with_capacity(lines.clone().map(|line| line.len() + 3).sum::<usize>() + 2);
    json.push(b'[');
    for line in lines {
        json.extend_from_slice(if json.len() == 1 { b"\"" } else { b",\"" });
        json.extend_from_slice(line);
        json.push(b'"');
    }
    json.push(b']');
    json
}
