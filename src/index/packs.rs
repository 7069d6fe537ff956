//! Stores the parts' Markdown, several parts to a file, each file with its pages' cards.

use super::indexable::Indexable;
use super::numbers::encode;
use super::parts::{Part, Piece};
use super::sizes;
use crate::html::{BlockKind, LOWEST_LEVEL};
use crate::parallel;
use crate::wire::{LOWEST_HEADING_LEVEL, MID_CODE, MID_SECTION, Segment, TextPack};

const _: () = assert!(LOWEST_LEVEL == LOWEST_HEADING_LEVEL);

struct Stored<'a> {
    page: usize,
    part: &'a Part,
    /// For each piece, the id of the nearest heading above it that has one.
    anchors: Vec<&'a str>,
    /// The Markdown of the nearest heading above the part, unless it starts with one.
    heading: &'a str,
}

/// How many parts each file holds, and the files.
pub fn write(indexables: &[Indexable], parts: &[Vec<Part>]) -> (String, Vec<Vec<u8>>) {
    let stored = parallel::flat_map(0..parts.len(), |page| {
        with_anchors(page, &indexables[page], &parts[page])
    });
    let size = |stored: &Stored| {
        indexables[stored.page].card_bytes
            + stored.part.iter().map(|piece| piece.range.len()).sum::<usize>()
    };
    let target = sizes::TEXT.file_bytes(stored.iter().map(size).sum());
    let mut filled = 0;
    let packs: Vec<&[Stored]> = stored
        .split_inclusive(|part| {
            filled += size(part);
            let is_full = filled >= target;
            if is_full {
                filled = 0;
            }
            is_full
        })
        .collect();

    let counts = encode(packs.iter().map(|pack| pack.len()));
    (counts, parallel::map(packs, |pack| write_pack(indexables, pack)))
}

fn with_anchors<'a>(page: usize, indexable: &Indexable<'a>, parts: &'a [Part]) -> Vec<Stored<'a>> {
    // The anchor in force at each level. A heading without an id keeps that of the level above.
    let mut by_level = [""; LOWEST_LEVEL as usize + 1];
    let mut anchor = "";
    let mut anchor_of = |block: usize| {
        if let BlockKind::Heading { level, id } = &indexable.text.blocks()[block].kind {
            let level = usize::from(*level);
            anchor = id
                .as_deref()
                .filter(|_| indexable.title_block != Some(block))
                .unwrap_or(by_level[level - 1]);
            by_level[level..].fill(anchor);
        }
        anchor
    };
    let text = indexable.text;
    let heading_in = |piece: &Piece| {
        let is_heading = matches!(text.blocks()[piece.block].kind, BlockKind::Heading { .. });
        is_heading.then(|| text.source()[piece.range.clone()].trim())
    };
    let mut above = "";
    let store = |part: &'a Part| {
        let heading = if part.first().and_then(heading_in).is_some() { "" } else { above };
        above = part.iter().rev().find_map(heading_in).unwrap_or(above);
        let anchors = part.iter().map(|piece| anchor_of(piece.block)).collect();
        Stored { page, part, anchors, heading }
    };
    parts.iter().map(store).collect()
}

fn write_pack(indexables: &[Indexable], pack: &[Stored]) -> Vec<u8> {
    let on_pages = || {
        pack.chunk_by(|left, right| left.page == right.page).map(|parts| &indexables[parts[0].page])
    };
    let parts: Vec<_> =
        pack.iter().map(|stored| segments(&indexables[stored.page], stored)).collect();
    // Every file is held until the run ends, so its buffer should have little room to spare.
    let size = |Segment(_, anchor, markdown, _): &Segment| anchor.len() + markdown.len() + 12;
    let bytes: usize = parts
        .iter()
        .flatten()
        .map(size)
        .chain(pack.iter().map(|stored| stored.heading.len() + 3))
        .chain(on_pages().map(|indexable| indexable.card_bytes))
        .sum();
    let mut json = Vec::with_capacity(bytes + bytes / 16 + 32);
    let cards = on_pages().map(|indexable| &indexable.card).collect();
    let headings = pack.iter().map(|stored| stored.heading).collect();
    serde_json::to_writer(&mut json, &TextPack { cards, parts, headings })
        .expect("a pack is valid JSON");
    json
}

/// The part split at its headings and between entries, so that no excerpt runs from one into the next.
fn segments<'a>(indexable: &Indexable, stored: &Stored<'a>) -> Vec<Segment<'a>> {
    let mut segments = Vec::new();
    for (piece, anchor) in stored.part.iter().zip(&stored.anchors) {
        let block = &indexable.text.blocks()[piece.block];
        let starts_block = piece.range.start == block.range().start;
        let start = match block.kind {
            BlockKind::Heading { level, .. } if starts_block => level as i8,
            BlockKind::Code if !starts_block => MID_CODE,
            _ => MID_SECTION,
        };
        let text = &indexable.text.source()[piece.range.clone()];
        let follows_prose = || indexable.text.blocks()[piece.block - 1].heading_level().is_none();
        let is_border = || starts_block && block.is_at_border && follows_prose();
        let is_of_items =
            !indexable.is_item() && indexable.unsearched.binary_search(&piece.block).is_ok();
        match segments.last_mut() {
            Some(Segment(_, _, markdown, was_of_items))
                if start <= MID_SECTION && !is_border() && *was_of_items == is_of_items =>
            {
                markdown.push_str(text)
            }
            _ => segments.push(Segment(start, anchor, text.to_owned(), is_of_items)),
        }
    }
    segments
}
