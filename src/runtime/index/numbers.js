// Reads the numbers that `index/numbers.rs` writes.

/** @param {string} text */
export function decodeNumbers(text) {
  const numbers = [];
  let higher = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 92) {
      higher = higher * 34 + code - 92;
    } else {
      numbers.push(higher * 57 + code - 35);
      higher = 0;
    }
  }
  return numbers;
}

/**
 * Where each of a row of counts starts, and last where they end.
 * @param {string} [counts]
 */
export function decodeStarts(counts = "") {
  let total = 0;
  return [0, ...decodeNumbers(counts).map((count) => (total += count))];
}

/**
 * A flag for each page, from the lengths of gaps and runs in turn.
 * @param {string} lengths
 * @param {number} size
 */
export function decodeSet(lengths, size) {
  const set = new Uint8Array(size);
  const starts = decodeStarts(lengths);
  for (let run = 1; run < starts.length - 1; run += 2) set.fill(1, starts[run], starts[run + 1]);
  return set;
}
