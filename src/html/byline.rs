//! Recognises the lines that a theme prints about a page: dates, reading times and their labels.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::labels::Label;
use crate::fields::date::{calendar_words, has_year};

const DURATIONS: &str =
    "min mins minute minutes minuten minuto minutos minuti мин минут 分 分钟 分鐘 분";
/// These words make a number or a duration one about reading.
const READING: &str = "read reading words word lesezeit lesedauer wörter lecture mots lectura \
    palabras lettura parole leitura palavras leestijd woorden чтения слов 字 阅读 阅读时间 分で読めます";
const CHANGES: &str = "updated modified edited aktualisiert actualizado modifié 更新于 更新";
/// These words say nothing without a date or a duration.
const FILLERS: &str = "posted published created date last on at am pm utc gmt st nd rd th of a one \
    about less than approx estimated time to in filed under tags tagged category categories \
    veröffentlicht publié publicado le dans de el г 约 发布于 发表于";
/// A section's name, as in "May 2024 in Blog". Any other word after "in" may be a place.
const SECTIONS: [&str; 3] = [" in blog", " in news", " in posts"];
/// In bytes. Paragraphs are asked about too, and need not be read.
const LONGEST_PIECE: usize = 120;
pub const SEPARATORS: [char; 6] = ['·', '•', '|', '∙', '⋅', '・'];

/// What the text between two separators is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// Signs, or words such as "posted on".
    Filler,
    Date,
    /// A date of change, or the label of one.
    Change,
    /// A number of minutes, which may be those of a recipe or a talk.
    Duration,
    /// A reading time or a word count.
    Reading,
    Label,
    Other,
}

impl Piece {
    pub fn of(text: &str) -> Self {
        if text.trim().len() > LONGEST_PIECE {
            return Self::Other;
        }
        let text = text.to_lowercase();
        let text = SECTIONS.iter().find_map(|it| text.trim_end().strip_suffix(it)).unwrap_or(&text);
        let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let has_number = text.contains(|c: char| c.is_ascii_digit());
        let label = || Label::of(&String::from_iter(words.clone()));
        if !has_number && matches!(label(), Some(Label::More | Label::Command)) {
            return Self::Label;
        }
        let (mut found, mut has_month) = ([false; 4], false);
        for word in words {
            match KNOWN_WORDS.get(word) {
                Some(&Some(table)) => found[table] = true,
                Some(None) => has_month = true,
                None => return Self::Other,
            }
        }
        match found {
            _ if text.contains(['$', '€', '£', '¥', '%']) => Self::Other,
            [true, is_duration, ..] if has_number || is_duration => Self::Reading,
            [_, true, ..] if has_number => Self::Duration,
            [_, _, true, _] => Self::Change,
            _ if has_number && (has_month || has_year(text)) => Self::Date,
            _ if has_number || has_month => Self::Other,
            _ => Self::Filler,
        }
    }
}

/// Each word with the position of its table, or with none for a month or a day. The first table wins.
static KNOWN_WORDS: LazyLock<HashMap<&str, Option<usize>>> = LazyLock::new(|| {
    let calendar = calendar_words().map(|word| (word, None));
    let tables = [READING, DURATIONS, CHANGES, FILLERS].into_iter().enumerate().rev();
    calendar
        .chain(tables.flat_map(|(at, table)| table.split(' ').map(move |word| (word, Some(at)))))
        .collect()
});

/// Whether plain text is only dates, reading times, word counts, labels such as "Read more", and
/// separators.
pub fn is_byline(text: &str) -> bool {
    let is_known = |text: &str| Piece::of(text) != Piece::Other;
    // A dash, a slash or a comma may part two pieces, or stand inside a date.
    let is_piece =
        |piece: &str| is_known(piece) || piece.split(['—', '–', '-', '/', ',']).all(is_known);
    text.split(SEPARATORS).all(is_piece)
}

#[cfg(test)]
mod tests {
    use super::is_byline;

    #[test]
    fn dates_reading_times_and_labels_are_bylines() {
        for text in [
            "Dec 25 · 1 min · Suggest changes",
            "Posted on Monday, March 3rd, 2025 | 1,200 words",
            "2024-05-01",
            "Saturday, October 05, 2024 in Blog",
            "Created in May 01, 2024 · Filed under:",
            "less than 1 minute read",
            "May 5 — Read more →",
            "3. März 2024 • 4 Minuten Lesezeit",
            "2024年5月1日 · 3 分钟",
        ] {
            assert!(is_byline(text), "{text}");
        }
    }

    #[test]
    fn anything_that_states_more_is_none() {
        for text in [
            "Dec 25 · Closed",
            "Won in May 2024",
            "May 2024 in Kiel",
            "News",
            "42",
            "$2000",
            "May",
            "Read more books",
        ] {
            assert!(!is_byline(text), "{text}");
        }
    }
}
