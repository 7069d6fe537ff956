//! Finds the date that a line or a citation states. A year within a sentence dates something else.

use super::byline::is_byline;
use crate::fields::date::{around_year, years_in};

/// A text up to this long is a line of facts, such as a place and its years.
const LINE_BYTES: usize = 45;
/// After any other word in lower case, a number is a count.
const PERIOD_WORDS: [&str; 12] =
    ["to", "until", "till", "present", "now", "and", "at", "in", "bis", "à", "a", "al"];

/// The first date in a line of facts.
pub fn of_line(text: &str) -> Option<String> {
    let first = (text.len() <= LINE_BYTES).then(|| years(text).next())??;
    Some(around_year(text, first))
}

/// The date at either end of a title, as in "May 2019 - Pilot" and "Diploma, 2014-2018". A year alone
/// at the start may be a name, and one after a number is the end of a whole date.
pub fn of_title(title: &str) -> Option<String> {
    years_in(title).next()?;
    let breaks = [" - ", " – ", " — ", " / ", " | ", ": "].iter().filter_map(|it| title.find(it));
    let starts = breaks.filter(|&at| at > "2001".len()).map(|at| &title[..at]);
    let end = title.rsplit_once(", ").filter(|(rest, _)| !rest.ends_with(char::is_numeric));
    starts.chain(end.map(|(_, end)| end)).filter(|it| is_byline(it)).find_map(of_line)
}

/// A citation has its year alone in brackets, or else last, after the volume and the pages. Years
/// in a remark in brackets count only if there is no other, and then the first does.
pub fn of_citation(text: &str) -> Option<String> {
    const PERIOD_BYTES: usize = 20;
    // A lower number is more often that of a page.
    const FIRST_YEAR: &str = "1950";
    let years = years(text).filter(|&at| &text[at..] >= FIRST_YEAR);
    let (inside, outside): (Vec<_>, Vec<_>) =
        years.partition(|&at| text[..at].rfind('(') > text[..at].rfind(')'));
    let alone =
        inside.iter().find(|&&at| text[..at].ends_with('(') && text[at + 4..].starts_with(')'));
    let last = match &outside[..] {
        [.., start, end] if end - start <= PERIOD_BYTES && !text[*start..*end].contains(',') => {
            Some(start)
        }
        all => all.last(),
    };
    Some(around_year(text, *alone.or(last).or(inside.first())?))
}

/// The years that are no part of a sentence, a name or a reference, as they are in "data from 1990",
/// "2000 users", "GT-2000" and "(Example et al., 2017)".
fn years(text: &str) -> impl Iterator<Item = usize> {
    let is_lower = |word: &&str| word.chars().all(char::is_lowercase);
    years_in(text).filter(move |&at| {
        let mut before = text[..at].split_whitespace().rev();
        let follows_words = before.next().filter(is_lower).is_some()
            && before.next().is_some_and(|word| word.ends_with(char::is_alphabetic));
        let is_in_name =
            text[..at].strip_suffix('-').is_some_and(|it| it.ends_with(char::is_uppercase));
        let is_reference = text[..at].ends_with("al., ") && text[at + 4..].starts_with(')');
        let is_led_up_to =
            (follows_words || is_in_name || is_reference) && around_year(text, at).len() == 4;
        let after =
            text[at + 4..].strip_prefix(' ').and_then(|rest| rest.split([' ', '.', ',']).next());
        let counts = after
            .filter(is_lower)
            .is_some_and(|word| !word.is_empty() && !PERIOD_WORDS.contains(&word));
        !is_led_up_to && !counts
    })
}
