//! Stores every page's published fields in order of address, for `list` and for finding a page.

use super::numbers::encode;
use super::ranges::ranges;
use super::{Entry, Index, sizes};

pub fn write(entries: &[Entry]) -> Index {
    let keys: Vec<(&str, usize)> =
        entries.iter().map(|entry| (entry.key, entry.card.len())).collect();
    let total: usize = keys.iter().map(|(_, size)| size).sum();
    let (boundaries, ranges) = ranges(&keys, sizes::CARDS.file_bytes(total));
    let file = |range: &std::ops::Range<usize>| {
        let cards: Vec<&str> =
            entries[range.clone()].iter().map(|entry| entry.card.as_str()).collect();
        format!("[{}]", cards.join(",")).into_bytes()
    };
    let mut index = Index::default();
    index.describe("cardRanges", boundaries);
    index.describe("cardCounts", encode(ranges.iter().map(|range| range.len())));
    index.add_numbered("cards", ranges.iter().map(file).collect());
    index
}
