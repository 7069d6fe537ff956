//! The signs that stand around a stretch of text.

use percent_encoding::percent_encode_byte;

/// Emphasis or a link.
pub struct Span {
    pub opening: &'static str,
    /// For a link, all from its `]`.
    pub closing: String,
    pub is_written: bool,
}

impl Span {
    pub fn emphasis(sign: &'static str) -> Self {
        Self { opening: sign, closing: sign.to_owned(), is_written: false }
    }

    pub fn link(opening: &'static str, target: &str) -> Self {
        let mut closing = String::with_capacity(target.len() + 3);
        closing.push_str("](");
        let mut rest = target.trim();
        while let Some(at) = rest.bytes().position(|byte| {
            byte <= b' ' || matches!(byte, b'(' | b')' | b'<' | b'>' | b'`' | b'|' | b'\\')
        }) {
            closing.push_str(&rest[..at]);
            // Browsers drop the line breaks in a URL.
            closing.extend(
                (rest.as_bytes()[at] >= b' ').then(|| percent_encode_byte(rest.as_bytes()[at])),
            );
            rest = &rest[at + 1..];
        }
        closing.push_str(rest);
        closing.push(')');
        Self { opening, closing, is_written: false }
    }
}
