// Corrects typos. A short word has too many neighbours that mean something else, so each kind of
// slip needs a least number of letters.

import { isWord } from "../../index/words.js";
import { editDistance, sharedLength } from "../../text/spelling.js";
import { MAX_MEANINGS, pick, SWAP_LETTERS } from "./pick.js";

/** @import { Scope } from "../scope.js" */

/** The kinds of slip, the likeliest first, with the fewest letters for each. */
const SLIPS = {
  swapped: SWAP_LETTERS.any,
  doubled: 5,
  droppedOrAdded: 5,
  changed: 6,
  atEdge: 8,
  two: 9,
};
/**
 * The fewest letters from which a slip almost never makes another word. A wrong or missing letter
 * does at any length: `microscopic`, `infection`. @type {Record<string, number>}
 */
const SURE_SLIPS = { swapped: SWAP_LETTERS.sure, doubled: 8 };
/** People type names with care, so a name needs this many letters: Docker is not docket. */
const NAME_LETTERS = 8;

/**
 * @param {string} typed
 * @param {string} word
 * @returns {keyof typeof SLIPS | undefined}
 */
function kindOfSlip(typed, word) {
  const distance = editDistance(typed, word, typed.length >= SLIPS.two ? 2 : 1);
  const at = sharedLength(typed, word);
  if (distance > 1) {
    const isClose =
      at > 1 && typed.at(-1) === word.at(-1) && Math.abs(typed.length - word.length) < 2;
    return distance === 2 && isClose ? "two" : undefined;
  }
  if (typed.length !== word.length) {
    const longer = typed.length > word.length ? typed : word;
    return longer[at] === longer[at - 1] ? "doubled" : at === 0 ? "atEdge" : "droppedOrAdded";
  }
  if (typed[at + 1] !== word[at + 1]) return "swapped";
  return at < 2 || at === word.length - 1 ? "atEdge" : "changed";
}

/**
 * The kind of slip that makes `key` of `word`, if it is long enough for that.
 * @param {string} key
 * @param {string} word
 * @param {boolean} [isName]
 */
function slipFrom(key, word, isName) {
  const kind = kindOfSlip(key, word);
  const isMechanical = kind === "swapped" || kind === "doubled";
  const letters = Math.min(key.length, word.length + (isMechanical ? 1 : 0));
  return kind && letters >= Math.max(SLIPS[kind], isName && !isMechanical ? NAME_LETTERS : 0)
    ? kind
    : undefined;
}

/**
 * One slip leaves a word's start or its end whole, or swaps letters near its start.
 * @param {import("./further.js").Unknown} unknown
 * @param {Scope} scope
 */
export async function correctSlips({ key, isName, near, endingAlike }, scope) {
  const { words, signal } = scope;
  if (key.length < SLIPS.swapped) return [];
  const close = endingAlike.filter((word) => !word.phrase && slipFrom(key, word.key, isName));
  const keys = close.slice(0, MAX_MEANINGS).map((word) => word.key);
  // The list of words that end alike has no short words, and a swap reaches a short word's end.
  for (let at = 0; at < 3 && key.length < SWAP_LETTERS.sure; at++)
    keys.push(key.slice(0, at) + key[at + 1] + key[at] + key.slice(at + 2));
  const found = await Promise.all([
    words.startingWith(key.slice(0, Math.max(3, key.length >> 1)), signal),
    ...keys.map((other) => words.forms(other, signal)),
  ]);
  const candidates = near.concat(...found).filter(isWord);
  const kinds = candidates.map((form) => slipFrom(key, form.key, isName));
  return Object.keys(SLIPS).flatMap((kind) => {
    const ofKind = candidates.filter((_, index) => kinds[index] === kind);
    return pick(ofKind, scope, key.length >= SURE_SLIPS[kind]);
  });
}
