// Corrects typos. A short word has too many neighbours that mean something else, so each kind of
// slip needs a least number of letters.

import { isWord } from "../../index/words.js";
import { editDistance, sharedLength } from "../../text/spelling.js";
import { MAX_MEANINGS, pick, SWAP_LETTERS } from "./pick.js";

/** @import { Scope } from "../scope.js" */

/** The kinds of slip, the likeliest first, with the fewest letters for each. */
const SLIPS = {
  british: 5,
  swapped: SWAP_LETTERS.any,
  doubled: 5,
  consonant: 12,
  droppedOrAdded: 5,
  changed: 6,
  atEdge: 8,
  two: 9,
};
/**
 * The fewest letters from which a slip almost never makes another word. A wrong letter or a missing
 * vowel does at any length: `microscopic`, `depreciation`. @type {Record<string, number>}
 */
const SURE_SLIPS = { british: 5, swapped: SWAP_LETTERS.sure, doubled: 8, consonant: 12 };
/** People type names with care, so a name needs this many letters: Docker is not docket. */
const NAME_LETTERS = 8;

/**
 * `colour`, `organise` and `haemoglobin` as Americans spell them.
 * @param {string} word
 */
function american(word) {
  return word
    .replace(/(?<=[aeiou][^aeiou]+i?)our/, "or")
    .replace(/(?<=.{4}[iy])s(?=[aei])/, "z")
    .replace(/[ao]e(?=.{4})/, "e");
}

/**
 * @param {string} typed
 * @param {string} word
 * @returns {keyof typeof SLIPS | undefined}
 */
function kindOfSlip(typed, word) {
  const distance = editDistance(typed, word, typed.length >= SLIPS.two ? 2 : 1);
  const at = sharedLength(typed, word);
  if (distance === 1 && american(typed) === american(word)) return "british";
  if (distance > 1) {
    const isClose =
      at > 1 && typed.at(-1) === word.at(-1) && Math.abs(typed.length - word.length) < 2;
    return distance === 2 && isClose ? "two" : undefined;
  }
  if (typed.length !== word.length) {
    const longer = typed.length > word.length ? typed : word;
    if (longer[at] === longer[at - 1]) return "doubled";
    const isInside = at > 1 && at < longer.length - 2 && longer.length > SLIPS.consonant;
    if (isInside && /[b-df-hj-np-tv-xz]/.test(longer[at])) return "consonant";
    return at === 0 ? "atEdge" : "droppedOrAdded";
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
  const isMechanical = !!kind && kind in SURE_SLIPS;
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
export async function correctSlips({ key, isName, isThorough, alike, endingAlike }, scope) {
  if (key.length < SLIPS.swapped) return [];
  const close = endingAlike.filter((word) => {
    const kind = !word.phrase && slipFrom(key, word.key, isName);
    return kind && (isThorough || key.length >= SURE_SLIPS[kind]);
  });
  const found = await Promise.all(
    close.slice(0, MAX_MEANINGS).map((word) => scope.words.forms(word.key, scope.signal)),
  );
  const candidates = alike.concat(...found).filter(isWord);
  const kinds = candidates.map((form) => slipFrom(key, form.key, isName));
  return Object.keys(SLIPS).flatMap((kind) => {
    const ofKind = candidates.filter((_, index) => kinds[index] === kind);
    return pick(ofKind, scope, key.length >= SURE_SLIPS[kind]);
  });
}
