//! Finds the title within the plain text of a citation.

use crate::fields::date::has_year;

pub const LONGEST_TITLE_BYTES: usize = 250;
/// A citation's title has at least this many words, which a person's name has not.
const CITED_WORDS: usize = 4;
/// A list of authors has no other words in lower case than these.
const NAME_WORDS: [&str; 9] = ["and", "&", "et", "al", "al.", "van", "von", "de", "der"];
/// These stand in place of a year.
const UNPUBLISHED: [&str; 4] = ["in press", "to appear", "forthcoming", "submitted"];
/// After this many words in lower case, a quotation is what somebody said.
const PROSE_WORDS: usize = 10;
/// Fewer names in a row may be a job, its employer and its town.
const LEAST_AUTHORS: usize = 3;

pub fn is_cited(text: &str) -> bool {
    text.split(' ').count() >= CITED_WORDS
        || text.matches(|c| c >= '\u{3040}').count() >= 2 * CITED_WORDS
}

fn lower_words(text: &str) -> usize {
    let words = text.split(' ').filter(|word| !NAME_WORDS.contains(word));
    words.filter(|word| word.starts_with(char::is_lowercase)).count()
}

pub fn quotation(text: &str) -> Option<&str> {
    let mut pieces = text.split(['“', '”', '"', '„', '「', '」']);
    let (before, quoted) = (pieces.next()?, pieces.next()?.trim_matches([' ', ',', '.']));
    (lower_words(before) < PROSE_WORDS && is_cited(quoted) && quoted.len() < LONGEST_TITLE_BYTES)
        .then_some(quoted)
}

/// The title that follows what is surely a list of authors, and that a venue or a link follows.
pub fn after_authors(text: &str) -> Option<&str> {
    let is_short = |title: &&str| title.len() < LONGEST_TITLE_BYTES;
    let title = after_year(text).or_else(|| after_names(text)).filter(is_short)?;
    (!title.starts_with(char::is_lowercase)).then_some(title)
}

/// As in "Bo Sample and Ada M. Example (2024) The title. Journal".
fn after_year(text: &str) -> Option<&str> {
    let (names, rest) = text.split_once('(')?;
    let (year, rest) = rest.split_once(')')?;
    let is_year = (year.len() <= "2024a".len() && has_year(year)) || UNPUBLISHED.contains(&year);
    let are_authors =
        [" and ", "&", ".,"].iter().any(|it| names.contains(it)) && lower_words(names) == 0;
    let title = rest.trim_start_matches([' ', '.', ',', ':']).split_once(". ")?.0.trim();
    (is_year && are_authors && title.contains(' ')).then_some(title)
}

/// As in "Sample B, Example A, Test C; The title. Journal". After a comma, a comma ends the title.
fn after_names(text: &str) -> Option<&str> {
    let is_name =
        |it: &&str| (2..=4).contains(&it.split_whitespace().count()) && lower_words(it) == 0;
    let names = Vec::from_iter(text.split_inclusive([',', ';']).take_while(is_name));
    let end = if names.get(LEAST_AUTHORS - 1..)?.last()?.ends_with(',') { ", " } else { ". " };
    let title = text[names.concat().len()..].split_once(end)?.0.trim();
    let is_worded = lower_words(title) > 0 || !title.contains(char::is_uppercase);
    (is_worded && is_cited(title) && !title.contains(['(', '.'])).then_some(title)
}

/// As in "Example, A. and Sample, B. (2024). The title of the paper. Journal".
pub fn later_sentence(text: &str) -> Option<&str> {
    let is_capitalised = |piece: &&str| lower_words(piece) == 0;
    let is_names =
        |it: &&str| is_capitalised(it) && (it.contains([',', '(', '&']) || !is_cited(it));
    let pieces = Vec::from_iter(text.split(". "));
    // A year that is a sentence of its own stands between the authors and the title.
    let is_year = |it: &str| it.trim_matches(['(', ')']).len() == 4 && has_year(it);
    let year = pieces.iter().take_while(|it| is_capitalised(it)).position(|it| is_year(it));
    let year = year.filter(|&year| year > 0 && year + 2 < pieces.len());
    let at = year.map(|year| year + 1).or(pieces.iter().position(|it| !is_names(it)));
    let title = pieces[at.filter(|&at| at > 0)?];
    let has_venue = at? + 1 < pieces.len() && has_year(text);
    (has_venue && is_cited(title) && title.len() < LONGEST_TITLE_BYTES).then(|| title.trim())
}
