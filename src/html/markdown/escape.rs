//! Keeps a page's text from reading as Markdown syntax, with as few backslashes as will do.

use super::tex;

/// Copies from `start` up to any white space but a single space between words, or up to a raised
/// digit or a fraction that follows a digit.
pub fn copy_line(out: &mut String, in_row: bool, text: &str, start: usize) -> usize {
    let bytes = text.as_bytes();
    let is_word = |position: usize| bytes.get(position).is_some_and(u8::is_ascii_alphanumeric);
    let (mut copied, mut position) = (start, start);
    while let Some(&byte) = bytes.get(position) {
        if matches!(byte, b'$' | b'\\')
            && let Some(formula) = tex::find(text, position)
        {
            out.push_str(&text[copied..position]);
            tex::write(out, in_row, &formula.source, formula.is_display);
            (copied, position) = (formula.end, formula.end);
            continue;
        }
        let needs_escape = match byte {
            b'a'..=b'z' => false,
            b' ' if bytes.get(position + 1).is_some_and(|&next| next > b' ') => false,
            ..=b' ' => break,
            b'\\' | b'*' | b'`' | b'[' | b']' => true,
            b'_' => !(position > 0 && is_word(position - 1) && is_word(position + 1)),
            b'<' => bytes.get(position + 1).is_none_or(|&next| next > b' '),
            b'&' => bytes[position..]
                .iter()
                .take(33)
                .take_while(|&&next| next > b' ')
                .any(|&next| next == b';'),
            // One after a space can open a deletion, but nothing could then close it.
            b'~' => {
                bytes.get(position + 1) == Some(&b'~')
                    || position == 0
                    || bytes[position - 1] != b' '
            }
            b'|' => in_row,
            0xc2 | 0xe2 if position > start && is_figure_after_digit(text, position) => break,
            _ => false,
        };
        if needs_escape {
            out.push_str(&text[copied..position]);
            out.push('\\');
            copied = position;
        }
        position += 1;
    }
    out.push_str(&text[copied..position]);
    position
}

fn is_figure_after_digit(text: &str, at: usize) -> bool {
    text.as_bytes()[at - 1].is_ascii_digit() && text[at..].starts_with(char::is_numeric)
}

/// Keeps text from starting a heading, list or quotation. Returns how much of it was written.
pub fn escape_line_start(out: &mut String, text: &str) -> usize {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let rest = &text[digits..];
    let is_marker = |signs: [char; 2]| {
        rest.strip_prefix(signs).is_some_and(|after| after.is_empty() || after.starts_with(' '))
    };
    let is_syntax = match digits {
        0 => {
            rest.starts_with(['#', '>', '|', '='])
                || rest.starts_with("--")
                || is_marker(['-', '+'])
        }
        _ => is_marker(['.', ')']),
    };
    if !is_syntax {
        return 0;
    }
    out.push_str(&text[..digits]);
    out.push('\\');
    digits
}
