// Reads the numbers that `index/numbers.rs` writes.

import {
  HIGHER_DIGIT_START,
  HIGHER_DIGITS,
  LAST_DIGIT_START,
  LAST_DIGITS,
  LEAST_WEIGHT_EXPONENT,
  WEIGHT_BITS,
} from "../generated/constants.js";

/** @param {string} text */
export function decodeNumbers(text) {
  const numbers = [];
  let higher = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= HIGHER_DIGIT_START) {
      higher = higher * HIGHER_DIGITS + code - HIGHER_DIGIT_START + 1;
    } else {
      numbers.push(higher * LAST_DIGITS + code - LAST_DIGIT_START);
      higher = 0;
    }
  }
  return numbers;
}

/** @param {number} stored */
export function decodeWeight(stored) {
  const steps = 1 << WEIGHT_BITS;
  return (1 + (stored % steps) / steps) * 2 ** ((stored >> WEIGHT_BITS) + LEAST_WEIGHT_EXPONENT);
}

/**
 * Where each of a row of counts starts, and last where they end.
 * @param {string} counts
 */
export function decodeStarts(counts) {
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

/**
 * Restores the start that each text shares with the one before. Other values stay as they are.
 * @template Value
 * @param {Value[]} values
 */
export function decodeSorted(values) {
  let text = "";
  return values.map((value) => {
    if (typeof value !== "string") return value;
    text = text.slice(0, value.charCodeAt(0) - LAST_DIGIT_START) + value.slice(1);
    return text;
  });
}
