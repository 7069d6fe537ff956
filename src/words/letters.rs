//! Text without its case and punctuation, for comparing one page's words with another's.

use encoding_rs::Encoding;

use super::spelling::is_ideograph;

/// The letters and digits of `text` in lower case.
pub fn letters(text: &str) -> String {
    letters_of([text])
}

/// The [`letters`] of several texts in a row.
pub fn letters_of<'t>(texts: impl IntoIterator<Item = &'t str>) -> String {
    let mut letters = Vec::new();
    texts.into_iter().for_each(|text| append(&mut letters, text, false));
    String::from_utf8(letters).unwrap_or_default()
}

/// As [`letters_of`], with one space before, between and after the words.
pub fn spaced_letters_of<'t>(texts: impl IntoIterator<Item = &'t str>) -> String {
    let mut letters = vec![b' '];
    texts.into_iter().chain([" "]).for_each(|text| append(&mut letters, text, true));
    String::from_utf8(letters).unwrap_or_default()
}

/// For each ASCII character: its lower case, or a space if it is no letter or digit.
const FOLDED: [u8; 128] = {
    let (mut table, mut byte) = ([b' '; 128], 0_u8);
    while byte < 128 {
        if byte.is_ascii_alphanumeric() {
            table[byte as usize] = byte.to_ascii_lowercase();
        }
        byte += 1;
    }
    table
};

fn append(out: &mut Vec<u8>, mut text: &str, is_spaced: bool) {
    out.reserve(text.len() + 1);
    loop {
        let (ascii, rest) = text.split_at(Encoding::ascii_valid_up_to(text.as_bytes()));
        append_ascii(out, ascii.as_bytes(), is_spaced);
        let (ideographs, rest) =
            rest.split_at(rest.find(|it| !is_ideograph(it)).unwrap_or(rest.len()));
        out.extend_from_slice(ideographs.as_bytes());
        let mut rest = rest.chars();
        match rest.next() {
            Some(letter) if letter.is_alphanumeric() => letter
                .to_lowercase()
                .for_each(|lower| out.extend(lower.encode_utf8(&mut [0; 4]).as_bytes())),
            Some(_) => append_ascii(out, b" ", is_spaced),
            None => return,
        }
        text = rest.as_str();
    }
}

/// Writes every byte and steps past only those that stay, since a branch would miss at each word.
fn append_ascii(out: &mut Vec<u8>, ascii: &[u8], is_spaced: bool) {
    let (mut end, mut is_in_word) = (out.len(), out.last() != Some(&b' '));
    out.resize(end + ascii.len(), 0);
    for byte in ascii {
        let folded = FOLDED[usize::from(byte & 0x7f)];
        out[end] = folded;
        end += usize::from((folded != b' ') | (is_spaced & is_in_word));
        is_in_word = folded != b' ';
    }
    out.truncate(end);
}
