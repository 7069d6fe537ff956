//! Adds a group for each set of words and phrases that mean the same: the configured synonyms, the
//! abbreviations that the site spells out, and numeronyms.
//!
//! Such a group has the postings of all its members and is filed under each, so it costs a query no
//! further fetch.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::occurrences::Occurrences;
use super::vocabulary::{Sighting, Vocabulary};
use crate::parallel;
use crate::wire::{EQUIVALENTS_MARK, PART_MARK, PHRASE_JOINER};
use crate::words::{Language, fold, is_abbreviation, numeronyms, words_of};

struct Member {
    words: Vec<String>,
    /// Its stem would be that of other words: `résumé` is not `resumed`.
    takes_only_plural: bool,
    /// `CAT` is not `cat`. Without a vowel, an abbreviation is no word in lower case either.
    needs_capitals: bool,
}

impl Member {
    fn new(written: &str) -> Self {
        let is_short = is_abbreviation(written);
        Self {
            words: words_of(written),
            takes_only_plural: is_short || fold(written) != written,
            needs_capitals: is_short && written.contains(['A', 'E', 'I', 'O', 'U']),
        }
    }
}

pub fn add<'a>(
    vocabulary: &mut Vocabulary<'a>,
    occurrences: &'a Occurrences,
    languages: &[Language],
    synonyms: &[Vec<String>],
) {
    let configured = synonyms.iter().map(|set| Vec::from_iter(set.iter().map(|m| Member::new(m))));
    // `localization` has the stem of `local`.
    let exact = |written| Member { takes_only_plural: true, ..Member::new(written) };
    let listed = numeronyms().map(|set| set.into_iter().map(exact).collect());
    let sets: Vec<Vec<Member>> =
        configured.chain(listed).chain(abbreviations(occurrences, languages)).collect();
    let finder = Finder { vocabulary, occurrences, languages };
    let groups: Vec<Vec<Sighting>> = parallel::map(&sets, |set| {
        set.iter().flat_map(|member| finder.sightings(member)).collect()
    });
    for (number, mut sightings) in groups.into_iter().enumerate() {
        let stem = format!("{EQUIVALENTS_MARK}{number}");
        sightings.iter_mut().for_each(|sighting| sighting.stem = stem.clone().into());
        // Two members may find the same words, which must count once.
        sightings
            .sort_by(|left, right| left.order(right).then(left.positions.cmp(&right.positions)));
        sightings
            .dedup_by(|left, right| left.order(right).is_eq() && left.positions == right.positions);
        vocabulary.push(sightings);
    }
}

/// An abbreviation that the site spells out in two ways could mean either, and is left out.
fn abbreviations(occurrences: &Occurrences, languages: &[Language]) -> Vec<Vec<Member>> {
    let mut meanings: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (short, long) in occurrences.batches.iter().flat_map(|batch| &batch.spelled_out) {
        meanings.entry(short).or_default().push(long);
    }
    let starts =
        |long: &str| Vec::from_iter(long.split(' ').map(|word| word.get(..3).map(String::from)));
    let is_function_word = |short: &str| {
        languages.iter().any(|language| language.function_words.contains(&short.to_lowercase()))
    };
    meanings
        .into_iter()
        .filter(|(_, longs)| longs.iter().all(|long| starts(long) == starts(longs[0])))
        .filter(|(short, _)| !is_function_word(short))
        .map(|(short, mut longs)| {
            longs.sort_unstable();
            longs.dedup();
            longs.into_iter().chain([short]).map(Member::new).collect()
        })
        .collect()
}

struct Finder<'a, 'v> {
    vocabulary: &'v Vocabulary<'a>,
    occurrences: &'a Occurrences,
    languages: &'v [Language],
}

impl<'a> Finder<'a, '_> {
    /// Where `member` occurs, by the spelling of its last word. The member itself and its plural or
    /// singular are always among them, so that a query finds the group by these.
    fn sightings(&self, member: &Member) -> Vec<Sighting<'a>> {
        let Some((last, earlier)) = member.words.split_last() else { return Vec::new() };
        let start: String = earlier.iter().map(|word| format!("{word}{PHRASE_JOINER}")).collect();
        let other_number = match last.strip_suffix('s') {
            Some(singular) if !earlier.is_empty() || member.takes_only_plural => {
                singular.to_owned()
            }
            _ => format!("{last}s"),
        };
        let numbers = [last, &other_number];
        let is_meant = |sighting: &&Sighting| {
            !member.takes_only_plural
                || numbers.iter().any(|word| fold(word) == fold(&sighting.word))
        };
        let before: Vec<_> = earlier.iter().rev().map(|word| self.forms_of(&[word])).collect();
        let found = self.forms_of(&numbers).into_iter().filter(is_meant).map(|sighting| {
            let capitals = &self.occurrences.batches[sighting.batch].capitals;
            let ends_member = |position: &u32| {
                let stands_before = |(forms, step): (&Vec<&Sighting>, u32)| {
                    let mut near = forms.iter().filter(|form| form.batch == sighting.batch);
                    near.any(|form| {
                        form.positions.binary_search(&position.wrapping_sub(step)).is_ok()
                    })
                };
                before.iter().zip(1..).all(stands_before)
                    && (!member.needs_capitals || capitals.binary_search(position).is_ok())
            };
            Sighting {
                word: format!("{start}{}", sighting.word).into(),
                positions: sighting.positions.iter().copied().filter(ends_member).collect(),
                stem: Cow::default(),
                joints: "",
                ..*sighting
            }
        });
        let unseen = numbers.map(|word| Sighting::unseen(format!("{start}{word}").into(), 0));
        found.filter(|sighting| !sighting.positions.is_empty()).chain(unseen).collect()
    }

    /// The sightings of whole words that share a stem with one of `words`.
    fn forms_of(&self, words: &[&String]) -> Vec<&Sighting<'a>> {
        let in_language = |(number, language): (usize, &Language)| {
            let mut stems: Vec<_> = words.iter().map(|word| language.stem(word)).collect();
            stems.dedup();
            let sightings = stems.iter().flat_map(|stem| self.vocabulary.with_stem(stem));
            Vec::from_iter(sightings.filter(|sighting| {
                sighting.language == number && !sighting.word.starts_with(PART_MARK)
            }))
        };
        self.languages.iter().enumerate().flat_map(in_language).collect()
    }
}
