//! The signs that stand around a stretch of text.

use std::borrow::Cow;

use percent_encoding::percent_encode_byte;

/// Emphasis or a link.
pub struct Span {
    pub opening: &'static str,
    /// For a link, all from its `]`.
    pub closing: Cow<'static, str>,
    pub is_written: bool,
}

impl Span {
    pub fn emphasis(sign: &'static str) -> Self {
        Self { opening: sign, closing: sign.into(), is_written: false }
    }

    pub fn link(opening: &'static str, target: &str) -> Self {
        let mut closing = String::with_capacity(target.len() + 3);
        closing.push_str("](");
        let mut rest = target.trim();
        let is_unsafe =
            |byte: u8| (byte <= b' ') | b"()<>`|\\".iter().fold(false, |is, it| is | (*it == byte));
        // This test has no branches, so it takes many bytes at once.
        let has_unsafe = rest.bytes().fold(false, |found, byte| found | is_unsafe(byte));
        while has_unsafe && let Some(at) = rest.bytes().position(is_unsafe) {
            closing.push_str(&rest[..at]);
            // Browsers drop the line breaks in a URL, and take a backslash in its path for a slash.
            closing.push_str(match rest.as_bytes()[at] {
                ..b' ' => "",
                b'\\' if !closing.contains(['?', '#']) => "/",
                byte => percent_encode_byte(byte),
            });
            rest = &rest[at + 1..];
        }
        closing.push_str(rest);
        closing.push(')');
        Self { opening, closing: closing.into(), is_written: false }
    }
}
