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

use super::occurrences::Occurrences;
use super::ranges::{order, ranges};
use super::vocabulary::Vocabulary;
use super::{names, sizes};
use crate::words::{Language, fold, inner_ends};

const MIN_LETTERS: usize = 4;

/// The boundaries between the files, and the files.
pub fn write(
    vocabulary: &Vocabulary,
    occurrences: &Occurrences,
    languages: &[Language],
) -> (Vec<String>, Vec<Vec<u8>>) {
    // One text with a space after each entry, which spares an allocation for each.
    let mut entries = names::entries(occurrences.batches.iter().map(|batch| &batch.names));
    let groups = vocabulary.groups.iter().filter(|group| !vocabulary.has_equivalents(group));
    for form in groups.flat_map(|group| vocabulary.forms(group)) {
        let word = fold(&form[0].word);
        if word.bytes().all(|byte| !byte.is_ascii() || byte.is_ascii_lowercase())
            && word.chars().count() >= MIN_LETTERS
        {
            let may_be_compound =
                form.iter().any(|sighting| languages[sighting.language].writes_compounds());
            entries.extend(word.chars().rev());
            entries.push_str(if may_be_compound { "+ " } else { " " });
            for end in may_be_compound.then(|| inner_ends(&word)).into_iter().flatten() {
                entries.extend(word[..end].chars().rev());
                entries.extend(["+", &word[end..], " "]);
            }
        }
    }
    let unsorted = Vec::from_iter(entries.split_ascii_whitespace());
    let mut backwards = Vec::from_iter(order(&unsorted).into_iter().map(|at| unsorted[at]));
    backwards.dedup();

    let keys: Vec<(&str, usize)> = backwards.iter().map(|word| (*word, word.len() + 1)).collect();
    let total: usize = keys.iter().map(|(_, size)| size).sum();
    let (boundaries, ranges) = ranges(&keys, sizes::BACKWARDS.file_bytes(total));
    let file =
        |range: std::ops::Range<usize>| format!("\"{}\"", backwards[range].join(" ")).into_bytes();
    (boundaries, ranges.into_iter().map(file).collect())
}
