// Corrects typos. A short word has too many neighbours that mean something else, so each kind of
// slip needs a least number of letters.

import { editDistance, sharedLength } from "../../text/spelling.js";
import { MAX_MEANINGS, pick } from "./pick.js";

/** @import { Form } from "../../index/words.js" */
/** @import { Scope } from "../scope.js" */

/** The kinds of slip, the likeliest first, with the fewest letters for each. */
const SLIPS = { swapped: 4, doubled: 5, droppedOrAdded: 5, changed: 6, atEdge: 8, two: 9 };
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
export function slipFrom(key, word, isName) {
  const kind = kindOfSlip(key, word);
  const isMechanical = kind === "swapped" || kind === "doubled";
  const letters = Math.min(key.length, word.length + (isMechanical ? 1 : 0));
  return kind && letters >= Math.max(SLIPS[kind], isName && !isMechanical ? NAME_LETTERS : 0)
    ? kind
    : undefined;
}

/**
 * One slip leaves a word's start or its end whole, or swaps letters near its start.
 * @param {string} key
 * @param {boolean | undefined} isName
 * @param {Form[]} near The forms of its own shard.
 * @param {Scope} scope
 */
export async function correctSlip(key, isName, near, scope) {
  const { words, signal } = scope;
  if (key.length < SLIPS.swapped) return undefined;
  const swaps = [...key]
    .slice(1, 4)
    .map((letter, at) => key.slice(0, at) + letter + key[at] + key.slice(at + 2));
  const withSameEnd = async () => {
    const ends = await words.endingIn(key.slice(-Math.min(4, (key.length - 1) >> 1)), signal);
    const close = ends.filter((word) => slipFrom(key, word.key, isName)).slice(0, MAX_MEANINGS);
    return (await Promise.all(close.map((word) => words.forms(word.key, signal)))).flat();
  };
  const found = await Promise.all([
    words.startingWith(key.slice(0, Math.max(3, key.length >> 1)), signal),
    withSameEnd(),
    ...swaps.map((swap) => words.forms(swap, signal)),
  ]);
  const candidates = near.concat(...found);
  const kinds = candidates.map((form) => slipFrom(key, form.key, isName));
  for (const kind of Object.keys(SLIPS)) {
    const guess = pick(
      candidates.filter((_, index) => kinds[index] === kind),
      scope,
    );
    if (guess) return guess;
  }
}
