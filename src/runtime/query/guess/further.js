// The guesses that take more than a word's own shard.

import { PHRASE_JOINER } from "../../generated/constants.js";
import { sharedLength } from "../../text/spelling.js";
import { findPhrase, formsOfPhrase } from "../phrase.js";
import { asPartOfCompounds, asTwoWords } from "./compounds.js";
import { SHORTEST_ROOT } from "./endings.js";
import { completions, MAX_MEANINGS, pick } from "./pick.js";
import { correctSlips } from "./slips.js";

/** @import { Form } from "../../index/words.js" */
/** @import { Scope } from "../scope.js" */
/** @import { Guess } from "./pick.js" */

/**
 * A word that no page holds.
 * @typedef {object} Unknown
 * @property {import("../parse.js").Term} term
 * @property {string} key
 * @property {boolean} isName
 * @property {boolean} [isThorough] Whether to wait for the guesses that cannot be sure.
 * @property {Form[]} near The forms of its own shard.
 * @property {Form[]} alike These, and others that start nearly as it does.
 * @property {Awaited<ReturnType<Scope["words"]["endingIn"]>>} endingAlike
 */

/** Two initials fit too many names to be sure of. */
const SURE_INITIALS = 3;
/** Words are of one family if they start with this many letters, and this much of each, alike. */
const FAMILY = { letters: 5, share: 0.6 };

/**
 * The capitalised phrases that have the word as their initials.
 * @param {Unknown} unknown
 * @param {Scope} scope
 * @returns {Promise<Guess[]>}
 */
async function asInitials({ term, key, endingAlike }, scope) {
  const isPlural = /^[A-Z]{2,}s$/.test(term.written);
  const initials = isPlural ? key.slice(0, -1) : key;
  // `cat` is a word, while `CAT` and `nlp` are initials.
  if (!/^([A-Z]+s?|[^aeiouy]+)$/.test(term.written)) return [];
  const entries = isPlural ? await scope.words.endingIn(initials, scope.signal) : endingAlike;
  const named = entries.filter((entry) => entry.phrase && entry.key === initials);
  const found = named.map(async ({ phrase, sign }) => {
    const words = phrase.split(PHRASE_JOINER);
    const onlyParts = await findPhrase(words, scope);
    const forms = (await formsOfPhrase(words, scope)).flat();
    const isHeld = [...onlyParts].some((part) => scope.covered[scope.pages.ofPart[part]]);
    return isHeld ? { forms, onlyParts, word: words.join(" "), isSure: sign === "=" } : [];
  });
  const guesses = (await Promise.all(found)).flat();
  const isClear = guesses.length === 1 && initials.length >= SURE_INITIALS;
  return guesses.map((guess) => ({ ...guess, isSure: guess.isSure && isClear }));
}

/**
 * A name also matches its versions: OAuth finds OAuth2, and Python 3 finds Python 3.11.
 * @param {string} key
 * @param {Scope} scope
 */
async function asVersioned(key, scope) {
  const isNumber = /^[\d.]+$/.test(key);
  if (!isNumber && key.length < SHORTEST_ROOT) return [];
  const start = isNumber ? `${key}.` : key;
  const longer = await scope.words.startingWith(start, scope.signal);
  const versions = longer.filter((form) => /^[\d.]+$/.test(form.key.slice(start.length)));
  return pick(versions, scope, true, MAX_MEANINGS);
}

/**
 * The words that may be of its family: `advised` for `advisor`, `documentation` for `d11n`.
 * @param {Unknown} unknown
 * @param {Scope} scope
 */
function asRelative({ key, near }, scope) {
  const [, first, count, last] = /^([a-z])(\d\d?)([a-z])$/.exec(key) ?? [];
  const isRelative = (/** @type {Form} */ form) =>
    first
      ? form.key.length === +count + 2 && form.key.endsWith(last)
      : sharedLength(key, form.key) >=
        Math.max(FAMILY.letters, Math.max(key.length, form.group.stem.length) * FAMILY.share);
  return pick(near.filter(isRelative), scope, false, 2);
}

/**
 * @param {Unknown} unknown
 * @param {Scope} scope
 */
export async function guessFurther(unknown, scope) {
  const { key, near, term } = unknown;
  const isWord = !/\d/.test(key) && !term.spelledOut;
  const mayCompound = isWord && scope.words.compounding.length > 0;
  /** @type {Guess[][]} */
  const guesses = await Promise.all([
    asInitials(unknown, scope),
    mayCompound ? asPartOfCompounds(key, scope) : [],
    asVersioned(key, scope),
    scope.typing || key.length < SHORTEST_ROOT ? [] : completions(term, scope),
    /\d/.test(key) ? [] : correctSlips(unknown, scope),
    mayCompound ? asTwoWords(key, near, scope) : [],
    asRelative(unknown, scope),
  ]);
  // A mere start or end of a compound is the least likely.
  const isLate = (/** @type {Guess} */ guess) => !guess.isSure && guesses[1].includes(guess);
  return guesses.flat().sort((left, right) => +isLate(left) - +isLate(right));
}
