// Corrects typos.

import { loadAhead } from "../../index/files.js";
import { isWord } from "../../index/words.js";
import { editDistance, sharedLength } from "../../text/spelling.js";
import { MAX_MEANINGS, pick, SLIP_LETTERS, SURE_LETTERS } from "./pick.js";

/** @import { Scope } from "../scope.js" */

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
 * @returns {keyof typeof SLIP_LETTERS | undefined}
 */
function kindOfSlip(typed, word) {
  const distance = editDistance(typed, word, typed.length >= SLIP_LETTERS.two ? 2 : 1);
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
    const isInside = at > 1 && at < longer.length - 2 && longer.length > SLIP_LETTERS.consonant;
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
  const isMechanical = !!kind && kind in SURE_LETTERS;
  const letters = Math.min(key.length, word.length + (isMechanical ? 1 : 0));
  return kind && letters >= Math.max(SLIP_LETTERS[kind], isName && !isMechanical ? NAME_LETTERS : 0)
    ? kind
    : undefined;
}

/**
 * One guess for each kind of slip, among the words that start or end as the unknown one does.
 * @param {import("./further.js").Unknown} unknown
 * @param {Scope} scope
 */
export async function correctSlips({ key, isName, isThorough, alike, endingAlike }, scope) {
  if (key.length < SLIP_LETTERS.swapped) return [];
  const close = (await endingAlike).flatMap((word) => {
    const kind = !word.rest && slipFrom(key, word.key, isName);
    return kind ? { other: word.key, isSure: key.length >= SURE_LETTERS[kind] } : [];
  });
  const found = await Promise.all(
    close.slice(0, MAX_MEANINGS).map(({ other, isSure }) => {
      const loading = scope.words.forms(other, scope.signal);
      loadAhead(loading);
      return isSure || isThorough ? loading : [];
    }),
  );
  const candidates = (await alike).concat(...found).filter(isWord);
  const kinds = candidates.map((form) => slipFrom(key, form.key, isName));
  return Object.keys(SLIP_LETTERS).flatMap((kind) => {
    const ofKind = candidates.filter((_, index) => kinds[index] === kind);
    return pick(ofKind, scope, key.length >= SURE_LETTERS[kind]);
  });
}
