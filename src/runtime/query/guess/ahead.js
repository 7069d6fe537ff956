// Keeps a guess within one round trip. That trip fetches the shards of the words that may be meant,
// so those words must be known by the time that the typed word's own shard has come. Some can be
// spelled from its letters. The others are in a list, which is loaded early in case it is needed.

import { loadAhead } from "../../index/files.js";
import { fold, swapAt } from "../../text/spelling.js";
import { phrasesOfInitials } from "./initials.js";
import { SLIP_LETTERS, SURE_LETTERS } from "./pick.js";

/** The fewest letters in a part of a compound. */
export const PART_LETTERS = 4;

/**
 * A word's two halves. A single slip spoils only one, so the other still finds the word that was
 * meant. A number or a short word has no second half.
 * @param {string} key
 */
export function halvesOf(key) {
  const middle = Math.max(3, key.length >> 1);
  const hasEnd = key.length >= SLIP_LETTERS.droppedOrAdded && !/\d/.test(key);
  return [key.slice(0, middle), hasEnd ? key.slice(middle) : ""];
}

/**
 * The spellings of a word that a compound may hold: with its ending, and without.
 * @param {string} key
 */
export function rootsOf(key) {
  const roots = new Set([key, key.replace(/(e[nrs]?|[ns])$/, "")]);
  return [...roots].filter((root) => root.length >= PART_LETTERS);
}

/**
 * The words that `key` would be if a slip in its first half were undone. Only the slips that a tool
 * corrects are tried, since each word may cost a fetch.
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
      swapAt(key, at),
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
  // A tool on a large site without compounds needs no list early. Its sure guesses are spelled from
  // the letters, and it looks up the doubtful ones while the results' text is on its way.
  const hasCompounds = words.compounding.length > 0;
  if (!(typing || hasCompounds || pages.isSmall) || key.length < PART_LETTERS) return;
  loadAhead(scope.loadMisses());
  for (const ending of [halvesOf(key)[1], ...(hasCompounds ? rootsOf(key) : [])]) {
    if (ending) loadAhead(words.loadBackwards(ending, signal));
  }
}
