//! Stores the parts' Markdown, several parts to a file, each file with its pages' cards.

use rayon::prelude::*;

use super::numbers::encode;
use super::parts::Part;
use super::{Entry, Index, sizes};
use crate::html::{BlockKind, LOWEST_LEVEL};

/// How a segment starts, where that is not with a heading, whose level it then is.
const MID_SECTION: i8 = 0;
const MID_CODE: i8 = -1;

struct Stored<'a> {
    page: usize,
    part: &'a Part,
    /// For each piece, the id of the nearest heading above it that has one.
    anchors: Vec<&'a str>,
}

pub fn write(entries: &[Entry], parts: &[Vec<Part>]) -> Index {
    let stored: Vec<Stored> = entries
        .iter()
        .zip(parts)
        .enumerate()
        .flat_map(|(page, (entry, parts))| with_anchors(page, entry, parts))
        .collect();
    let size = |stored: &Stored| {
        entries[stored.page].card.len()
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

    let mut index = Index::default();
    index.describe("parts", encode(parts.iter().map(Vec::len)));
    index.describe("packs", encode(packs.iter().map(|pack| pack.len())));
    index.add_numbered("text", packs.par_iter().map(|pack| write_pack(entries, pack)).collect());
    index
}

fn with_anchors<'a>(page: usize, entry: &Entry<'a>, parts: &'a [Part]) -> Vec<Stored<'a>> {
    let mut by_level = [""; LOWEST_LEVEL as usize + 1];
    let mut anchor = "";
    let mut anchor_of = |block: usize| {
        if let BlockKind::Heading { level, id } = &entry.text.blocks()[block].kind {
            let level = usize::from(*level);
            anchor = id
                .as_deref()
                .filter(|_| entry.title_block != Some(block))
                .unwrap_or(by_level[level - 1]);
            by_level[level..].fill(anchor);
        }
        anchor
    };
    parts
        .iter()
        .map(|part| Stored {
            page,
            part,
            anchors: part.iter().map(|piece| anchor_of(piece.block)).collect(),
        })
        .collect()
}

fn write_pack(entries: &[Entry], pack: &[Stored]) -> Vec<u8> {
    let cards: Vec<&str> = pack
        .chunk_by(|left, right| left.page == right.page)
        .map(|parts| entries[parts[0].page].card.as_str())
        .collect();
    let parts: Vec<_> = pack.iter().map(|stored| segments(&entries[stored.page], stored)).collect();
    let mut json = Vec::new();
    json.extend(format!("{{\"cards\":[{}],\"parts\":", cards.join(",")).as_bytes());
    let text_bytes: usize = parts
        .iter()
        .flatten()
        .map(|(_, anchor, markdown)| anchor.len() + markdown.len() + 12)
        .sum();
    json.reserve_exact(text_bytes + text_bytes / 16);
    serde_json::to_writer(&mut json, &parts).expect("strings and numbers are valid JSON");
    json.push(b'}');
    json
}

/// The part split at its headings: how each segment starts, its anchor and its Markdown.
fn segments<'a>(entry: &Entry, stored: &Stored<'a>) -> Vec<(i8, &'a str, String)> {
    let mut segments: Vec<(i8, &str, String)> = Vec::new();
    for (piece, anchor) in stored.part.iter().zip(&stored.anchors) {
        let block = &entry.text.blocks()[piece.block];
        let starts_block = piece.range.start == block.range().start;
        let start = match block.kind {
            BlockKind::Heading { level, .. } if starts_block => level as i8,
            BlockKind::Code if !starts_block => MID_CODE,
            _ => MID_SECTION,
        };
        let text = &entry.text.source()[piece.range.clone()];
        match segments.last_mut() {
            Some((_, _, markdown)) if start <= MID_SECTION => markdown.push_str(text),
            _ => segments.push((start, anchor, text.to_owned())),
        }
    }
    segments
}
