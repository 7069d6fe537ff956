//! Stores every page's published fields in order of address, for `list` and for finding a page.

use super::indexable::Indexable;
use super::numbers::encode;
use super::ranges::ranges;
use super::sizes;
use crate::parallel;
use crate::wire::to_json;

/// The boundaries between the files, how many cards each holds, and the files.
pub fn write(indexables: &[Indexable]) -> (Vec<String>, String, Vec<Vec<u8>>) {
    // An item is never looked up by its key, so any that sorts after the pages' will do.
    let key = |(at, it): (usize, &Indexable)| {
        if it.is_item() { format!("~{at:08}") } else { it.key.to_owned() }
    };
    let keys: Vec<String> = indexables.iter().enumerate().map(key).collect();
    let keys: Vec<(&str, usize)> =
        keys.iter().zip(indexables).map(|(key, it)| (key.as_str(), it.card_bytes)).collect();
    let total: usize = keys.iter().map(|(_, size)| size).sum();
    let (boundaries, ranges) = ranges(&keys, sizes::CARDS.file_bytes(total));
    let file = |range: &std::ops::Range<usize>| {
        to_json(&Vec::from_iter(indexables[range.clone()].iter().map(|indexable| &indexable.card)))
            .into_bytes()
    };
    let counts = encode(ranges.iter().map(|range| range.len()));
    (boundaries, counts, parallel::map(&ranges, file))
}
