//! Splits text into words. `runtime/text/words.js` splits queries, and must agree.

use core::fmt::NumBuffer;

use unicode_normalization::char::is_combining_mark;

use super::spelling::{fold, is_ideograph, is_invisible, normalise};
use super::variants::{camel_parts, other_numbers, without_prefixes};
use crate::wire::{MAX_JOINED_PARTS, MAX_WORD_LENGTH};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// Takes the next position in the text.
    Word,
    /// Another way to find the words before it, such as `nodejs` for `Node.js`.
    Variant,
    /// No further word: it says that the last one has two capitals among its first three letters.
    Capitals,
    /// No further word: the signs that the last one was joined at, each after its offset. For
    /// `pg_dump` they are `2_`.
    Joints,
}

/// Keeps its buffers from one text to the next.
#[derive(Default)]
pub struct Splitter {
    word: String,
    joined: String,
    joints: String,
}

/// Thai, Lao, Myanmar, Khmer, Chinese and Japanese use no spaces, and Korean attaches particles.
fn is_unspaced(character: char) -> bool {
    matches!(character,
        '\u{e00}'..='\u{eff}' | '\u{1000}'..='\u{109f}' | '\u{1100}'..='\u{11ff}' | '\u{1780}'..='\u{17ff}'
        | '\u{3005}'..='\u{3007}' | '\u{3040}'..='\u{30ff}' | '\u{3130}'..='\u{318f}' | '\u{3400}'..='\u{9fff}'
        | '\u{ac00}'..='\u{d7af}' | '\u{f900}'..='\u{faff}' | '\u{ff66}'..='\u{ff9f}' | '\u{20000}'..='\u{3ffff}')
}

fn starts_word(character: char) -> bool {
    character.is_ascii_alphanumeric()
        || (!character.is_ascii() && character.is_alphanumeric() && !is_unspaced(character))
}

fn continues_word(character: char) -> bool {
    let is_mark = is_combining_mark(character) || is_invisible(character);
    (character.is_alphanumeric() || is_mark) && !is_unspaced(character)
}

fn continues_unspaced(character: char) -> bool {
    is_ideograph(character)
        || (is_unspaced(character) && (character.is_alphanumeric() || is_combining_mark(character)))
}

fn is_emoji(character: char) -> bool {
    matches!(character,
        '\u{2600}'..='\u{27bf}' | '\u{2b50}' | '\u{1f300}'..='\u{1f3fa}' | '\u{1f400}'..='\u{1faff}')
}

/// Whether `rest` starts with three digits and no more, as it does after the comma of `12,500`.
fn starts_with_thousands(rest: &str) -> bool {
    rest.bytes().take(4).take_while(u8::is_ascii_digit).count() == 3
}

fn char_at(text: &str, at: usize) -> Option<char> {
    text[at..].chars().next()
}

/// Where the word at `start` ends, and whether it is all ASCII. A dot between digits is inside it,
/// and so is the end of `won't`.
fn word_end(text: &str, start: usize) -> (usize, bool) {
    let bytes = text.as_bytes();
    let (mut end, mut is_ascii) = (start, true);
    while let Some(&byte) = bytes.get(end) {
        if byte.is_ascii_alphanumeric() {
            end += 1;
        } else if matches!(byte, b'\'' | 0xe2)
            && let Some(length) = negation_length(text, end)
        {
            (end, is_ascii) = (end + length, false);
        } else if !byte.is_ascii() {
            let Some(character) = char_at(text, end).filter(|&next| continues_word(next)) else {
                break;
            };
            (end, is_ascii) = (end + character.len_utf8(), false);
        } else if byte == b'.'
            && bytes[end - 1].is_ascii_digit()
            && bytes.get(end + 1).is_some_and(u8::is_ascii_digit)
        {
            end += 1;
        } else {
            break;
        }
    }
    (end, is_ascii)
}

/// The length of the `'t` at `at`, if it follows an `n` and ends the word.
fn negation_length(text: &str, at: usize) -> Option<usize> {
    let rest = text[..at].ends_with('n').then(|| &text[at..])?;
    let after = rest.strip_prefix(['\'', '’'])?.strip_prefix('t')?;
    (!after.starts_with(continues_word)).then(|| rest.len() - after.len())
}

/// The length of the `++` or `#` that makes `word` a language's name.
fn sign_length(word: &str, rest: &str) -> usize {
    let sign = match rest.as_bytes() {
        [b'+', b'+', ..] if word.ends_with(|last: char| last.is_ascii_alphabetic()) => 2,
        [b'#', ..] if word.len() == 1 && word.as_bytes()[0].is_ascii_alphabetic() => 1,
        _ => return 0,
    };
    if rest[sign..].starts_with(|next: char| next.is_ascii_alphabetic()) { 0 } else { sign }
}

impl Splitter {
    pub fn split(&mut self, text: &str, mut emit: impl FnMut(&str, Token)) {
        let bytes = text.as_bytes();
        let mut at = 0;
        while let Some(&byte) = bytes.get(at) {
            if byte.is_ascii() && !byte.is_ascii_alphanumeric() {
                at += 1;
                continue;
            }
            // Most words are in lower case but for their first letter, with nothing attached.
            let rest = at + usize::from(byte.is_ascii_uppercase());
            let end = rest + lower_case_length(&bytes[rest..]);
            if end > at
                && is_plain_end(&bytes[end..])
                && (at == 0 || bytes[at - 1] != b'.')
                && end - at <= MAX_WORD_LENGTH
            {
                let mut word = &text[at..end];
                if rest > at {
                    word.clone_into(&mut self.word);
                    self.word[..1].make_ascii_lowercase();
                    word = &self.word;
                }
                emit(word, Token::Word);
                at = end + 1;
                continue;
            }
            let Some(character) = char_at(text, at) else { break };
            at = if starts_word(character) {
                self.chain(text, at, &mut emit)
            } else if continues_unspaced(character) {
                // Pages are paired across the middle dot of a name, which queries often leave out.
                let ends_run = |next| !continues_unspaced(next) && !matches!(next, '・' | '･');
                let length = text[at..].find(ends_run).unwrap_or(text.len() - at);
                split_unspaced(&text[at..at + length], &mut emit);
                at + length
            } else {
                let end = at + character.len_utf8();
                if is_emoji(character) {
                    emit(&text[at..end], Token::Word);
                }
                end
            };
        }
    }

    /// Emits words that `-`, `_`, `.` or an apostrophe tie together, or the thousands of a number,
    /// and returns where they end.
    fn chain(&mut self, text: &str, mut start: usize, emit: &mut impl FnMut(&str, Token)) -> usize {
        let mut parts = 0;
        self.joined.clear();
        self.joints.clear();
        loop {
            let (mut end, is_ascii) = word_end(text, start);
            let sign = sign_length(&text[start..end], &text[end..]);
            end += sign;
            self.emit_word(text, start..end, is_ascii, parts == 0, emit);
            parts += 1;

            let joiner = char_at(text, end).filter(|joiner| match joiner {
                ',' | '\u{a0}' | '\u{202f}' => {
                    text.as_bytes()[end - 1].is_ascii_digit()
                        && starts_with_thousands(&text[end + joiner.len_utf8()..])
                }
                _ => sign == 0 && matches!(joiner, '-' | '_' | '.' | '\'' | '’' | '‐' | '‑'),
            });
            let next = joiner
                .map(|joiner| end + joiner.len_utf8())
                .filter(|&next| char_at(text, next).is_some_and(starts_word));
            let is_possessive = |&next: &usize| {
                matches!(joiner, Some('\'' | '’'))
                    && text[next..word_end(text, next).0].eq_ignore_ascii_case("s")
            };
            let possessive = next.filter(is_possessive);
            if (parts > 1 || next.is_some()) && parts <= MAX_JOINED_PARTS {
                self.joined.push_str(&self.word);
            }
            match next {
                Some(next) if possessive.is_none() => {
                    if parts < MAX_JOINED_PARTS {
                        let offset = self.joined.encode_utf16().count();
                        self.joints.push_str(offset.format_into(&mut NumBuffer::new()));
                        self.joints.push_str(&text[end..next]);
                    }
                    start = next;
                }
                _ => {
                    if (2..=MAX_JOINED_PARTS).contains(&parts) && fits(&self.joined) {
                        emit(&self.joined, Token::Variant);
                        emit(&self.joints, Token::Joints);
                    }
                    return possessive.map_or(end, |letter| letter + 1);
                }
            }
        }
    }

    fn emit_word(
        &mut self,
        text: &str,
        range: std::ops::Range<usize>,
        is_ascii: bool,
        is_first: bool,
        emit: &mut impl FnMut(&str, Token),
    ) {
        let (before, written) = (&text.as_bytes()[..range.start], &text[range]);
        if is_ascii {
            self.word.clear();
            self.word.push_str(written);
            self.word.make_ascii_lowercase();
        } else {
            self.word = normalise(written);
            // Compatibility forms may unfold into spaces and signs.
            self.word.retain(|character| {
                continues_word(character) || matches!(character, '.' | '+' | '#')
            });
        }
        if !fits(&self.word) {
            return;
        }
        emit(&self.word, Token::Word);
        if matches!(
            written.as_bytes(),
            [b'A'..=b'Z', b'A'..=b'Z', ..] | [b'A'..=b'Z', _, b'A'..=b'Z', ..]
        ) {
            emit(&self.word, Token::Capitals);
        }
        // `.NET` and `ASP.NET` are not `net`.
        if let [.., b'.'] = before {
            let stands_alone = is_first && !matches!(before, [.., b'.' | b')' | b']' | b'`', _]);
            let is_name =
                written.len() > 1 && written.bytes().all(|byte| byte.is_ascii_uppercase());
            if is_name || (stands_alone && written.as_bytes()[0].is_ascii_alphabetic()) {
                emit(&format!(".{}", self.word), Token::Variant);
            }
        }
        let mut emit_variant = |variant: &str| emit(variant, Token::Variant);
        other_numbers(&self.word, &mut emit_variant);
        if is_ascii {
            camel_parts(written, &mut emit_variant);
        } else if self.word.starts_with(|first| matches!(first, 'א'..='ي')) {
            without_prefixes(&fold(&self.word), &mut emit_variant);
        }
    }
}

/// The words of `text` that take a position.
pub fn words_of(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    Splitter::default().split(text, |word, token| {
        words.extend((token == Token::Word).then(|| word.to_owned()));
    });
    words
}

/// How many lower-case ASCII letters `bytes` starts with. Sixteen bytes are tested as one number,
/// since a loop would miss its branch at the end of every word.
#[inline]
fn lower_case_length(bytes: &[u8]) -> usize {
    const ONES: u128 = u128::MAX / 0xff;
    if let Some(start) = bytes.first_chunk() {
        let start = u128::from_le_bytes(*start);
        // Each sum sets the top bit of the bytes that are at least `least`.
        let from = |least: u8| (start & (ONES * 0x7f)) + ONES * u128::from(0x80 - least);
        let others = (!from(b'a') | from(b'z' + 1) | start) & (ONES * 0x80);
        if others != 0 {
            return others.trailing_zeros() as usize / 8;
        }
    }
    bytes.iter().take_while(|byte| byte.is_ascii_lowercase()).count()
}

/// Whether `rest` starts with an ASCII sign that ties nothing to the word before it.
#[inline]
fn is_plain_end(rest: &[u8]) -> bool {
    match rest {
        [] | [b' ', ..] => true,
        [b'.' | b'-' | b'_' | b'\'', after @ ..] => matches!(after, [] | [b' ' | b'\n', ..]),
        [sign, ..] => sign.is_ascii() && !sign.is_ascii_alphanumeric() && !b"+#".contains(sign),
    }
}

fn fits(word: &str) -> bool {
    !word.is_empty()
        && (word.len() <= MAX_WORD_LENGTH || word.encode_utf16().count() <= MAX_WORD_LENGTH)
}

/// Emits each character, with its marks, and each pair of neighbours.
fn split_unspaced(run: &str, emit: &mut impl FnMut(&str, Token)) {
    let mut run = normalise(run);
    run.retain(|character| character != '・');
    let starts =
        run.char_indices().filter(|&(at, character)| at == 0 || !is_combining_mark(character));
    let bounds: Vec<usize> = starts.map(|(at, _)| at).chain([run.len()]).collect();
    for index in 1..bounds.len() {
        emit(&run[bounds[index - 1]..bounds[index]], Token::Word);
        if index > 1 {
            emit(&run[bounds[index - 2]..bounds[index]], Token::Variant);
        }
    }
}
