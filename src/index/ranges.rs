//! Cuts sorted keys into the ranges that files hold. `runtime/index/ranges.js` looks them up.

/// Orders text as JavaScript does, by UTF-16 unit.
pub fn compare(left: &str, right: &str) -> std::cmp::Ordering {
    let (left, right) = (left.as_bytes(), right.as_bytes());
    // UTF-8 differs only in putting U+E000 to U+FFFF before the characters beyond them.
    let rank = |byte: u8| if matches!(byte, 0xee | 0xef) { byte + 0x10 } else { byte };
    match left.iter().zip(right).find(|(left, right)| left != right) {
        Some((&left, &right)) => rank(left).cmp(&rank(right)),
        None => left.len().cmp(&right.len()),
    }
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

/// The boundaries between ranges, for the head, and the ranges.
pub fn ranges(keys: &[(&str, usize)], target: usize) -> (Vec<String>, Vec<std::ops::Range<usize>>) {
    let starts = cut_ranges(keys, target);
    let boundaries = starts[1..]
        .iter()
        .map(|&start| boundary(keys[start - 1].0, keys[start].0).into())
        .collect();
    let ends = starts[1..].iter().copied().chain([keys.len()]);
    (boundaries, starts.iter().copied().zip(ends).map(|(start, end)| start..end).collect())
}
