//! Finds the words inside compounds such as `Rechnungsverwaltung`, with the site as dictionary.

/// A part this long counts alone; a shorter one only if the other part is a word too. So there is
/// no `RAG` in `Auftrag`.
const SURE_LETTERS: usize = 5;
const MIN_LETTERS: usize = 3;
const LINKING_SOUNDS: [&str; 6] = ["", "s", "n", "e", "en", "es"];

/// What `find` knows of the first and last parts of the folded `word`, whose stem is `stem`.
pub fn compound_parts<T: Ord>(word: &str, stem: &str, find: impl Fn(&str) -> Option<T>) -> Vec<T> {
    let letters = word.chars().count();
    let mut parts = Vec::new();
    for (before, (cut, _)) in word.char_indices().enumerate() {
        let after = letters - before;
        if before < MIN_LETTERS || after < MIN_LETTERS {
            continue;
        }
        let first_parts = LINKING_SOUNDS.iter().filter_map(|link| word[..cut].strip_suffix(link));
        let first = first_parts
            .filter(|first| first.len() >= MIN_LETTERS)
            .find_map(|first| Some((find(first)?, first.len())));
        let last_stem = stem.get(cut..).filter(|last| last.len() >= MIN_LETTERS);
        let last = find(&word[cut..]).or_else(|| find(last_stem?));
        match (first, last) {
            (Some((first, length)), Some(last)) if length > MIN_LETTERS || after > MIN_LETTERS => {
                parts.extend([first, last])
            }
            (Some((first, length)), _) if length >= SURE_LETTERS && after >= SURE_LETTERS => {
                parts.push(first)
            }
            (_, Some(last))
                if after >= SURE_LETTERS
                    && before > MIN_LETTERS
                    && last_stem.is_some_and(|last| last.len() > MIN_LETTERS) =>
            {
                parts.push(last)
            }
            _ => {}
        }
    }
    parts.sort_unstable();
    parts.dedup();
    parts
}

/// Where a part in the middle of the folded `word` may end: at a linking sound, with room for two
/// parts before it and one after.
pub fn inner_ends(word: &str) -> impl Iterator<Item = usize> {
    let ends = word.match_indices(['s', 'n', 'e']).map(|(at, _)| at + 1);
    ends.filter(|&end| end > MIN_LETTERS + SURE_LETTERS && word.len() - end > MIN_LETTERS)
}
