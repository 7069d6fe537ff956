//! Merges the batches' words into one list, grouped by stem.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::ops::Range;

use foldhash::HashMap;

use super::occurrences::{Found, Occurrences};
use super::ranges::compare;
use crate::parallel;
use crate::wire::{EQUIVALENTS_MARK, PART_MARK};
use crate::words::{Language, compound_parts, fold};

/// One spelling, as one batch met it in one language.
pub struct Sighting<'a> {
    pub stem: Cow<'a, str>,
    pub word: Cow<'a, str>,
    /// See [`crate::words::Token::Joints`].
    pub joints: &'a str,
    pub language: usize,
    pub batch: usize,
    /// In rising order.
    pub positions: Cow<'a, [u32]>,
}

impl<'a> Sighting<'a> {
    /// A spelling that no page need have. It only leads a query to its group.
    pub fn unseen(word: Cow<'a, str>, language: usize) -> Self {
        Self {
            stem: Cow::default(),
            word,
            joints: "",
            language,
            batch: 0,
            positions: Cow::default(),
        }
    }

    pub fn order(&self, other: &Self) -> Ordering {
        compare(&self.stem, &other.stem).then_with(|| {
            (&self.word, self.language, self.batch).cmp(&(&other.word, other.language, other.batch))
        })
    }
}

/// The words that share a stem.
pub struct Group {
    sightings: Range<usize>,
    /// The sightings of compounds that hold the stem.
    pub compounds: Vec<usize>,
}

impl Group {
    fn of(sightings: &[Sighting], start: usize) -> Option<Self> {
        let is_seen = sightings.iter().any(|sighting| !sighting.positions.is_empty());
        is_seen.then(|| Self { sightings: start..start + sightings.len(), compounds: Vec::new() })
    }
}

pub struct Vocabulary<'a> {
    /// In order of stem, word and batch.
    pub sightings: Vec<Sighting<'a>>,
    pub groups: Vec<Group>,
    /// How many sightings are in that order. Those of equivalents follow.
    sorted: usize,
}

impl<'a> Vocabulary<'a> {
    pub fn stem(&self, group: &Group) -> &str {
        &self.sightings[group.sightings.start].stem
    }

    pub fn has_equivalents(&self, group: &Group) -> bool {
        self.stem(group).starts_with(EQUIVALENTS_MARK)
    }

    pub fn with_stem(&self, stem: &str) -> &[Sighting<'a>] {
        let sorted = &self.sightings[..self.sorted];
        let rest =
            &sorted[sorted.partition_point(|sighting| compare(&sighting.stem, stem).is_lt())..];
        &rest[..rest.partition_point(|sighting| sighting.stem == stem)]
    }

    /// Adds a group, if a page has any of its `sightings`.
    pub fn push(&mut self, sightings: Vec<Sighting<'a>>) {
        let start = self.sightings.len();
        self.groups.extend(Group::of(&sightings, start));
        self.sightings.extend(sightings);
    }

    /// The sightings of each spelling in the group.
    pub fn forms(&self, group: &Group) -> impl Iterator<Item = &[Sighting<'a>]> {
        self.sightings[group.sightings.clone()].chunk_by(|left, right| left.word == right.word)
    }
}

pub fn merge<'a>(occurrences: &'a Occurrences, languages: &[Language]) -> Vocabulary<'a> {
    let batches = &occurrences.batches;
    let mut sightings = Vec::with_capacity(batches.iter().map(|it| it.words().len() * 9 / 8).sum());
    for (batch, found) in batches.iter().enumerate() {
        sightings.extend(found.words().map(|Found { stem, word, joints, language, positions }| {
            let (stem, word, positions) = (stem.into(), word.into(), positions.into());
            Sighting { stem, word, joints, language, batch, positions }
        }));
    }
    // No ending leads from `taught` to `teach`, so each is filed whichever the pages have.
    for (number, language) in languages.iter().enumerate() {
        let is_used = sightings.iter().any(|sighting| sighting.language == number);
        sightings.extend(language.irregular_forms.keys().filter(|_| is_used).map(|&form| {
            Sighting { stem: language.stem(form), ..Sighting::unseen(form.into(), number) }
        }));
    }
    // Each batch is in order already, so this sort only merges them.
    sightings.sort_by(Sighting::order);
    let mut end = 0;
    let groups = sightings.chunk_by(|left, right| left.stem == right.stem).filter_map(|chunk| {
        end += chunk.len();
        Group::of(chunk, end - chunk.len())
    });
    let mut vocabulary =
        Vocabulary { groups: groups.collect(), sorted: sightings.len(), sightings };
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
        let forms = vocabulary.forms(group).map(|form| fold(&form[0].word));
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
        .iter()
        .enumerate()
        .filter(|(_, sighting)| languages[sighting.language].writes_compounds())
        .filter(|(_, sighting)| !sighting.word.starts_with(PART_MARK));
    parallel::flat_map(compounds, |(number, sighting)| {
        let parts =
            compound_parts(&fold(&sighting.word), &sighting.stem, |part| known.get(part).copied());
        let is_other = move |&group: &usize| !vocabulary.groups[group].sightings.contains(&number);
        parts.into_iter().filter(is_other).map(move |group| (group, number))
    })
}
