// Guesses at a word that no page of the site holds. An agent repeats what it gets as fact, so each
// guess is narrow: a short word has too many neighbours that mean something else.

import { postingsOf } from "../index/words.js";
import { editDistance, fold } from "../text/spelling.js";

/** @import { Form } from "../index/words.js" */
/** @import { Scope } from "./lookup.js" */
/** @typedef {{forms: Form[], word: string, onlyParts?: Set<number>}} Guess */

/** The fewest letters at which each kind of guess is made. */
const LETTERS = {
  root: 3,
  prefix: 3,
  swapped: 4,
  doubled: 5,
  droppedOrAdded: 5,
  changed: 6,
  firstLetter: 7,
  twoSlips: 9,
  compoundPart: 4,
  compoundEnd: 5,
};
/** In a question, a word is only completed if it is this much of the whole. */
const NEARLY_WHOLE = 0.8;
const MAX_COMPLETIONS = 30;

/**
 * The forms that covered pages hold, or whose stem they hold, the most frequent first.
 * @param {Form[]} forms
 * @param {Scope} scope
 */
function byFrequency(forms, { pages, covered }) {
  const count = (/** @type {Form} */ form) =>
    postingsOf(form).parts.filter((part) => covered[pages.ofPart[part]]).length;
  const counted = forms.map((form) => ({
    form,
    own: count(form),
    inStem: form.group.forms.some(count),
  }));
  return counted
    .filter(({ inStem }) => inStem)
    .sort((left, right) => right.own - left.own)
    .map(({ form }) => form);
}

/**
 * @param {Form[]} candidates
 * @param {Scope} scope
 * @param {number} [most]
 * @returns {Guess | undefined}
 */
function pick(candidates, scope, most = 1) {
  const forms = byFrequency(candidates, scope).slice(0, most);
  return forms.length ? { forms, word: forms[0].word } : undefined;
}

/**
 * @param {string} left
 * @param {string} right
 */
function sharedLength(left, right) {
  let length = 0;
  while (length < left.length && left[length] === right[length]) length++;
  return length;
}

/**
 * The stored forms with the longest root that, with a known ending, make `key`.
 * @param {string} key
 * @param {Form[]} near
 * @param {Set<string>} endings
 */
function withOtherEnding(key, near, endings) {
  const rootLength = (/** @type {Form} */ form) => {
    const { stem } = form.group;
    // Stemmers leave a last vowel that endings replace: make, making; study, studies.
    const root =
      sharedLength(stem, form.key) - (/[eiy]$/.test(stem) && form.key.startsWith(stem) ? 1 : 0);
    const shared = Math.max(sharedLength(key, form.key), sharedLength(key, stem));
    // What agrees well into the ending has the same stem: available, availability.
    if (shared >= Math.max(stem.length + 2, LETTERS.changed, key.length - 3) && shared < key.length)
      return shared;
    for (let cut = shared; cut >= Math.max(root, LETTERS.root, key.length / 2); cut--) {
      if (cut === key.length ? cut >= stem.length : endings.has(key.slice(cut))) return cut;
    }
    return 0;
  };
  const lengths = near.map(rootLength);
  const longest = Math.max(1, ...lengths);
  return near.filter((_, index) => lengths[index] === longest);
}

/**
 * How unlikely `typed` is as a slip for `word`; infinite if it is none.
 * @param {string} typed
 * @param {string} word
 */
function slipCost(typed, word) {
  const { length } = typed;
  const distance = editDistance(typed, word, length >= LETTERS.twoSlips ? 2 : 1);
  const at = sharedLength(typed, word);
  if (distance > 1)
    return distance === 2 && length >= LETTERS.twoSlips && at > 1 && typed.at(-1) === word.at(-1)
      ? 4
      : Infinity;
  const longer = length > word.length ? typed : word;
  const [least, cost] =
    length === word.length
      ? typed[at + 1] === word[at + 1]
        ? [LETTERS.changed, 3]
        : [LETTERS.swapped, 0]
      : longer[at] === longer[at - 1]
        ? [LETTERS.doubled, 1]
        : [LETTERS.droppedOrAdded, 2];
  return Math.min(length, word.length + (cost < 2 ? 1 : 0)) >=
    (at === 0 && cost > 0 ? LETTERS.firstLetter : least)
    ? cost
    : Infinity;
}

/**
 * @param {string} key
 * @param {Form[]} candidates
 * @param {Scope} scope
 */
function likeliestSlip(key, candidates, scope) {
  const costs = candidates.map((form) => slipCost(key, form.key));
  for (const cost of [0, 1, 2, 3, 4]) {
    const guess = pick(
      candidates.filter((_, index) => costs[index] === cost),
      scope,
    );
    if (guess) return guess;
  }
}

/**
 * A compound of two words that one part of a page holds apart.
 * @param {string} key
 * @param {Form[]} near
 * @param {Scope} scope
 * @returns {Promise<Guess | undefined>}
 */
async function asTwoWords(key, near, scope) {
  const partsOf = (/** @type {Form[]} */ forms) =>
    forms.flatMap((form) => form.group.forms.flatMap((other) => postingsOf(other).parts));
  const starts = near.filter(
    (form) => form.group.stem.length >= LETTERS.compoundPart && key.startsWith(form.group.stem),
  );
  const shortest = Math.min(...starts.map((form) => form.group.stem.length));
  const cuts = [...key]
    .map((_, cut) => cut)
    .filter((cut) => cut >= shortest && key.length - cut >= LETTERS.compoundPart);
  const halves = cuts.map(async (cut) => {
    const isLinked = (/** @type {string} */ start) =>
      key.startsWith(start) &&
      /^(e?[ns]?)$/.test(key.slice(start.length, cut)) &&
      start.length <= cut;
    const first = starts.filter((form) => isLinked(form.key) || isLinked(form.group.stem));
    const rest = key.slice(cut);
    const nearRest = first.length
      ? await scope.words.startingWith(rest.slice(0, LETTERS.compoundPart), scope.signal)
      : [];
    return [first, withOtherEnding(rest, nearRest, scope.words.endings)].map((forms) =>
      byFrequency(forms, scope),
    );
  });
  for (const [first, last] of (await Promise.all(halves)).reverse()) {
    const withFirst = new Set(partsOf(first));
    const onlyParts = new Set(partsOf(last).filter((part) => withFirst.has(part)));
    if (onlyParts.size)
      return { forms: [...first, ...last], word: `${first[0].word} ${last[0].word}`, onlyParts };
  }
}

/**
 * Tries what the word's own shard can answer first, since all else takes another round trip.
 * @param {import("./parse.js").Term} term
 * @param {Scope} scope
 * @returns {Promise<Guess | undefined>}
 */
export async function guessWord(term, scope) {
  const { words, signal } = scope;
  const key = fold(term.word);
  if (key.length < LETTERS.root || /^[\d.]|[+#]/.test(key)) return undefined;
  const near = [...(await words.shardOf(key, signal)).values()]
    .flat()
    .filter((form) => form.key[0] === key[0]);
  const isName = /\d/.test(key);
  const swapped = pick(
    near.filter(
      (form) => form.key.length === key.length && !isName && slipCost(key, form.key) === 0,
    ),
    scope,
  );
  const inflected = isName ? undefined : pick(withOtherEnding(key, near, words.endings), scope);
  if (inflected ?? swapped) return swapped ?? inflected;

  const isCompletion = (/** @type {Form} */ form) =>
    term.mayBeUnfinished || key.length >= form.key.length * NEARLY_WHOLE;
  const completed = pick(
    (await words.startingWith(key, signal)).filter(isCompletion),
    scope,
    MAX_COMPLETIONS,
  );
  if (completed || isName || key.length < LETTERS.swapped) return completed;

  const swaps = [...key]
    .slice(1, 4)
    .map((letter, at) => key.slice(0, at) + letter + key[at] + key.slice(at + 2));
  const [sameStart, sameEnd, split, ...withSwaps] = await Promise.all([
    words.startingWith(key.slice(0, Math.max(3, key.length >> 1)), signal),
    words.endingIn(key.slice(-Math.min(4, (key.length - 1) >> 1)), signal),
    words.hasCompounds ? asTwoWords(key, near, scope) : undefined,
    ...swaps.map((swap) => words.forms(swap, signal)),
  ]);
  /** @type {(found: typeof sameEnd) => Promise<Form[]>} */
  const load = async (found) =>
    (
      await Promise.all(
        found.slice(0, MAX_COMPLETIONS).map((word) => words.forms(word.key, signal)),
      )
    ).flat();
  const compounds = sameEnd.filter(
    (word) =>
      word.mayBeCompound &&
      key.length >= LETTERS.compoundEnd &&
      word.key.endsWith(key) &&
      word.key.length >= key.length + LETTERS.root,
  );
  const [asEnd, slips] = await Promise.all([
    load(compounds),
    load(sameEnd.filter((word) => slipCost(key, word.key) < Infinity)),
  ]);
  return (
    pick(asEnd, scope, MAX_COMPLETIONS) ??
    likeliestSlip(key, [...near, ...sameStart, ...withSwaps.flat(), ...slips], scope) ??
    split
  );
}
