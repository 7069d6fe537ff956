// Guesses at a word that no page of the site holds. An agent repeats what it gets as fact, so each
// guess is narrow, and the answer reports it.

import { fold } from "../../text/spelling.js";
import { asPartOfCompounds, asTwoWords } from "./compounds.js";
import { SHORTEST_ROOT, withOtherEnding } from "./endings.js";
import { MAX_MEANINGS, pick } from "./pick.js";
import { correctSlip, slipFrom } from "./slips.js";

/** @import { Form } from "../../index/words.js" */
/** @import { Scope } from "../scope.js" */
/** @import { Guess } from "./pick.js" */

/** A word that is not being typed is only completed if it is this long and this much of the whole. */
const NEARLY_WHOLE = { letters: 6, share: 0.8 };
/** These libraries are also written without `js`, and that shorter name is no everyday word. */
const LIBRARY = /^(react|vue|angular|svelte|nuxt|d3)js$/;
const ARABIC_ARTICLE = "\u0627\u0644";

/**
 * The key as pages may write it instead.
 * @param {string} key
 */
function otherName(key) {
  if (!/^[\u0621-\u064a]/.test(key)) return LIBRARY.exec(key)?.[1];
  return key.startsWith(ARABIC_ARTICLE) ? key.slice(2) : ARABIC_ARTICLE + key;
}

/**
 * Tries what the word's own shard can answer first, since all else takes another round trip.
 * @param {import("../parse.js").Term} term
 * @param {Scope} scope
 * @returns {Promise<Guess | undefined>}
 */
export async function guessWord(term, scope) {
  const { word, written, mayBeUnfinished, spelledOut } = term;
  const { words, signal } = scope;
  const key = fold(word);
  // A version number also matches its later parts: Python 3 finds Python 3.11.
  if (/^\d+$/.test(key))
    return pick(await words.startingWith(`${key}.`, signal), scope, MAX_MEANINGS);
  const alias = otherName(key);
  const aliased = alias && pick(await words.forms(alias, signal), scope);
  if (aliased || key.length < SHORTEST_ROOT || /^[\d.]|[+#]/.test(key)) return aliased || undefined;

  const near = [...(await words.shardOf(key, signal)).values()]
    .flat()
    .filter((form) => form.key[0] === key[0]);
  const isCode = /\d/.test(key) || spelledOut;
  const swapped = near.filter(
    (form) => form.key.length === key.length && slipFrom(key, form.key) === "swapped",
  );
  // A name takes no ending but the plural: RAG is not ragged. German gives every noun a capital.
  const hasCompounds = words.compounding.length > 0;
  const isName = /^[A-Z]{2,5}$/.test(written) || (term.isName && !hasCompounds);
  const isPlural = (/** @type {Form} */ form) => form.key === `${key}s` || `${form.key}s` === key;
  const inflected = isName ? near.filter(isPlural) : withOtherEnding(key, near, words.endings);
  const nearby = isCode ? undefined : (pick(swapped, scope) ?? pick(inflected, scope));
  if (nearby) return nearby;

  const isCompletion = (/** @type {Form} */ form) =>
    mayBeUnfinished ||
    /^\d+$/.test(form.key.slice(key.length)) ||
    key.length >= Math.max(NEARLY_WHOLE.letters, form.key.length * NEARLY_WHOLE.share);
  const completed = pick(
    (await words.startingWith(key, signal)).filter(isCompletion),
    scope,
    MAX_MEANINGS,
  );
  if (completed || isCode) return completed;

  const guesses = await Promise.all([
    hasCompounds ? asPartOfCompounds(key, scope) : undefined,
    correctSlip(key, isName, near, scope),
    hasCompounds ? asTwoWords(key, near, scope) : undefined,
  ]);
  return guesses.find(Boolean);
}
