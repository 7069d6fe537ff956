//! Keeps a page's text from reading as Markdown syntax, with as few backslashes as will do.

use super::tex;

/// Copies from `start` up to any white space but a single space between words, or up to a raised
/// digit or a fraction that follows a digit.
pub fn copy_line(out: &mut String, in_row: bool, text: &str, start: usize) -> usize {
    let bytes = text.as_bytes();
    let is_word = |position: usize| bytes.get(position).is_some_and(u8::is_ascii_alphanumeric);
    let (mut copied, mut position) = (start, start);
    loop {
        position += plain_length(&bytes[position..]);
        let Some(&byte) = bytes.get(position) else { break };
        if matches!(byte, b'$' | b'\\')
            && let Some(formula) = tex::find(text, position)
        {
            out.push_str(&text[copied..position]);
            tex::write(out, in_row, &formula.source, formula.is_display);
            (copied, position) = (formula.end, formula.end);
            continue;
        }
        let needs_escape = match byte {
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

/// How many bytes [`copy_line`] need not look at. A test that branched at each space would
/// take twice as long.
fn plain_length(bytes: &[u8]) -> usize {
    const SIGNS: &[u8] = b"$\\*`[]_<&~|\xc2\xe2";
    // A byte is plain if the next one is at least its entry here.
    const LEAST_NEXT: [u16; 256] = {
        let (mut table, mut at) = ([0; 256], 0);
        while at < b' ' as usize {
            (table[at], table[SIGNS[at % SIGNS.len()] as usize]) = (u16::MAX, u16::MAX);
            at += 1;
        }
        table[b' ' as usize] = b'!' as u16;
        table
    };
    let needs_look = |pair: &[u8]| u16::from(pair[1]) < LEAST_NEXT[usize::from(pair[0])];
    let found = bytes.windows(2).position(needs_look);
    found.unwrap_or(bytes.len().saturating_sub(1))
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
