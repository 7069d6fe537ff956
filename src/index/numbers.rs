//! Whole numbers as printable characters that need no escape in JSON, so that any host serves and
//! compresses the index as text. `runtime/index/numbers.js` reads them.

/// A number ends with one of the characters `#` to `[`.
const LAST: (u8, u32) = (b'#', 57);
/// Its higher digits are the characters `]` to `~`.
const HIGHER: (u8, u32) = (b']', 34);

#[inline]
pub fn push_number(out: &mut Vec<u8>, number: u32) {
    if number >= LAST.1 {
        push_higher(out, number / LAST.1 - 1);
    }
    out.push(LAST.0 + (number % LAST.1) as u8);
}

fn push_higher(out: &mut Vec<u8>, number: u32) {
    if number >= HIGHER.1 {
        push_higher(out, number / HIGHER.1 - 1);
    }
    out.push(HIGHER.0 + (number % HIGHER.1) as u8);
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
