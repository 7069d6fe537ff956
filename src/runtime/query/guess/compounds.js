// The compounds that the index could not take apart, because no page has their parts alone.

import { isIn, isWord, postingsOf } from "../../index/words.js";
import { PART_LETTERS, rootsOf } from "./ahead.js";
import { withOtherEnding } from "./endings.js";
import { byFrequency, MAX_MEANINGS, pick } from "./pick.js";

/** @import { Form } from "../../index/words.js" */
/** @import { Scope } from "../scope.js" */
/** @import { Guess } from "./pick.js" */

/** A part that no page has alone is sure only if it is this long, so that there is no `RAG` in `Auftrag`. */
const LONE_PART_LETTERS = 6;
/** The halves of a compound are surely meant if they are this close: `Verwaltung von Rechnungen`. */
const NEAR_WORDS = 4;

/**
 * The compounds that hold `key`, whatever its ending.
 * @param {string} key
 * @param {Scope} scope
 */
export async function asPartOfCompounds(key, scope) {
  const { words, pages, signal } = scope;
  const roots = rootsOf(key);
  const isCompound = (/** @type {Form} */ form) =>
    words.compounding.some((language) => isIn(form, language, pages));
  const holding = async (/** @type {string} */ root) => {
    const [starting, ending] = await Promise.all([
      words.startingWith(root, signal),
      words.endingIn(root, signal).then((entries) => {
        const compounds = entries.filter(({ sign }) => sign === "+").slice(0, MAX_MEANINGS);
        return Promise.all(compounds.map(({ key, rest }) => words.forms(key + rest, signal)));
      }),
    ]);
    const forms = starting.concat(...ending);
    return forms.filter(
      (form) => form.key.length >= root.length + PART_LETTERS && isWord(form) && isCompound(form),
    );
  };
  const found = (await Promise.all(roots.map(holding))).flat();
  // Letters in the middle of a word are too often there by chance.
  const atEdge = found.filter((form) =>
    roots.some(
      (root) =>
        root.length >= LONE_PART_LETTERS &&
        form.key.length > root.length + PART_LETTERS &&
        (form.key.startsWith(root) || form.key.endsWith(root)),
    ),
  );
  return [...pick(atEdge, scope, true, MAX_MEANINGS), ...pick(found, scope, false, MAX_MEANINGS)];
}

/**
 * A compound of two words that one part of a page holds apart.
 * @param {string} key
 * @param {Form[]} near
 * @param {Scope} scope
 * @returns {Promise<Guess[]>}
 */
export async function asTwoWords(key, near, scope) {
  const partsOf = (/** @type {Form[]} */ forms) =>
    forms.flatMap((form) => form.group.forms.flatMap((other) => postingsOf(other).parts));
  const starts = near.filter((form) => key.startsWith(form.group.stem));
  const cuts = [...key]
    .map((_, cut) => cut)
    .filter((cut) => cut >= PART_LETTERS && key.length - cut >= PART_LETTERS);
  const halves = cuts.map(async (cut) => {
    // A linking sound may stand between the halves, as the `s` of `Rechnungsverwaltung` does.
    const isLinked = (/** @type {string} */ start) =>
      start.length >= PART_LETTERS &&
      key.startsWith(start) &&
      /^(e?[ns]?)$/.test(key.slice(start.length, cut)) &&
      start.length <= cut;
    const first = starts.filter((form) => isLinked(form.key) || isLinked(form.group.stem));
    const rest = key.slice(cut);
    if (!first.length) return [[], []];
    for (const word of [first[0].key, rest]) scope.words.expectPositions(word, scope.signal);
    const nearRest = await scope.words.startingWith(rest.slice(0, PART_LETTERS), scope.signal);
    return [first, withOtherEnding(rest, nearRest.filter(isWord), scope)].map((forms) =>
      byFrequency(forms, scope),
    );
  });
  // The longest first half is the likeliest.
  for (const [first, last] of (await Promise.all(halves)).reverse()) {
    const withFirst = new Set(partsOf(first));
    const withBoth = new Set(partsOf(last).filter((part) => withFirst.has(part)));
    if (![...withBoth].some(scope.coversPart)) continue;
    const close = await partsWhereClose(first, last, scope);
    const word = `${first[0].word} ${last[0].word}`;
    const isSure = close.size > 0;
    return [{ forms: [...first, ...last], word, onlyParts: isSure ? close : withBoth, isSure }];
  }
  return [];
}

/**
 * The covered parts in which a word of `first` stands near one of `last`.
 * @param {Form[]} first
 * @param {Form[]} last
 * @param {Scope} scope
 */
async function partsWhereClose(first, last, { words, coversPart, signal }) {
  const placesOf = async (/** @type {Form[]} */ forms) => {
    const all = new Set(forms.flatMap((form) => form.group.forms).filter((form) => !form.isPart));
    return (await Promise.all([...all].map((form) => words.positions(form, signal)))).flat();
  };
  const [ones, others] = await Promise.all([first, last].map(placesOf));
  const taken = new Set(
    ones.flatMap(({ part, positions }) => positions.map((at) => `${part} ${at}`)),
  );
  const steps = Array.from({ length: 2 * NEAR_WORDS + 1 }, (_, step) => step - NEAR_WORDS);
  const close = others.filter(({ part, positions }) =>
    positions.some((at) => steps.some((step) => taken.has(`${part} ${at + step}`))),
  );
  return new Set(close.map(({ part }) => part).filter(coversPart));
}
