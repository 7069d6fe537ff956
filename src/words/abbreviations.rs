//! Finds what a text says about abbreviations: those that it spells out, and the phrases whose
//! initials it capitalises.

use super::Language;
use crate::wire::MAX_PHRASE_WORDS;

/// How far from a bracket its long form may reach, in bytes.
const REACH: usize = 120;
/// These stand inside a name and give it no initial.
const LINKING_WORDS: [&str; 4] = ["of", "for", "für", "de"];
/// Markdown's signs and quotation marks, which may stand around a word.
const SIGNS: [char; 9] = ['*', '`', '[', '\\', '"', '“', '”', '„', '~'];

/// Whether `word` is written as `TTFB`, `LLMs`, `IoT` and `W3C` are.
pub fn is_abbreviation(word: &str) -> bool {
    let capitals = word.bytes().filter(u8::is_ascii_uppercase).count();
    (2..=MAX_PHRASE_WORDS).contains(&word.len())
        && capitals >= 2
        && capitals * 2 >= word.len()
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// Each `long form (ABBR)` and `ABBR (long form)`, as the abbreviation and its long form.
pub fn spelled_out<'a>(
    text: &'a str,
    language: &'a Language,
) -> impl Iterator<Item = (String, String)> + 'a {
    memchr::memchr_iter(b'(', text.as_bytes()).filter_map(move |open| {
        let after = &text[open + 1..text.floor_char_boundary(open + REACH)];
        let before = text[text.ceil_char_boundary(open.saturating_sub(REACH))..open]
            .trim_end_matches('\\')
            .strip_suffix(' ')?;
        let inside =
            after[..memchr::memchr3(b')', b',', b';', after.as_bytes())?].trim_matches(SIGNS);
        let words =
            |text: &'a str| text.split([' ', '\n', '-']).map(|word| word.trim_matches(SIGNS));
        let last = words(before).next_back()?;
        let is_inside = is_abbreviation(inside);
        let (short, long) = if is_inside { (inside, before) } else { (last, inside) };
        let short = Some(short.trim_suffix('s')).filter(|s| is_abbreviation(s))?;
        let long: Vec<String> = words(long).map(str::to_lowercase).collect();
        let letters: Vec<char> = short.to_lowercase().chars().collect();
        let fewest = if is_inside { 1 } else { long.len() };
        let found = (fewest..=long.len().min(MAX_PHRASE_WORDS))
            .map(|count| &long[long.len() - count..])
            .filter(|words| words.iter().all(|word| word.chars().all(char::is_alphanumeric)))
            .filter(|words| !language.function_words.contains(&words[0]))
            // Two letters are found in too many single words, unless they are its capitals.
            .filter(|words| words.len() > 1 || letters.len() > 2 || capitals_of(last) == short)
            .find(|words| spells(words, &letters, language))?;
        Some((short.to_owned(), found.join(" ")))
            .filter(|(short, long)| long.len() > short.len() + 1)
    })
}

fn capitals_of(word: &str) -> String {
    word.chars().filter(char::is_ascii_uppercase).collect()
}

/// Whether `letters` are the initials of `words`, each perhaps with further letters of its word.
/// A function word need give none.
fn spells(words: &[String], letters: &[char], language: &Language) -> bool {
    let [word, later @ ..] = words else { return letters.is_empty() };
    let mut own = word.chars();
    let has_initial = own.next() == letters.first().copied() && !letters.is_empty();
    let further = letters.iter().skip(1).take_while(|&&letter| own.any(|next| next == letter));
    let most = if has_initial { 1 + further.count() } else { 0 };
    let fewest = usize::from(!language.function_words.contains(word));
    (fewest..=most).any(|count| spells(later, &letters[count..], language))
}

/// Emits each run of capitalised words, and for a longer one also its start and its end. The second
/// argument says whether the words are a whole name.
pub fn capitalised(text: &str, mut emit: impl FnMut(&[&str], bool)) {
    let (mut at, mut words) = (0, Vec::new());
    while let Some(skipped) = text.as_bytes()[at..].iter().position(u8::is_ascii_uppercase) {
        let start = at + skipped;
        if let Some(length) = lone_word_length(&text.as_bytes()[start..]) {
            at = start + length;
            continue;
        }
        at = start + read_name(&text[start..], &mut words).max(1);
        let before = &text[..start];
        if words.len() < 2 || before.ends_with(char::is_alphanumeric) {
            continue;
        }
        // The first word of a sentence has a capital whether or not it belongs to the name.
        let before = before.trim_end_matches(SIGNS).trim_end();
        let opens_sentence = !before.ends_with(|last: char| last.is_alphanumeric() || last == ',');
        let shorter = [(&words[1..], opens_sentence), (&words[..words.len() - 1], false)];
        for (words, is_whole) in [(&words[..], true)].into_iter().chain(shorter) {
            let names = || words.iter().filter(|word| is_title_case(word));
            let is_bare = [words[0], words[words.len() - 1]].iter().all(|word| is_title_case(word));
            let fewest = if is_whole { 2 } else { 3 };
            if is_bare && words.len() <= MAX_PHRASE_WORDS && names().count() >= fewest {
                emit(words, is_whole);
            }
        }
    }
}

/// The length of the first word of `text`, if a quick look shows that no name goes on after it.
fn lone_word_length(text: &[u8]) -> Option<usize> {
    let length = text.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    let may_link = |next: &[u8]| LINKING_WORDS.iter().any(|word| next.starts_with(word.as_bytes()));
    let may_go_on = match &text[length..] {
        [b' ' | b'-', next @ ..] => {
            next.first().is_some_and(u8::is_ascii_uppercase) || may_link(next)
        }
        rest => rest.first().is_some_and(|next| !next.is_ascii()),
    };
    (!may_go_on).then_some(length)
}

fn is_title_case(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_uppercase())
        && word.len() > 1
        && word[1..].chars().all(char::is_lowercase)
}

/// Fills `words` with the name that `text` starts with, and says how many bytes were read for it.
fn read_name<'a>(text: &'a str, words: &mut Vec<&'a str>) -> usize {
    words.clear();
    let mut at = 0;
    loop {
        let rest = &text[at..];
        let word = &rest[..rest.find(|next: char| !next.is_alphanumeric()).unwrap_or(rest.len())];
        let belongs = is_title_case(word) || LINKING_WORDS.contains(&word);
        words.extend(belongs.then_some(word));
        at += word.len();
        if !belongs || !text[at..].starts_with([' ', '-']) {
            words.truncate(
                words.iter().rposition(|word| is_title_case(word)).map_or(0, |last| last + 1),
            );
            return at;
        }
        at += 1;
    }
}
