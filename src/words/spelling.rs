//! Spellings that a search treats as one. `runtime/text/spelling.js` must agree.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Soft hyphens and joiners shape a word and are no part of it.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200c}' | '\u{200d}' | '\u{2060}')
}

/// These have no case and no other form, so Chinese text is spared the slow lookups.
pub(super) fn is_ideograph(character: char) -> bool {
    matches!(character, '\u{4e00}'..='\u{9fff}')
}

/// A word as it is stored: composed, in lower case, with its accents.
pub(super) fn normalise(word: &str) -> String {
    if word.chars().all(is_ideograph) {
        return word.to_owned();
    }
    word.chars()
        .filter(|&character| !is_invisible(character))
        .nfkc()
        .collect::<String>()
        .to_lowercase()
}

/// A normalised word without its accents.
pub fn fold(word: &str) -> Cow<'_, str> {
    if word.is_ascii() || word.chars().all(is_ideograph) {
        return word.into();
    }
    let mut folded = String::with_capacity(word.len());
    for character in word.nfd() {
        match character {
            // The accents of Latin, Greek and Cyrillic, and the optional vowels of Hebrew and Arabic.
            '\u{300}'..='\u{36f}'
            | '\u{591}'..='\u{5c7}'
            | '\u{64b}'..='\u{655}'
            | '\u{640}'
            | '\u{670}' => {}
            'ß' => folded.push_str("ss"),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            'þ' => folded.push_str("th"),
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            'đ' | 'ð' => folded.push('d'),
            'ı' => folded.push('i'),
            'ς' => folded.push('σ'),
            // Arabic and Persian keyboards have different letters for these, and writers mix them.
            'ة' | 'ە' => folded.push('ه'),
            'ى' | 'ی' => folded.push('ي'),
            'ک' => folded.push('ك'),
            'ٱ' => folded.push('ا'),
            '٠'..='٩' | '۰'..='۹' => folded.push(char::from(b'0' + (character as u8 & 15))),
            _ => folded.push(character),
        }
    }
    folded.nfc().collect::<String>().into()
}

/// The word as it is typed on a keyboard without umlauts, if it has any.
pub fn transliterate(word: &str) -> Option<String> {
    if word.is_ascii() || !word.contains(['ä', 'ö', 'ü', 'ø', 'å']) {
        return None;
    }
    let spelled =
        word.replace('ä', "ae").replace(['ö', 'ø'], "oe").replace('ü', "ue").replace('å', "aa");
    Some(fold(&spelled).into_owned())
}
