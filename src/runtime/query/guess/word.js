// Guesses at a word that no page of the site holds. An agent repeats what it gets as fact, so a tool
// applies only the guesses that are sure, and the answer reports the others.

import { isWord } from "../../index/words.js";
import { fold, sharedLength } from "../../text/spelling.js";
import { withoutPrefixes } from "../../text/variants.js";
import { SHORTEST_ROOT, withOtherEnding } from "./endings.js";
import { MAX_MEANINGS, pick, SWAP_LETTERS } from "./pick.js";

/** @import { Form } from "../../index/words.js" */
/** @import { Term } from "../parse.js" */
/** @import { Scope } from "../scope.js" */
/** @import { Guess } from "./pick.js" */

/** A word that is not being typed is only completed if it is this long and this much of the whole. */
const NEARLY_WHOLE = { letters: 6, share: 0.8 };
/** These libraries are also written without `js`, and that shorter name is no everyday word. */
const LIBRARY = /^(react|vue|angular|svelte|nuxt|d3)js$/;

/**
 * The guess that two neighbouring letters of `key` are swapped.
 * @param {string} key
 * @param {Form[]} forms
 * @param {Scope} scope
 */
function asSwap(key, forms, scope) {
  const isSwap = (/** @type {Form} */ form) => {
    const at = sharedLength(key, form.key);
    return form.key === key.slice(0, at) + key[at + 1] + key[at] + key.slice(at + 2);
  };
  const swapped = key.length < SWAP_LETTERS.any ? [] : forms.filter(isSwap);
  return pick(swapped, scope, key.length >= SWAP_LETTERS.sure);
}

/**
 * The words that a term may be the start of.
 * @param {Term} term
 * @param {Scope} scope
 * @returns {Promise<Guess | undefined>}
 */
export async function completions({ word, mayBeUnfinished }, scope) {
  const key = fold(word);
  const isCompletion = (/** @type {Form} */ form) =>
    mayBeUnfinished ||
    !scope.typing ||
    key.length >= Math.max(NEARLY_WHOLE.letters, form.key.length * NEARLY_WHOLE.share);
  const longer = await scope.words.startingWith(key, scope.signal);
  return pick(longer.filter(isWord).filter(isCompletion), scope, false, MAX_MEANINGS)[0];
}

/**
 * The guesses at a term, the likeliest first. What its own shard can answer is tried first, since
 * all else takes another round trip.
 * @param {Term} term
 * @param {Scope} scope
 * @returns {Promise<Guess[]>}
 */
export async function guessWord(term, scope) {
  const { word, written, spelledOut } = term;
  const { words, signal, typing } = scope;
  const key = fold(word);
  const otherNames = [...withoutPrefixes(key), ...(LIBRARY.exec(key)?.slice(1) ?? [])];
  const named = await Promise.all(otherNames.map((name) => words.forms(name, signal)));
  const guesses = named.flatMap((forms) => pick(forms, scope, true));
  const isSettled = () => guesses.some(({ isSure }) => isSure || typing);
  if (isSettled() || /[+#]/.test(key)) return guesses;

  const shard = await words.shardOf(key, signal);
  const near = [...shard.values()].flat().filter((form) => form.key[0] === key[0] && isWord(form));
  const isCode = /\d/.test(key);
  // A name takes no ending but the plural: RAG is not ragged. German gives every noun a capital.
  const isName = /^[A-Z]{2,5}$/.test(written) || (!!term.isName && !words.compounding.length);
  const isLongEnough = key.length >= SHORTEST_ROOT;
  if (!isCode && isLongEnough) {
    const isPlural = (/** @type {Form} */ form) => form.key === `${key}s` || `${form.key}s` === key;
    const inflected = (/** @type {Set<string>} */ endings) =>
      isName || spelledOut ? near.filter(isPlural) : withOtherEnding(key, near, endings);
    guesses.push(
      ...asSwap(key, near, scope),
      ...pick(inflected(words.inflections), scope, true),
      ...pick(inflected(words.endings), scope, false),
    );
  }
  if (isSettled()) return guesses;

  // A name also matches its versions: OAuth finds OAuth2, and Python 3 finds Python 3.11.
  const isNumber = /^[\d.]+$/.test(key);
  const start = isNumber ? `${key}.` : key;
  const longer = isLongEnough || isNumber ? await words.startingWith(start, signal) : [];
  const versions = longer.filter((form) => /^[\d.]+$/.test(form.key.slice(start.length)));
  const mayGoOn = !isNumber && (isLongEnough || (typing && term.isLast));
  const completed = mayGoOn ? await completions(term, scope) : undefined;
  guesses.push(...(completed ? [completed] : []), ...pick(versions, scope, true, MAX_MEANINGS));
  if (isSettled() || /^[\d.]|^.$/u.test(key)) return guesses;

  // The code for the other guesses is fetched together with the list that they need.
  const ending = key.slice(-Math.max(1, Math.min(4, (key.length - 1) >> 1)));
  const [{ guessFurther }, endingAlike] = await Promise.all([
    scope.loadMisses(),
    words.endingIn(ending, signal),
  ]);
  return [...guesses, ...(await guessFurther({ term, key, isName, near, endingAlike }, scope))];
}
