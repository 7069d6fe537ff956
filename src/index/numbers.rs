//! Whole numbers as printable characters that need no escape in JSON, so that any host serves and
//! compresses the index as text. `runtime/index/numbers.js` reads them.

use crate::wire::{HIGHER_DIGIT_START, HIGHER_DIGITS, LAST_DIGIT_START, LAST_DIGITS};

#[inline]
pub fn push_number(out: &mut Vec<u8>, number: u32) {
    let (higher, last) = (number / LAST_DIGITS, LAST_DIGIT_START + (number % LAST_DIGITS) as u8);
    if higher > HIGHER_DIGITS {
        push_higher(out, higher - 1);
        return out.push(last);
    }
    // One digit is about as likely as two, so a branch between them would often miss.
    let first =
        std::hint::select_unpredictable(higher == 0, last, HIGHER_DIGIT_START - 1 + higher as u8);
    out.extend_from_slice(&[first, last]);
    out.truncate(out.len() - usize::from(higher == 0));
}

fn push_higher(out: &mut Vec<u8>, number: u32) {
    if number >= HIGHER_DIGITS {
        push_higher(out, number / HIGHER_DIGITS - 1);
    }
    out.push(HIGHER_DIGIT_START + (number % HIGHER_DIGITS) as u8);
}

pub fn encode(numbers: impl IntoIterator<Item = usize>) -> String {
    let mut out = Vec::new();
    numbers.into_iter().for_each(|number| push_number(&mut out, number as u32));
    out.into_iter().map(char::from).collect()
}

/// A set of pages as the lengths of its gaps and runs in turn.
pub fn encode_set(members: impl IntoIterator<Item = bool>) -> String {
    let mut lengths = vec![0];
    for is_member in members {
        if is_member != lengths.len().is_multiple_of(2) {
            lengths.push(0);
        }
        *lengths.last_mut().expect("starts with a gap") += 1;
    }
    encode(lengths)
}

/// Shortens sorted texts: a digit stands for the start that each shares with the one before.
pub fn encode_sorted(texts: &[impl AsRef<str>]) -> Vec<String> {
    let mut previous = "";
    let shorten = texts.iter().map(AsRef::as_ref).map(|text| {
        let pairs = std::mem::replace(&mut previous, text).bytes().zip(text.bytes());
        // Only ASCII is as long in JavaScript as it is here.
        let alike = pairs.take_while(|(left, right)| left == right && left.is_ascii());
        let shared = alike.take(LAST_DIGITS as usize - 1).count();
        encode([shared]) + &text[shared..]
    });
    shorten.collect()
}
