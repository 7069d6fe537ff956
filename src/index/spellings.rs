//! What the runtime needs to guess at a word that no page holds.
//!
//! The word shards find spellings that start alike. A list of all words written backwards finds
//! those that end alike: a typo near the start, or the last part of a compound.
//!
//! | Entry | Stands for |
//! |---|---|
//! | `yrettop` | A word |
//! | `toobleges+` | A word that may be a compound |
//! | `nerhubegnefah+ordnung` | The start of such a word, with its rest. This finds a middle part. |
//! | `pln=natural_language_processing` | Initials, with their phrase |
//! | `pln=?natural_language_processing` | The same, where the phrase is only a part of a name |

use foldhash::HashMap;

use super::occurrences::Occurrences;
use super::ranges::{order, ranges};
use super::sizes;
use super::vocabulary::Vocabulary;
use crate::wire::PHRASE_JOINER;
use crate::words::{Language, fold, inner_ends};

const MIN_LETTERS: usize = 5;
/// Initials that a site has more phrases for than this tell nothing.
const MAX_PHRASES: usize = 3;

/// The boundaries between the files, and the files.
pub fn write(
    vocabulary: &Vocabulary,
    occurrences: &Occurrences,
    languages: &[Language],
) -> (Vec<String>, Vec<Vec<u8>>) {
    let mut backwards = initials(occurrences);
    let groups = vocabulary.groups.iter().filter(|group| !vocabulary.has_equivalents(group));
    for form in groups.flat_map(|group| vocabulary.forms(group)) {
        let word = fold(&form[0].word);
        if word.chars().count() >= MIN_LETTERS
            && word.bytes().all(|byte| !byte.is_ascii() || byte.is_ascii_lowercase())
        {
            let may_be_compound =
                form.iter().any(|sighting| languages[sighting.language].writes_compounds());
            let mut entry = String::with_capacity(word.len() + 1);
            entry.extend(word.chars().rev().chain(may_be_compound.then_some('+')));
            backwards.push(entry);
            backwards.extend(inner_ends(&word).filter(|_| may_be_compound).map(|end| {
                word[..end].chars().rev().chain(['+']).chain(word[end..].chars()).collect()
            }));
        }
    }
    let unsorted = Vec::from_iter(backwards.iter().map(String::as_str));
    let mut backwards = Vec::from_iter(order(&unsorted).into_iter().map(|at| unsorted[at]));
    backwards.dedup();

    let keys: Vec<(&str, usize)> = backwards.iter().map(|word| (*word, word.len() + 1)).collect();
    let total: usize = keys.iter().map(|(_, size)| size).sum();
    let (boundaries, ranges) = ranges(&keys, sizes::BACKWARDS.file_bytes(total));
    let file =
        |range: std::ops::Range<usize>| format!("\"{}\"", backwards[range].join(" ")).into_bytes();
    (boundaries, ranges.into_iter().map(file).collect())
}

fn initials(occurrences: &Occurrences) -> Vec<String> {
    let mut is_whole: HashMap<(&str, &str), bool> = HashMap::default();
    for name in occurrences.batches.iter().flat_map(|batch| &batch.capitalised) {
        *is_whole.entry((&name.initials, &name.phrase)).or_default() |= name.is_whole;
    }
    let mut counts: HashMap<&str, usize> = HashMap::default();
    is_whole.keys().for_each(|(initials, _)| *counts.entry(initials).or_default() += 1);
    let entry = |(&(initials, phrase), &is_whole): (&(&str, &str), &bool)| {
        let phrase = phrase.chars().map(|sign| if sign == ' ' { PHRASE_JOINER } else { sign });
        let link = if is_whole { "=" } else { "=?" };
        initials.chars().rev().chain(link.chars()).chain(phrase).collect()
    };
    is_whole
        .iter()
        .filter(|((initials, _), _)| counts[initials] <= MAX_PHRASES)
        .map(entry)
        .collect()
}
