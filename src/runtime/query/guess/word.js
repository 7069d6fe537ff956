// Guesses at a word that no page of the site holds. An agent repeats what it gets as fact, so a tool
// applies only the guesses that are sure, and the answer reports the others.

import { isWord } from "../../index/words.js";
import { fold, sharedLength } from "../../text/spelling.js";
import { withoutPrefixes } from "../../text/variants.js";
import { SHORTEST_ROOT, withOtherEnding } from "./endings.js";
import { completions, pick, SWAP_LETTERS } from "./pick.js";

/** @import { Form } from "../../index/words.js" */
/** @import { Term } from "../parse.js" */
/** @import { Scope } from "../scope.js" */
/** @import { Guess } from "./pick.js" */

/** These libraries are also written without `js`, and that shorter name is no everyday word. */
const LIBRARY = /^(react|vue|angular|svelte|nuxt|d3)js$/;

/** @type {(key: string, at: number) => string} */
const swapAt = (key, at) => key.slice(0, at) + key[at + 1] + key[at] + key.slice(at + 2);

/**
 * The guess that two neighbouring letters of `key` are swapped.
 * @param {string} key
 * @param {Form[]} forms
 * @param {Scope} scope
 */
function asSwap(key, forms, scope) {
  const isSwap = (/** @type {Form} */ form) =>
    form.key === swapAt(key, sharedLength(key, form.key));
  const swapped = key.length < SWAP_LETTERS.any ? [] : forms.filter(isSwap);
  return pick(swapped, scope, key.length >= SWAP_LETTERS.sure);
}

/**
 * The guesses at a term, the likeliest first. What its own shard can answer is tried first, since
 * all else takes another round trip.
 * @param {Term} term
 * @param {Scope} scope
 * @param {boolean} [isThorough] Whether to wait for the guesses that cannot be sure.
 * @returns {Promise<Guess[]>}
 */
export async function guessWord(term, scope, isThorough) {
  const { word, written, spelledOut, isLast } = term;
  const { words, signal, typing } = scope;
  const key = fold(word);
  if (/[+#]/.test(key)) return [];
  const shard = await words.shardOf(key, signal);
  const near = [...shard.values()].flat().filter((form) => form.key[0] === key[0] && isWord(form));
  // A name takes no ending but the plural: RAG is not ragged. German gives every noun a capital.
  const isName = /^[A-Z]{2,5}$/.test(written) || (!!term.isName && !words.compounding.length);
  const isLongEnough = key.length >= SHORTEST_ROOT;
  /** @type {Guess[]} */
  const guesses = [];
  if (isLongEnough && !/\d/.test(key)) {
    const isPlural = (/** @type {Form} */ form) => form.key === `${key}s` || `${form.key}s` === key;
    const forms = isName || spelledOut ? near.filter(isPlural) : withOtherEnding(key, near, scope);
    guesses.push(...asSwap(key, near, scope), ...pick(forms, scope, true));
  }
  if (typing && !guesses.length && (isLongEnough || isLast))
    guesses.push(...(await completions(term, scope)));
  if (guesses.some(({ isSure }) => isSure || typing)) return guesses;

  // The code for the other guesses is fetched together with the files that most of them need.
  const otherNames = [...withoutPrefixes(key), ...(LIBRARY.exec(key)?.slice(1) ?? [])];
  const isSpelled = key.length > 1 && !/^[\d.]/.test(key);
  const earlySwaps = isSpelled && key.length >= SWAP_LETTERS.any ? [0, 1, 2] : [];
  /** @type {(keys: string[]) => Promise<Form[][]>} */
  const formsOf = (keys) => Promise.all(keys.map((other) => words.forms(other, signal)));
  const [{ guessFurther }, named, swapped, startingAlike, endingAlike] = await Promise.all([
    scope.loadMisses(),
    formsOf(otherNames),
    formsOf(earlySwaps.map((at) => swapAt(key, at))),
    words.startingWith(key.slice(0, Math.max(3, key.length >> 1)), signal),
    isSpelled
      ? words.endingIn(key.slice(-Math.max(1, Math.min(4, (key.length - 1) >> 1))), signal)
      : [],
  ]);
  const renamed = named.flatMap((forms) => pick(forms, scope, true));
  if (renamed.length) return renamed;
  const alike = near.concat(startingAlike, ...swapped).filter(isWord);
  const unknown = { term, key, isName, isThorough, near, alike, endingAlike };
  return [...guesses, ...(await guessFurther(unknown, scope))];
}
