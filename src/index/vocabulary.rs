//! Merges the batches' words into one list, grouped by stem.

use std::borrow::Cow;
use std::ops::Range;

use foldhash::HashMap;
use rayon::prelude::*;

use super::occurrences::Occurrences;
use crate::words::{Language, compound_parts, fold};

/// One spelling, as one batch met it in one language.
pub struct Sighting<'a> {
    pub stem: Cow<'a, str>,
    pub word: &'a str,
    pub language: usize,
    pub batch: usize,
    pub number: usize,
}

/// The words that share a stem.
pub struct Group {
    sightings: Range<usize>,
    /// The sightings of compounds that hold the stem.
    pub compounds: Vec<usize>,
}

pub struct Vocabulary<'a> {
    /// In order of stem, word and batch.
    pub sightings: Vec<Sighting<'a>>,
    pub groups: Vec<Group>,
}

impl<'a> Vocabulary<'a> {
    pub fn stem(&self, group: &Group) -> &str {
        &self.sightings[group.sightings.start].stem
    }

    /// The sightings of each spelling in the group.
    pub fn forms(&self, group: &Group) -> impl Iterator<Item = &[Sighting<'a>]> {
        self.sightings[group.sightings.clone()].chunk_by(|left, right| left.word == right.word)
    }
}

pub fn merge<'a>(occurrences: &'a Occurrences, languages: &[Language]) -> Vocabulary<'a> {
    let mut sightings: Vec<Sighting> = Vec::new();
    for (batch, found) in occurrences.batches.iter().enumerate() {
        sightings.par_extend(found.words.par_iter().enumerate().map(
            |(number, (word, language))| Sighting {
                stem: languages[*language].stem(word),
                word,
                language: *language,
                batch,
                number,
            },
        ));
    }
    sightings.par_sort_unstable_by(|left, right| {
        (&left.stem, left.word, left.batch).cmp(&(&right.stem, right.word, right.batch))
    });
    let mut end = 0;
    let groups = sightings.chunk_by(|left, right| left.stem == right.stem).map(|chunk| {
        end += chunk.len();
        Group { sightings: end - chunk.len()..end, compounds: Vec::new() }
    });
    let mut vocabulary = Vocabulary { groups: groups.collect(), sightings };
    if languages.iter().any(Language::writes_compounds) {
        for (group, compound) in find_compounds(&vocabulary, languages) {
            vocabulary.groups[group].compounds.push(compound);
        }
    }
    vocabulary
}

/// Pairs of a group and the sighting of a compound that holds it.
fn find_compounds(vocabulary: &Vocabulary, languages: &[Language]) -> Vec<(usize, usize)> {
    let compounding: Vec<&Language> =
        languages.iter().filter(|language| language.writes_compounds()).collect();
    let mut known: HashMap<Cow<str>, usize> = HashMap::default();
    for (number, group) in vocabulary.groups.iter().enumerate() {
        let is_function_word =
            |word: &str| compounding.iter().any(|language| language.function_words.contains(word));
        let forms = vocabulary.forms(group).map(|form| fold(form[0].word));
        let forms: Vec<Cow<str>> = forms.filter(|form| !is_function_word(form)).collect();
        if !forms.is_empty() {
            known.insert(vocabulary.stem(group).into(), number);
        }
        for form in forms {
            known.entry(form).or_insert(number);
        }
    }
    let compounds = vocabulary
        .sightings
        .par_iter()
        .enumerate()
        .filter(|(_, sighting)| languages[sighting.language].writes_compounds());
    compounds
        .flat_map_iter(|(number, sighting)| {
            let parts = compound_parts(&fold(sighting.word), &sighting.stem, |part| {
                known.get(part).copied()
            });
            let is_other =
                move |&group: &usize| !vocabulary.groups[group].sightings.contains(&number);
            parts.into_iter().filter(is_other).map(move |group| (group, number))
        })
        .collect()
}
