// Guesses at a word that no page of the site holds. An agent repeats what it gets as fact, so a tool
// applies only the guesses that are sure, and the answer reports the others.

import { isWord, postingsOf, spellingOf } from "../../index/words.js";
import { fold, sharedLength, swapAt } from "../../text/spelling.js";
import { withoutPrefixes } from "../../text/variants.js";
import { halvesOf, mendedStarts } from "./ahead.js";
import { NOT_INFLECTED, SHORTEST_ROOT, withOtherEnding } from "./endings.js";
import { asInitials } from "./initials.js";
import { completions, pick, SLIP_LETTERS, SURE_LETTERS } from "./pick.js";

/** @import { Form } from "../../index/words.js" */
/** @import { Term } from "../parse.js" */
/** @import { Scope } from "../scope.js" */
/** @import { Guess } from "./pick.js" */

/** These libraries are also written without `js`, and that shorter name is no everyday word. */
const LIBRARY = /^(react|vue|angular|svelte|nuxt|d3)js$/;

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
 * The guess that `key` is another form of a word in its shard.
 * @param {Term} term
 * @param {boolean} isName
 * @param {Form[]} near
 * @param {Scope} scope
 * @returns {Guess[]}
 */
function asOtherForm({ word, written, spelledOut }, isName, near, scope) {
  const key = fold(word);
  const isPlural = (/** @type {Form} */ form) =>
    `${form.key}s` === key || (form.key === `${key}s` && !NOT_INFLECTED.test(form.key));
  const extendsKey = (/** @type {Form} */ form) => form.key.startsWith(key);
  const forms = isName || spelledOut ? near.filter(isPlural) : withOtherEnding(key, near, scope);
  // A capital `S` makes no plural either: `CMS` is no form of `cm`.
  const keepsEnding = NOT_INFLECTED.test(key) || (isName && written.endsWith("S"));
  return pick(forms, scope, !keepsEnding || forms.every(extendsKey)).map((guess) => {
    // `Postgre` is no word of the site, so the answer names `PostgreSQL`, which holds it.
    const [form] = guess.forms;
    const holds = (/** @type {Form} */ other) =>
      extendsKey(other) && `${postingsOf(other).parts}` === `${postingsOf(form).parts}`;
    return { ...guess, word: spellingOf((form.isPart && near.find(holds)) || form) };
  });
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
  const { word, written, isLast } = term;
  const { words, signal, typing } = scope;
  const key = fold(word);
  if (/[+#]/.test(key)) return [];
  const shard = await words.shardOf(key, signal);
  const near = [...shard.values()].flat().filter((form) => form.key[0] === key[0] && isWord(form));
  // A name takes no ending but the plural: RAG is not ragged. German gives every noun a capital.
  const isName = /^[A-Z]{2,5}$/.test(written) || (!!term.isName && !words.compounding.length);
  const isLongEnough = key.length >= SHORTEST_ROOT;
  const guesses =
    isLongEnough && !/\d/.test(key)
      ? [...asSwap(key, near, scope), ...asOtherForm(term, isName, near, scope)]
      : [];
  if (typing && !guesses.length && (isLongEnough || isLast))
    guesses.push(...(await completions(term, scope)));
  if (guesses.some(({ isSure }) => isSure || typing)) return guesses;

  // The files for all other guesses, and their code, are asked for at once.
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
