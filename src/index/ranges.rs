//! Cuts sorted keys into the ranges that files hold. `runtime/index/ranges.js` looks them up.

use std::cmp::Ordering;

use super::numbers::encode_sorted;

/// UTF-8 sorts as UTF-16 does, except that it puts U+E000 to U+FFFF before the characters beyond.
fn rank(byte: u8) -> u8 {
    if matches!(byte, 0xee | 0xef) { byte + 0x10 } else { byte }
}

/// Orders text as JavaScript does, by UTF-16 unit.
pub fn compare(left: &str, right: &str) -> Ordering {
    match left.bytes().zip(right.bytes()).find(|(left, right)| left != right) {
        Some((left, right)) => rank(left).cmp(&rank(right)),
        None => left.len().cmp(&right.len()),
    }
}

/// The positions of `texts`, sorted as [`compare`] says. Equal texts keep their order.
pub fn order(texts: &[&str]) -> Vec<usize> {
    const START_BYTES: usize = 12;
    // One number holds a text's first bytes and its position, and that settles most of the order.
    let key = |(position, text): (usize, &&str)| {
        let mut bytes = (position as u128).to_be_bytes();
        bytes[..START_BYTES].iter_mut().zip(text.bytes()).for_each(|(to, from)| *to = rank(from));
        u128::from_be_bytes(bytes)
    };
    let mut keys: Vec<u128> = texts.iter().enumerate().map(key).collect();
    keys.sort_unstable();
    let position = |key: &u128| *key as u32 as usize;
    let ties = keys.chunk_by_mut(|left, right| left >> u32::BITS == right >> u32::BITS);
    for tied in ties.filter(|tied| tied[0].to_be_bytes()[START_BYTES - 1] != 0) {
        tied.sort_by(|left, right| compare(texts[position(left)], texts[position(right)]));
    }
    keys.iter().map(position).collect()
}

/// The shortest start of `first` that still sorts after `previous`.
fn boundary<'a>(previous: &str, first: &'a str) -> &'a str {
    let shared =
        previous.bytes().zip(first.bytes()).take_while(|(left, right)| left == right).count();
    &first[..first.ceil_char_boundary(shared + 1)]
}

/// Cuts sorted keys into ranges of about `target` in size, where neighbours have least in common,
/// so that words which start alike share a file. Returns the index at which each range starts.
fn cut_ranges(keys: &[(&str, usize)], target: usize) -> Vec<usize> {
    let mut starts = vec![0];
    let (mut size, mut best): (usize, Option<(usize, usize)>) = (0, None);
    let mut index = 0;
    while let Some(&(key, key_size)) = keys.get(index) {
        if size > 0 && key != keys[index - 1].0 && size + key_size >= target * 2 / 3 {
            let length = boundary(keys[index - 1].0, key).len();
            best = best.filter(|&(shortest, _)| shortest < length).or(Some((length, index)));
        }
        size += key_size;
        index += 1;
        if let Some((_, cut)) = best.filter(|_| size >= target * 4 / 3) {
            starts.push(cut);
            (index, size, best) = (cut, 0, None);
        }
    }
    starts
}

/// The boundaries between ranges, as the head stores them, and the ranges.
pub fn ranges(keys: &[(&str, usize)], target: usize) -> (Vec<String>, Vec<std::ops::Range<usize>>) {
    let starts = cut_ranges(keys, target);
    let between = |&start: &usize| boundary(keys[start - 1].0, keys[start].0);
    let boundaries = encode_sorted(&Vec::from_iter(starts[1..].iter().map(between)));
    let ends = starts[1..].iter().copied().chain([keys.len()]);
    (boundaries, starts.iter().copied().zip(ends).map(|(start, end)| start..end).collect())
}
