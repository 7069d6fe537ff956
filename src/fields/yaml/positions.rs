//! Finds values in the text. serde_yaml keeps no positions, so this asks a second parser.

use std::ops::Range;

use saphyr_parser::{Event, Parser};

use crate::fields::outline::{MAX_DEPTH, Outline, SyntaxError};

/// serde_yaml scans nested brackets in quadratic time before it looks at their depth.
pub(super) fn check_depth(text: &str) -> Result<(), SyntaxError> {
    const HARMLESS_BRACKETS: usize = 1000;
    if memchr::memchr2_iter(b'[', b'{', text.as_bytes()).count() <= HARMLESS_BRACKETS {
        return Ok(());
    }
    let offsets = Offsets::of(text);
    let mut depth = 0_usize;
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| {
            let at = offsets.byte(error.marker().index());
            if error.info().contains("recursion") {
                return SyntaxError::too_deep(at);
            }
            super::explain::problem(text, error.info(), at)
        })?;
        match event {
            Event::SequenceStart(..) | Event::MappingStart(..) => depth += 1,
            Event::SequenceEnd | Event::MappingEnd => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_DEPTH {
            return Err(SyntaxError::too_deep(offsets.byte(span.start.index())));
        }
    }
    Ok(())
}

/// Where the two parsers disagree, the outline ends early.
pub(in crate::fields) fn outline(text: &str) -> Outline {
    let offsets = Offsets::of(text);
    let mut events = Parser::new_from_str(text)
        .map_while(Result::ok)
        .filter(|(event, _)| !matches!(event, Event::StreamStart | Event::DocumentStart(_)))
        .map(|(event, span)| {
            (event, offsets.byte(span.start.index())..offsets.byte(span.end.index()))
        })
        .fuse();
    next_value(&mut events, 0).unwrap_or_default().1
}

/// The next value of the enclosing list or map, with its text if it is a single one.
fn next_value<'a>(
    events: &mut impl Iterator<Item = (Event<'a>, Range<usize>)>,
    depth: usize,
) -> Option<(String, Outline)> {
    let (event, range) = events.next().filter(|_| depth <= MAX_DEPTH)?;
    let mut outline = Outline::at(range);
    match event {
        Event::Scalar(text, ..) => return Some((text.into_owned(), outline)),
        Event::Alias(_) => {}
        Event::SequenceStart(..) => {
            while let Some((_, item)) = next_value(events, depth + 1) {
                outline.add_item(item);
            }
        }
        Event::MappingStart(..) => {
            while let Some((name, key)) = next_value(events, depth + 1) {
                let Some((_, value)) = next_value(events, depth + 1) else { break };
                if outline.children.is_empty() {
                    outline.value = key.value.clone();
                }
                outline.add_entry(&name, key.value, value);
            }
        }
        _ => return None,
    }
    Some((String::new(), outline))
}

/// The parser counts characters, and places count bytes.
struct Offsets(Vec<usize>);

impl Offsets {
    fn of(text: &str) -> Self {
        Self(text.char_indices().map(|(at, _)| at).chain([text.len()]).collect())
    }

    fn byte(&self, character: usize) -> usize {
        self.0[character.min(self.0.len() - 1)]
    }
}
