// Keeps a guess within one round trip, which is spent on the shards of the words that may be meant.
// So those words must be known as soon as a word's own shard has come. Either they follow from its
// letters, or the list that names them is loaded together with that shard, in case it is needed.

import { loadAhead } from "../../index/files.js";
import { fold } from "../../text/spelling.js";
import { phrasesOfInitials } from "./initials.js";
import { SLIP_LETTERS, SURE_LETTERS } from "./pick.js";

/** The fewest letters in a part of a compound. */
export const PART_LETTERS = 4;

/**
 * A single slip leaves one of these two whole. A number or a short word has no second half.
 * @param {string} key
 */
export function halvesOf(key) {
  const middle = Math.max(3, key.length >> 1);
  const hasEnd = key.length >= SLIP_LETTERS.droppedOrAdded && !/\d/.test(key);
  return [key.slice(0, middle), hasEnd ? key.slice(middle) : ""];
}

/**
 * How a compound may hold a word: with its ending or without.
 * @param {string} key
 */
export function rootsOf(key) {
  const roots = new Set([key, key.replace(/(e[nrs]?|[ns])$/, "")]);
  return [...roots].filter((root) => root.length >= PART_LETTERS);
}

/**
 * What `key` may be without a slip in its first half, for the slips that a tool mends.
 * @param {string} key
 */
export function mendedStarts(key) {
  const { length } = key;
  if (length < SLIP_LETTERS.swapped || /^[\d.]/.test(key)) return [];
  return [...halvesOf(key)[0]].flatMap((letter, at) => {
    const [before, after] = [key.slice(0, at), key.slice(at + 1)];
    const isInner = at > 1 && length >= SURE_LETTERS.consonant;
    const mayBeAdded = isInner || after[0] === letter || /^[ao]e/.test(letter + after);
    const mayBeDropped = [
      ...(at && length >= SURE_LETTERS.doubled ? letter : ""),
      ...(letter === "e" && length >= SURE_LETTERS.doubled ? "ao" : ""),
      ...(isInner ? "bcdfghjklmnpqrstvwxz" : ""),
    ];
    return [
      before + after[0] + letter + after.slice(1),
      ...(mayBeAdded ? [before + after] : []),
      ...mayBeDropped.map((other) => before + other + letter + after),
    ];
  });
}

/**
 * Starts to load what a guess at `term` would need first.
 * @param {import("../parse.js").Term} term
 * @param {import("../scope.js").Scope} scope
 */
export function expectGuess(term, scope) {
  const { words, pages, signal, typing } = scope;
  const key = fold(term.word);
  loadAhead(phrasesOfInitials(term, scope));
  // Otherwise a tool applies no guess that the letters do not tell, and looks up the ones that it
  // only reports while the results' text is on its way.
  const hasCompounds = words.compounding.length > 0;
  if (!(typing || hasCompounds || pages.isSmall) || key.length < PART_LETTERS) return;
  loadAhead(scope.loadMisses());
  for (const ending of [halvesOf(key)[1], ...(hasCompounds ? rootsOf(key) : [])]) {
    if (ending) loadAhead(words.loadBackwards(ending, signal));
  }
}
