//! Dates as people type them. The day is the one written, whatever the time zone.

use std::sync::LazyLock;

use foldhash::HashMap;
use jiff::Timestamp;
use jiff::civil::{Date, Time};
use jiff::tz::Offset;

use crate::Diagnostic;

/// English, German, Italian, French, Spanish, Portuguese, Dutch, Russian and Chinese. Any start of
/// three or more letters that fits one month will do.
const MONTHS: [&str; 12] = [
    "january januar jänner gennaio janvier enero janeiro januari января 一月",
    "february februar febbraio février febrero fevereiro februari февраля 二月",
    "march märz maerz mrz marzo mars março maart марта 三月",
    "april aprile avril abril апреля 四月",
    "may mai maggio mayo maio mei мая 五月",
    "june juni giugno juin junio junho июня 六月",
    "july juli luglio juillet julio julho июля 七月",
    "august agosto août augustus августа 八月",
    "september settembre septembre septiembre setembro сентября 九月",
    "october oktober ottobre octobre octubre outubro октября 十月",
    "november novembre noviembre novembro ноября 十一月",
    "december dezember dicembre décembre diciembre dezembro декабря 十二月",
];
/// This English word is also the start of a month in Portuguese.
const FALSE_MONTH: &str = "out";

const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday \
                        montag dienstag mittwoch donnerstag freitag samstag sonntag";

const FILLERS: [&str; 11] = ["st", "nd", "rd", "th", "of", "the", "at", "t", "de", "er", "um"];
/// Chinese, Japanese and Korean write these after the year, the month and the day.
const SIGNS: [&str; 6] = ["年", "月", "日", "년", "월", "일"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateFault {
    /// Read with the day first, and with the month first.
    Ambiguous(Date, Date),
    Unreadable,
}

impl DateFault {
    pub fn diagnostic(self) -> Diagnostic {
        match self {
            Self::Ambiguous(day_first, month_first) => Diagnostic::warning(format!(
                "this date is ambiguous: it may be {} or {}",
                day_first.strftime("%-d %B"),
                month_first.strftime("%-d %B"),
            ))
            .help(format!("write {day_first} or {month_first}")),
            Self::Unreadable => Diagnostic::note("this is not a date")
                .help("write the year, the month and the day, as in 2025-03-04"),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum DatePart {
    Year(i16),
    /// A day or a month.
    Number(i8),
    Month(i8),
}

pub fn parse(text: &str) -> Result<Date, DateFault> {
    use DatePart::{Month, Number, Year};
    let text = without_time(text.trim());
    let date = |year, month, day| Date::new(year, month, day).ok();
    let found = match parts(text).ok_or(DateFault::Unreadable)?[..] {
        [Year(year), Number(month) | Month(month), Number(day)]
        | [Month(month), Number(day), Year(year)]
        | [Number(day), Month(month), Year(year)] => date(year, month, day),
        [Number(day), Number(month), Year(year)] if text.contains('.') => date(year, month, day),
        [Number(a), Number(b), Year(year)] => match (date(year, b, a), date(year, a, b)) {
            (Some(one), Some(other)) if a != b => return Err(DateFault::Ambiguous(one, other)),
            (one, other) => one.or(other),
        },
        _ => None,
    };
    found.ok_or(DateFault::Unreadable)
}

/// The date around the year that starts at `at` in `text`, no more exact than it is stated:
/// `2021`, `2021-05` or `2021-05-03`. A range of days gives a month.
pub fn around_year(text: &str, at: usize) -> String {
    use DatePart::{Month, Number};
    let (before, year, after) = (&text[..at], &text[at..at + 4], &text[at + 4..]);
    let is_separator = |c: char| !c.is_alphanumeric();
    let words = before.rsplit(is_separator).filter(|word| !word.is_empty()).take(6);
    let earlier: Vec<DatePart> = words.map_while(parts).flatten().collect();
    let digits = after.find(|c: char| !c.is_ascii_digit() && !"-./年月".contains(c));
    let later = parts(&after[..digits.unwrap_or(after.len())]).unwrap_or_default();
    let months =
        earlier.iter().filter_map(|part| if let Month(it) = part { Some(*it) } else { None });
    let months: Vec<i8> = months.collect();
    let is_joined = before.ends_with(['/', '.']);
    let number: i16 = year.parse().unwrap_or_default();
    let (month, day) = match (&earlier[..], &later[..]) {
        (_, &[Number(month), Number(day)]) => (month, day),
        // A period within the year goes by its start.
        _ if matches!(months[..], [end, start] if start <= end) => (months[1], 0),
        _ if months.len() > 1 || (months.len() == 1 && earlier.len() > 2) => (months[0], 0),
        ([Month(month), Number(day), ..] | [Number(day), Month(month), ..], _) => (*month, *day),
        ([Month(month), ..], _) => (*month, 0),
        ([Number(month), Number(day), ..], _) if before.ends_with('.') => (*month, *day),
        ([Number(_), Number(_), ..], _) => (0, 0),
        ([Number(month), ..], _) if is_joined => (*month, 0),
        // `2019-20` is two years.
        (_, &[Number(month)]) if i16::from(month) != (number + 1) % 100 => (month, 0),
        _ => (0, 0),
    };
    match Date::new(number, month, day) {
        Ok(date) => date.to_string(),
        Err(_) if (1..=12).contains(&month) => format!("{year}-{month:02}"),
        Err(_) => year.to_owned(),
    }
}

/// Where each number starts that may be a recent year. A price is none, and neither is a part of a
/// word or of an identifier such as `2004.12345`.
pub fn years_in(text: &str) -> impl Iterator<Item = usize> {
    const YEARS: std::ops::Range<u16> = 1900..2040;
    let is_year = move |&at: &usize| {
        let (before, rest) = text.split_at(at);
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let fraction = after.strip_prefix('.').unwrap_or_default().bytes();
        !before.ends_with(|c: char| c.is_ascii_digit() || "$€£#".contains(c))
            && !after.starts_with(|c: char| c.is_ascii_alphabetic() || "+%$€".contains(c))
            && fraction.take_while(u8::is_ascii_digit).count() < 3
            && rest[..rest.len() - after.len()]
                .parse::<u16>()
                .is_ok_and(|year| YEARS.contains(&year))
    };
    let centuries = text.as_bytes().array_windows().enumerate();
    centuries.filter(|(_, pair)| matches!(*pair, b"19" | b"20")).map(|(at, _)| at).filter(is_year)
}

pub fn has_year(text: &str) -> bool {
    years_in(text).next().is_some()
}

/// A whole date, or else the first that `text` states in part.
pub fn stated(text: &str) -> Option<String> {
    let whole = parse(text).ok().map(|date| date.to_string());
    whole.or_else(|| Some(around_year(text, years_in(text).next()?)))
}

/// Whether the moment in `text` has come. Without a time and a zone, a day has come once it has
/// begun anywhere.
pub fn has_come(text: &str) -> Option<bool> {
    let now = Timestamp::now();
    match zoned_moment(text) {
        Some(moment) => Some(moment <= now),
        None => Some(parse(text).ok()? <= Offset::constant(14).to_datetime(now).date()),
    }
}

fn zoned_moment(text: &str) -> Option<Timestamp> {
    text.trim().replace(" +", "+").replace(" -", "-").replace(" UTC", "Z").parse().ok()
}

/// The moment in `text`. Without a zone it is in UTC, and without a time at the start of its day.
pub fn moment(text: &str) -> Option<Timestamp> {
    let text = text.trim();
    let time = || {
        let time = text[without_time(text).len()..].to_lowercase().replace('.', "");
        let mut numbers = time.split(|c: char| !c.is_ascii_digit()).map(str::parse::<i8>);
        let (hour, minute) = (numbers.next()?.ok()?, numbers.next()?.ok()?);
        let hour = match (time.contains("am"), time.contains("pm")) {
            (false, false) => hour,
            (_, is_later) => hour % 12 + 12 * i8::from(is_later),
        };
        Time::new(hour, minute, numbers.next().and_then(Result::ok).unwrap_or(0), 0).ok()
    };
    let in_utc = |day: Date| Offset::UTC.to_timestamp(day.to_datetime(time().unwrap_or_default()));
    zoned_moment(text).or_else(|| in_utc(parse(text).ok()?).ok())
}

/// Cuts off a time of day with all that follows it.
fn without_time(text: &str) -> &str {
    let Some((before, after)) = text.split_once(':') else { return text };
    let date = before.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_time = matches!(before.len() - date.len(), 1 | 2)
        && after.starts_with(|c: char| c.is_ascii_digit());
    if is_time { date } else { text }
}

fn parts(text: &str) -> Option<Vec<DatePart>> {
    const LONGEST: usize = 60;
    if text.len() > LONGEST {
        return None;
    }
    let is_separator = |c: char| c.is_whitespace() || "-–‐‑/.,".contains(c);
    let mut parts = Vec::new();
    let mut rest = text.trim_start_matches(is_separator);
    while let Some(first) = rest.chars().next() {
        let ends = |c: char| is_separator(c) || c.is_ascii_digit() != first.is_ascii_digit();
        let (word, after) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
        rest = after.trim_start_matches(is_separator);
        match (first.is_ascii_digit(), word.len()) {
            (true, 1 | 2) => parts.push(DatePart::Number(word.parse().ok()?)),
            (true, 4) => parts.push(DatePart::Year(word.parse().ok()?)),
            (true, 8) => parts.extend([
                DatePart::Year(word[..4].parse().ok()?),
                DatePart::Number(word[4..6].parse().ok()?),
                DatePart::Number(word[6..].parse().ok()?),
            ]),
            (true, _) => return None,
            (false, _) => parts.extend(named_part(&word.to_lowercase())?),
        }
    }
    Some(parts)
}

/// A month, nothing for a word that may stand in a date, and `None` for any other word.
fn named_part(word: &str) -> Option<Option<DatePart>> {
    static PARTS: LazyLock<HashMap<&str, Option<Option<DatePart>>>> = LazyLock::new(|| {
        let mut parts = HashMap::default();
        for (month, names) in (1..).zip(MONTHS) {
            let part = Some(Some(DatePart::Month(month)));
            for start in names.split(' ').flat_map(starts) {
                // A start that fits two months names neither.
                let known = parts.entry(start).or_insert(part);
                *known = part.filter(|_| *known == part);
            }
        }
        let others = WEEKDAYS.split(' ').flat_map(starts).chain(FILLERS).chain(SIGNS);
        parts.extend(others.map(|word| (word, Some(None))));
        parts
    });
    *PARTS.get(word)?
}

/// `name`, and each start of it that may stand for it.
fn starts(name: &str) -> impl Iterator<Item = &str> {
    let shorter = name.char_indices().skip(3).map(|(end, _)| &name[..end]);
    shorter.filter(|start| *start != FALSE_MONTH).chain([name])
}

/// Each word that shows a number beside it to be a date. German weekdays are not among them, since
/// their starts are also people's names.
pub fn calendar_words() -> impl Iterator<Item = &'static str> {
    let weekdays = WEEKDAYS.split(' ').filter(|name| name.ends_with("day"));
    let names = MONTHS.iter().flat_map(|names| names.split(' ')).chain(weekdays);
    names.flat_map(starts).chain(SIGNS)
}

/// Splits a name such as `2025-03-04-kiln` into its date and the rest, which may be empty.
pub fn split_dated_name(name: &str) -> Option<(Date, &str)> {
    let mut pieces = name.splitn(4, ['-', '_', ' ']);
    let date = from_pieces(pieces.next()?, pieces.next()?, pieces.next()?)?;
    Some((date, pieces.next().unwrap_or_default()))
}

/// The date in a path such as `blog/2025/03/04/kiln`.
pub fn in_path(path: &str) -> Option<Date> {
    let folders: Vec<&str> = path.split('/').collect();
    folders.windows(3).find_map(|three| from_pieces(three[0], three[1], three[2]))
}

fn from_pieces(year: &str, month: &str, day: &str) -> Option<Date> {
    if year.len() != 4 || month.len() > 2 || day.len() > 2 {
        return None;
    }
    Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()
}
