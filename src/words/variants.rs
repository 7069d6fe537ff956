//! Further ways to find one word. `runtime/text/variants.js` must agree.

use crate::wire::{PART_MARK, PREFIXES, WHOLE_NAMES};

/// What is left of a word without its prefix has at least this many letters.
const MIN_ROOT_LETTERS: usize = 3;

/// Emits `2.1.0` and `2.1` for `v2.1.0`, and `12500` for `12.500`.
pub(super) fn other_numbers(word: &str, emit: &mut impl FnMut(&str)) {
    if !word.ends_with(|last: char| last.is_ascii_digit()) || !word.contains('.') {
        return;
    }
    let is_number = |text: &&str| text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let bare = word.strip_prefix('v').filter(is_number);
    bare.into_iter().for_each(&mut *emit);
    let mut groups = word.split('.');
    let is_first_group = |group: &str| group.len() <= 3 && !group.starts_with('0');
    if is_number(&word)
        && groups.next().is_some_and(is_first_group)
        && groups.all(|group| group.len() == 3)
    {
        return emit(&word.replace('.', ""));
    }
    for version in [word].into_iter().chain(bare) {
        if let Some((minor, _)) = version.match_indices('.').nth(1) {
            emit(&version[..minor]);
        }
    }
}

/// Emits the words inside `readTideGauge` and `ReactJS`, marked as parts. Two capitalised words,
/// as in `PowerPoint`, are mostly a name that has little to do with either.
pub(super) fn camel_parts(written: &str, emit: &mut impl FnMut(&str)) {
    let bytes = written.as_bytes();
    if !bytes[1..].iter().any(u8::is_ascii_uppercase) || !bytes.iter().all(u8::is_ascii_alphabetic)
    {
        return;
    }
    let mut humps = Vec::new();
    let mut rest = written;
    while !rest.is_empty() {
        let (hump, after) = rest.split_at(hump_length(rest));
        humps.push(hump);
        rest = after;
    }
    let is_capitalised =
        |hump: &&str| hump.starts_with(char::is_uppercase) && hump.ends_with(char::is_lowercase);
    let is_name = match humps[..] {
        [_] => true,
        [first, _] => first.len() == 1 || humps.iter().all(is_capitalised),
        _ => false,
    };
    for hump in humps.into_iter().filter(|hump| !is_name && hump.len() > 1) {
        emit(&format!("{PART_MARK}{}", hump.to_ascii_lowercase()));
    }
}

/// The length of the first word of the letters `text`: `read`, `Tide`, `XML` or `URLs`.
fn hump_length(text: &str) -> usize {
    if let Some(name) = WHOLE_NAMES.iter().find(|name| text.starts_with(**name)) {
        return name.len();
    }
    let capitals = text.bytes().take_while(u8::is_ascii_uppercase).count();
    let small = text[capitals..].bytes().take_while(u8::is_ascii_lowercase).count();
    if capitals > 1 && small > 1 { capitals - 1 } else { capitals + small }
}

/// Emits the folded `word` without each prefix that it may have, marked as a part.
pub(super) fn without_prefixes(word: &str, emit: &mut impl FnMut(&str)) {
    for root in PREFIXES.split(' ').filter_map(|prefix| word.strip_prefix(prefix)) {
        if root.chars().count() >= MIN_ROOT_LETTERS {
            emit(&format!("{PART_MARK}{root}"));
        }
    }
}
