/**
 * How many of the sorted `boundaries` are at most `key`: the number of the range that holds it.
 * @template {string | number} Key
 * @param {Key[]} boundaries
 * @param {Key} key
 */
export function rangeOf(boundaries, key) {
  let low = 0;
  let high = boundaries.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (boundaries[middle] <= key) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The ranges that hold keys starting with `prefix`, up to `most` of them.
 * @param {string[]} boundaries
 * @param {string} prefix
 * @param {number} most
 */
export function rangesWith(boundaries, prefix, most) {
  const first = rangeOf(boundaries, prefix);
  const count = Math.min(most, rangeOf(boundaries, `${prefix}\uffff`) - first + 1);
  return Array.from({ length: count }, (_, step) => first + step);
}
