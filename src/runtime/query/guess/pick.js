// Chooses among the forms that an unknown word may stand for.

import { isWord, postingsOf, spellingOf } from "../../index/words.js";
import { fold } from "../../text/spelling.js";

/** @import { Form } from "../../index/words.js" */
/** @import { Scope } from "../scope.js" */

/**
 * @typedef {object} Guess
 * @property {Form[]} forms The likeliest first.
 * @property {string} word As covered pages spell it.
 * @property {boolean} isSure Whether what was typed is almost never another real word.
 * @property {Set<number>} [onlyParts]
 */

/** How many words an unfinished one, or a compound's part, may stand for. */
export const MAX_MEANINGS = 30;
/** A word that is not being typed is only completed if it is this long and this much of the whole. */
const NEARLY_WHOLE = { letters: 6, share: 0.8 };
/**
 * The kinds of slip, the likeliest first, with the fewest letters for each. A shorter word has too
 * many neighbours that mean something else.
 */
export const SLIP_LETTERS = {
  british: 5,
  swapped: 4,
  doubled: 5,
  consonant: 12,
  droppedOrAdded: 5,
  changed: 6,
  atEdge: 8,
  two: 9,
};
/**
 * The fewest letters from which a slip almost never makes another word: `trail` is not `trial`.
 * The other kinds of slip make real words at any length, as `depreciation` from `deprecation`.
 * @type {Record<string, number>}
 */
export const SURE_LETTERS = { british: 5, swapped: 6, doubled: 8, consonant: 12 };

/**
 * The forms that covered pages hold, the most frequent first. A form that they lack gives way to
 * one of its group that they hold, so that a guess shows nothing of another page.
 * @param {Form[]} forms
 * @param {Scope} scope
 */
export function byFrequency(forms, { coversPart }) {
  const count = (/** @type {Form} */ form) => postingsOf(form).parts.filter(coversPart).length;
  const counted = forms.map((form) => {
    const own = count(form);
    return { own, held: own ? form : form.group.forms.find((other) => other.word && count(other)) };
  });
  return counted.sort((left, right) => right.own - left.own).flatMap(({ held }) => held ?? []);
}

/**
 * The guess that `candidates` make, if covered pages hold any.
 * @param {Form[]} candidates
 * @param {Scope} scope
 * @param {boolean} isSure
 * @param {number} [most]
 * @returns {Guess[]}
 */
export function pick(candidates, scope, isSure, most = 1) {
  const forms = byFrequency(candidates, scope).slice(0, most);
  return forms.length ? [{ forms, word: spellingOf(forms[0]), isSure }] : [];
}

/**
 * The words that a term may be the start of.
 * @param {import("../parse.js").Term} term
 * @param {Scope} scope
 * @returns {Promise<Guess[]>}
 */
export async function completions({ word, mayBeUnfinished, isLast }, scope) {
  const key = fold(word);
  const isCompletion = (/** @type {Form} */ form) =>
    mayBeUnfinished ||
    !scope.typing ||
    key.length >= Math.max(NEARLY_WHOLE.letters, form.key.length * NEARLY_WHOLE.share);
  const isWholeNumber = /^[\d.]+$/.test(key) && !(isLast && scope.isMidWord);
  const longer = isWholeNumber ? [] : await scope.words.startingWith(key, scope.signal);
  return pick(longer.filter(isWord).filter(isCompletion), scope, false, MAX_MEANINGS);
}
