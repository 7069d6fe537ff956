//! Cuts a page into parts. Postings name the part, so a result needs only that much of its text.

use std::ops::Range;

use super::indexable::Indexable;
use crate::html::BlockKind;

/// A part ends at the first heading after this many bytes.
const MIN_BYTES: usize = 1800;
const MAX_BYTES: usize = 3600;

/// A block, or a slice of one that is too long for a part.
pub struct Piece {
    pub block: usize,
    pub range: Range<usize>,
}

pub type Part = Vec<Piece>;

/// Even an empty page gets one part, since the title and other fields belong to the first part.
pub fn cut(indexable: &Indexable) -> Vec<Part> {
    let source = indexable.text.source();
    let (mut parts, mut part, mut size) = (Vec::new(), Part::new(), 0);
    for (index, block) in indexable.text.blocks().iter().enumerate() {
        let is_heading = matches!(block.kind, BlockKind::Heading { .. });
        let mut rest = block.range();
        while !rest.is_empty() {
            let range = rest.start..rest.start + slice_length(&source[rest.clone()]);
            if size >= MIN_BYTES && (is_heading || size + range.len() > MAX_BYTES) {
                parts.push(std::mem::take(&mut part));
                size = 0;
            }
            (rest.start, size) = (range.end, size + range.len());
            part.push(Piece { block: index, range });
        }
    }
    parts.push(part);
    parts
}

/// How much of `text` fits a part, without cutting a line or, failing that, a word.
fn slice_length(text: &str) -> usize {
    if text.len() <= MAX_BYTES {
        return text.len();
    }
    let (from, to) = (text.ceil_char_boundary(MIN_BYTES), text.floor_char_boundary(MAX_BYTES));
    let room = &text[from..to];
    let cut = room
        .rfind('\n')
        .or_else(|| room.rfind(' '))
        .or_else(|| room.rfind(['。', '，', '、', ',', ';']));
    cut.map_or(to, |cut| from + cut)
}
