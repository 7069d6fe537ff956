// Guesses at a word that no page of the site holds. An agent repeats what it gets as fact, so a tool
// applies only the guesses that are sure, and the answer reports the others.

import { isWord } from "../../index/words.js";
import { fold, sharedLength } from "../../text/spelling.js";
import { withoutPrefixes } from "../../text/variants.js";
import { halvesOf, mendedStarts } from "./ahead.js";
import { SHORTEST_ROOT, withOtherEnding } from "./endings.js";
import { asInitials } from "./initials.js";
import { completions, pick, SLIP_LETTERS, SURE_LETTERS } from "./pick.js";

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
  const swapped = key.length < SLIP_LETTERS.swapped ? [] : forms.filter(isSwap);
  return pick(swapped, scope, key.length >= SURE_LETTERS.swapped);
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

  // All that follows is asked for at once, the code for the further guesses too.
  /** @type {(keys: string[]) => Promise<Form[]>[]} */
  const formsOf = (keys) => keys.map((other) => words.forms(other, signal));
  const [start, end] = halvesOf(key);
  const alike = Promise.all([
    near,
    ...[start, key].map((prefix) => words.startingWith(prefix, signal)),
    ...formsOf(mendedStarts(key)),
  ]).then((forms) => forms.flat().filter(isWord));
  const endingAlike = end ? words.endingIn(end, signal) : [];
  const unknown = { term, key, isName, isThorough, near, alike, endingAlike };
  const [named, initials, further] = await Promise.all([
    Promise.all(formsOf([...withoutPrefixes(key), ...(LIBRARY.exec(key)?.slice(1) ?? [])])),
    asInitials(term, scope),
    scope.loadMisses().then((misses) => misses.guessFurther(unknown, scope)),
    alike,
    endingAlike,
  ]);
  const renamed = named.flatMap((forms) => pick(forms, scope, true));
  return renamed.length ? renamed : [...guesses, ...initials, ...further];
}
