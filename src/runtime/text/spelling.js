// Spellings that a search treats as one. `words/spelling.rs` must agree.

export const NON_ASCII = /[^\0-\x7f]/;

/** @type {Record<string, string>} */
const FOLDED = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  þ: "th",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  ı: "i",
  ς: "σ",
  "\u0629": "\u0647",
  "\u06d5": "\u0647",
  "\u0649": "\u064a",
  "\u06cc": "\u064a",
  "\u06a9": "\u0643",
  "\u0671": "\u0627",
};
/** @type {Record<string, string>} */
const TYPED = { ä: "ae", ö: "oe", ø: "oe", ü: "ue", å: "aa" };

/**
 * A word as it is stored: composed, in lower case, with its accents.
 * @param {string} word
 */
export function normalise(word) {
  return word
    .replace(/\xad|\u200c|\u200d|\u2060/g, "")
    .normalize("NFKC")
    .toLowerCase();
}

/**
 * A normalised word without its accents.
 * @param {string} word
 */
export function fold(word) {
  if (!NON_ASCII.test(word)) return word;
  return word
    .normalize("NFD")
    .replace(/[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u0655]|\u0640|\u0670/g, "")
    .replace(/[ß-\u06ff]/g, (letter) => FOLDED[letter] ?? letter)
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => `${digit.charCodeAt(0) & 15}`)
    .normalize();
}

/**
 * The word as it is typed on a keyboard without umlauts, folded.
 * @param {string} word
 */
export function transliterate(word) {
  return fold(word.replace(/[äöøüå]/g, (letter) => TYPED[letter]));
}

/**
 * How many letters must be added, dropped, changed or swapped to turn one word into the other.
 * Any answer above `most` means only that.
 * @param {string} left
 * @param {string} right
 * @param {number} most
 * @returns {number}
 */
export function editDistance(left, right, most) {
  if (left === right) return 0;
  if (most < 1 || Math.abs(left.length - right.length) > most) return most + 1;
  const at = sharedLength(left, right);
  /** @type {(skipLeft: number, skipRight: number) => number} */
  const without = (skipLeft, skipRight) =>
    editDistance(left.slice(at + skipLeft), right.slice(at + skipRight), most - 1);
  const isSwap = left[at] === right[at + 1] && left[at + 1] === right[at];
  return 1 + Math.min(isSwap ? without(2, 2) : without(1, 1), without(1, 0), without(0, 1));
}

/** `word` with the letter at `at` and the next one swapped. @type {(word: string, at: number) => string} */
export const swapAt = (word, at) =>
  word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2);

/**
 * How many letters two words have in common at their start.
 * @param {string} left
 * @param {string} right
 */
export function sharedLength(left, right) {
  let length = 0;
  while (length < left.length && left[length] === right[length]) length++;
  return length;
}
