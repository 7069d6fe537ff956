//! The capitalised names of a site, by which the runtime guesses what initials stand for.

use foldhash::HashMap;

use crate::wire::PHRASE_JOINER;

/// Initials that a site has more phrases for than this tell nothing.
const MAX_PHRASES: usize = 3;

#[derive(Default)]
pub struct Names {
    /// Each name as `pln=natural_language_processing`, and whether it ever stands as a whole name.
    is_whole: HashMap<String, bool>,
    latest: String,
}

impl Names {
    pub fn add(&mut self, words: &[&str], is_whole: bool) {
        let name = &mut self.latest;
        name.clear();
        let initials = words.iter().rev().map(|word| char::from(word.as_bytes()[0]));
        name.extend(initials.filter(char::is_ascii_uppercase));
        for (number, word) in words.iter().enumerate() {
            name.push(if number == 0 { '=' } else { PHRASE_JOINER });
            name.push_str(word);
        }
        name.make_ascii_lowercase();
        match self.is_whole.get_mut(name) {
            Some(known) => *known |= is_whole,
            None => _ = self.is_whole.insert(name.clone(), is_whole),
        }
    }
}

/// The names of all `batches` as entries of the [backward list](super::spellings), each followed by a space.
pub fn entries<'a>(batches: impl Iterator<Item = &'a Names>) -> String {
    let mut by_initials: HashMap<&str, Vec<(&str, bool)>> = HashMap::default();
    for (name, &is_whole) in batches.flat_map(|names| &names.is_whole) {
        let Some((initials, phrase)) = name.split_once('=') else { continue };
        let phrases = by_initials.entry(initials).or_default();
        match phrases.iter().position(|(known, _)| *known == phrase) {
            Some(known) => phrases[known].1 |= is_whole,
            None if phrases.len() <= MAX_PHRASES => phrases.push((phrase, is_whole)),
            None => {}
        }
    }
    let mut entries = String::new();
    for (initials, phrases) in by_initials.into_iter().filter(|(_, it)| it.len() <= MAX_PHRASES) {
        for (phrase, is_whole) in phrases {
            entries.extend([initials, if is_whole { "=" } else { "=?" }, phrase, " "]);
        }
    }
    entries
}
