//! Splits JavaScript, and so JSON, into tokens.

use std::ops::Range;

use super::outline::SyntaxError;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Lexeme<'a> {
    /// A name, a keyword or a number.
    Word(&'a str),
    Text(String),
    /// A regular expression, or a template with code in it.
    Opaque,
    Mark(char),
    End,
}

/// A cursor that can be copied, in order to look ahead.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    pub text: &'a str,
    pub token: Lexeme<'a>,
    pub range: Range<usize>,
    /// Where the token before this one ended.
    pub previous_end: usize,
}

pub(super) fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Result<Self, SyntaxError> {
        let mut tokens = Self { text, token: Lexeme::Mark(';'), range: 0..0, previous_end: 0 };
        tokens.advance().map(|()| tokens)
    }

    pub fn advance(&mut self) -> Result<(), SyntaxError> {
        self.previous_end = self.range.end;
        let rest = after_comments(&self.text[self.range.end..]);
        let start = self.text.len() - rest.len();
        let expects_value = matches!(self.token, Lexeme::Mark(mark) if !")]}<".contains(mark));
        let found = match rest.chars().next() {
            None => Some((Lexeme::End, 0)),
            Some(quote @ ('"' | '\'' | '`')) => quoted(rest, quote),
            Some('/') if expects_value => {
                pattern_length(rest).map(|length| (Lexeme::Opaque, length))
            }
            Some(first) => Some(match word_length(rest) {
                0 => (Lexeme::Mark(first), first.len_utf8()),
                length => (Lexeme::Word(&rest[..length]), length),
            }),
        };
        let (token, length) = found.ok_or_else(|| {
            let end = start + rest.find('\n').unwrap_or(rest.len());
            SyntaxError::new("this text is never closed", start..end, "add the closing quote")
        })?;
        (self.token, self.range) = (token, start..start + length);
        Ok(())
    }

    /// Moves past `mark`, if that is the token.
    pub fn take(&mut self, mark: char) -> Result<bool, SyntaxError> {
        if self.token == Lexeme::Mark(mark) { self.advance().map(|()| true) } else { Ok(false) }
    }

    /// Whether this word is the parameter of an arrow function.
    pub fn is_parameter(&self) -> bool {
        self.text[self.range.end..].trim_start().starts_with("=>")
    }

    pub fn starts_line(&self) -> bool {
        self.text[self.previous_end..self.range.start].contains(['\n', '\r'])
    }
}

fn after_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        text = if text.starts_with("//") {
            text.trim_start_matches(|c| c != '\n' && c != '\r')
        } else if let Some(comment) = text.strip_prefix("/*") {
            comment.split_once("*/").map_or_default(|(_, rest)| rest)
        } else {
            return text;
        };
    }
}

fn word_length(text: &str) -> usize {
    let is_number = text.trim_prefix('-').starts_with(|c: char| c.is_ascii_digit());
    text.find(|c| !(is_word(c) || (is_number && ".+-".contains(c)))).unwrap_or(text.len())
}

fn pattern_length(text: &str) -> Option<usize> {
    let (mut in_class, mut chars) = (false, text.char_indices().skip(1));
    loop {
        match chars.next()? {
            (_, '\\') => drop(chars.next()),
            (_, bracket @ ('[' | ']')) => in_class = bracket == '[',
            (at, '/') if !in_class => return Some(at + 1),
            (_, '\n') => return None,
            _ => {}
        }
    }
}

fn quoted(text: &str, quote: char) -> Option<(Lexeme<'_>, usize)> {
    // Escapes count in UTF-16 units, two of which may make one character.
    let mut units = Vec::new();
    let mut chars = text[1..].chars();
    loop {
        let next = match chars.next()? {
            end if end == quote => break,
            '\n' | '\r' if quote != '`' => return None,
            '\\' => escaped(&mut chars)?,
            other => other.into(),
        };
        match char::from_u32(next) {
            Some(next) => units.extend_from_slice(next.encode_utf16(&mut [0; 2])),
            None => units.push(next as u16),
        }
    }
    let length = text.len() - chars.as_str().len();
    let has_code = quote == '`' && text[..length].contains("${");
    Some((
        if has_code { Lexeme::Opaque } else { Lexeme::Text(String::from_utf16_lossy(&units)) },
        length,
    ))
}

fn escaped(chars: &mut std::str::Chars) -> Option<u32> {
    let digits: String = match chars.next()? {
        'u' if chars.as_str().starts_with('{') => chars.skip(1).take_while(|c| *c != '}').collect(),
        'u' => chars.take(4).collect(),
        'x' => chars.take(2).collect(),
        'n' => return Some('\n'.into()),
        'r' => return Some('\r'.into()),
        't' => return Some('\t'.into()),
        'b' => return Some(0x08),
        'f' => return Some(0x0c),
        other => return Some(other.into()),
    };
    u32::from_str_radix(&digits, 16).ok()
}
