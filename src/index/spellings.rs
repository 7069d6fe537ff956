//! What the runtime needs to guess at a word that no page holds.
//!
//! The word shards find spellings that start alike. A list of all words written backwards finds
//! those that end alike: a typo near the start, or the last part of a compound.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::ranges::{compare, ranges};
use super::sizes;
use super::vocabulary::Vocabulary;
use crate::words::{Language, fold};

const MIN_LETTERS: usize = 5;
/// An ending is learned from the site once this many stems take it.
const MIN_STEMS: usize = 4;
const MAX_ENDINGS: usize = 120;

/// The boundaries between the files of backward words, the site's word endings, and the files.
pub fn write(
    vocabulary: &Vocabulary,
    languages: &[Language],
) -> (Vec<String>, String, Vec<Vec<u8>>) {
    let mut backwards: Vec<String> = Vec::new();
    let mut endings: BTreeMap<&str, usize> = BTreeMap::new();
    for form in vocabulary.groups.iter().flat_map(|group| vocabulary.forms(group)) {
        let word = fold(form[0].word);
        if let Some(ending) =
            form[0].word.strip_prefix(&*form[0].stem).filter(|ending| !ending.is_empty())
        {
            *endings.entry(ending).or_default() += 1;
        }
        if word.chars().count() >= MIN_LETTERS
            && word.bytes().all(|byte| !byte.is_ascii() || byte.is_ascii_lowercase())
        {
            let may_be_compound =
                form.iter().any(|sighting| languages[sighting.language].writes_compounds());
            backwards.push(word.chars().rev().chain(may_be_compound.then_some('+')).collect());
        }
    }
    backwards.par_sort_unstable_by(|left, right| compare(left, right));
    backwards.dedup();

    let keys: Vec<(&str, usize)> =
        backwards.iter().map(|word| (word.as_str(), word.len() + 1)).collect();
    let total: usize = keys.iter().map(|(_, size)| size).sum();
    let (boundaries, ranges) = ranges(&keys, sizes::BACKWARDS.file_bytes(total));
    let file =
        |range: std::ops::Range<usize>| format!("\"{}\"", backwards[range].join(" ")).into_bytes();
    (boundaries, list_endings(endings, languages), ranges.into_iter().map(file).collect())
}

fn list_endings(counts: BTreeMap<&str, usize>, languages: &[Language]) -> String {
    let mut frequent: Vec<(&str, usize)> =
        counts.into_iter().filter(|(_, stems)| *stems >= MIN_STEMS).collect();
    frequent.sort_by_key(|(_, stems)| std::cmp::Reverse(*stems));
    let learned = frequent.into_iter().take(MAX_ENDINGS).map(|(ending, _)| fold(ending));
    let common = languages
        .iter()
        .flat_map(|language| language.common_endings().split_whitespace().map(Into::into));
    learned.chain(common).collect::<BTreeSet<_>>().into_iter().collect::<Vec<_>>().join(" ")
}
