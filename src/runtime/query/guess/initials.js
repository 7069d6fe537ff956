// Takes a word for the initials of a capitalised phrase: NLP for Natural Language Processing.

import { PHRASE_JOINER } from "../../generated/constants.js";
import { findPhrase } from "../phrase.js";

/** @import { Term } from "../parse.js" */
/** @import { Scope } from "../scope.js" */

/** Two initials fit too many names to be sure of. */
const SURE_INITIALS = 3;
/** `cat` is a word, while `CAT` and `nlp` are initials. */
export const INITIALS = /^[A-Zb-df-hj-np-tv-xz]{2,9}$/;

/**
 * The phrases that the index lists under a term, if that is written as initials are.
 * @param {Term} term
 * @param {Scope} scope
 */
export async function phrasesOfInitials({ written }, { words, signal }) {
  if (!INITIALS.test(written)) return [];
  return words.endingIn(`=${written.replace(/(?<=^[A-Z]{2,})s$/, "").toLowerCase()}`, signal);
}

/**
 * @param {Term} term
 * @param {Scope} scope
 * @returns {Promise<import("./pick.js").Guess[]>}
 */
export async function asInitials(term, scope) {
  const found = (await phrasesOfInitials(term, scope)).map(async ({ key, sign, rest }) => {
    const words = rest.split(PHRASE_JOINER);
    const { forms, onlyParts } = await findPhrase(words, scope);
    const isHeld = [...onlyParts].some(scope.coversPart);
    const isSure = sign === "=" && key.length >= SURE_INITIALS;
    return isHeld ? { forms, onlyParts, word: words.join(" "), isSure } : [];
  });
  const guesses = (await Promise.all(found)).flat();
  return guesses.map((guess) => ({ ...guess, isSure: guess.isSure && guesses.length === 1 }));
}
