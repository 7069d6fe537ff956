// Finds the stored forms that stand for a term: itself, its stem's other forms, or a guess.

import { guessWord } from "./guess/word.js";
import { findPhrase } from "./phrase.js";

/** @import { Form } from "../index/words.js" */
/** @import { Term } from "./parse.js" */
/** @import { Scope } from "./scope.js" */

/**
 * @typedef {object} Found
 * @property {Term} term
 * @property {Map<Form, number>} forms Each with how well it stands for the term, up to 1.
 * @property {Set<number>} [onlyParts] The forms count only in these parts.
 * @property {string} [corrected] The word used, where it is a guess.
 */

const OTHER_ACCENTS = 0.9;
const OTHER_FORM = 0.7;
const IN_COMPOUND = 0.5;
const GUESSED = 0.7;

/**
 * The forms that share a stem with `matches`.
 * @param {Form[]} matches
 * @param {string} word
 * @param {number} [scale]
 */
function withStems(matches, word, scale = 1) {
  /** @type {(form: Form) => number} */
  const closeness = (form) =>
    form.word === word
      ? 1
      : matches.includes(form)
        ? OTHER_ACCENTS
        : form.word
          ? OTHER_FORM
          : IN_COMPOUND;
  // Several shards may hold one group.
  const groups = new Map(matches.map(({ group }) => [group.stem, group]));
  return new Map(
    [...groups.values()].flatMap((group) =>
      group.forms.map((form) => [form, closeness(form) * scale]),
    ),
  );
}

/**
 * @param {Term} term
 * @param {Scope} scope
 * @param {boolean} mayGuess
 * @returns {Promise<Found>}
 */
export async function lookUp(term, scope, mayGuess) {
  const [own, joined] = await Promise.all([
    scope.words.spelledLike(term.word, scope.signal),
    joinedForms(term, scope),
  ]);
  if (own.length || joined.length) {
    return { term, forms: new Map([...withStems(joined, ""), ...withStems(own, term.word)]) };
  }
  if (term.spelledOut) {
    const isName = term.spelledOut.length === 1;
    const parts = await findPhrase(term.spelledOut, scope);
    const forms = (
      await Promise.all(term.spelledOut.map((word) => scope.words.spelledLike(word, scope.signal)))
    ).flat();
    // Without its dot a short name is often another word (.NET, net); a long one is not (.gitignore).
    if (parts.size && !(isName && term.word.length < 6))
      return { term, forms: new Map(forms.map((form) => [form, OTHER_FORM])), onlyParts: parts };
  }
  const guess = mayGuess && term.role === "subject" ? await guessWord(term, scope) : undefined;
  if (!guess) return { term, forms: new Map() };
  return {
    term,
    forms: withStems(guess.forms, guess.word, GUESSED),
    corrected: guess.word,
    onlyParts: guess.onlyParts,
  };
}

/**
 * @param {Term} term
 * @param {Scope} scope
 */
async function joinedForms(term, scope) {
  return (
    await Promise.all(
      [...new Set(term.joined)].map((word) => scope.words.spelledLike(word, scope.signal)),
    )
  ).flat();
}
