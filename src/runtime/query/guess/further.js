// The guesses that take more than a word's own shard.

import { loadAhead } from "../../index/files.js";
import { isWord } from "../../index/words.js";
import { sharedLength } from "../../text/spelling.js";
import { asPartOfCompounds, asTwoWords } from "./compounds.js";
import { SHORTEST_ROOT } from "./endings.js";
import { INITIALS } from "./initials.js";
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
 * @property {Promise<Form[]>} alike These, and others that start nearly as it does.
 * @property {ReturnType<Scope["words"]["endingIn"]> | never[]} endingAlike
 */

/** Words are of one family if they start with this many letters, and this much of each, alike. */
const FAMILY = { letters: 5, share: 0.6 };
/** Each word that ends in an abbreviation may cost a fetch, so only the shortest are looked up. */
const MAX_LONGER_NAMES = 6;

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
 * The words that may be of its family: `advised` for `advisor`, `documentation` for `d11n`, `CSS`
 * for `CSS3`.
 * @param {Unknown} unknown
 * @param {Scope} scope
 */
function asRelative({ key, near }, scope) {
  const [, first, count, last] = /^([a-z])(\d\d?)([a-z])$/.exec(key) ?? [];
  const unversioned = /^([a-z]{3,})[\d.]+$/.exec(key)?.[1];
  const isRelative = (/** @type {Form} */ form) =>
    first
      ? form.key.length === +count + 2 && form.key.endsWith(last)
      : form.key === unversioned ||
        sharedLength(key, form.key) >=
          Math.max(FAMILY.letters, Math.max(key.length, form.group.stem.length) * FAMILY.share);
  return pick(near.filter(isRelative), scope, false, 2);
}

/**
 * The names that differ from an abbreviation only at their start: `CGPA` for `GPA`, and the reverse.
 * Their list has come already, as it is the one that holds the phrases with these initials.
 * @param {Unknown} unknown
 * @param {Scope} scope
 */
async function asEndOfName({ key, term }, scope) {
  const { words, signal, typing } = scope;
  if (typing || key.length < SHORTEST_ROOT || !INITIALS.test(term.written)) return [];
  const longer = (await words.endingIn(key, signal)).flatMap((word) => (word.rest ? [] : word.key));
  const names = longer.sort((left, right) => left.length - right.length).slice(0, MAX_LONGER_NAMES);
  if (key.length > SHORTEST_ROOT) names.push(key.slice(1));
  const forms = await Promise.all(names.map((name) => words.forms(name, signal)));
  return pick(forms.flat().filter(isWord), scope, false, MAX_MEANINGS);
}

/**
 * @param {Unknown} unknown
 * @param {Scope} scope
 */
export async function guessFurther(unknown, scope) {
  const { key, near, term } = unknown;
  const hasDigit = /\d/.test(key);
  const mayCompound = !hasDigit && !term.spelledOut && scope.words.compounding.length > 0;
  const asEnd = asEndOfName(unknown, scope);
  loadAhead(asEnd);
  /** @type {Guess[][]} */
  const [asPart, ...others] = await Promise.all([
    mayCompound ? asPartOfCompounds(key, scope) : [],
    asVersioned(key, scope),
    scope.typing || key.length < SHORTEST_ROOT ? [] : completions(term, scope),
    hasDigit ? [] : correctSlips(unknown, scope),
    mayCompound ? asTwoWords(key, near, scope) : [],
    asRelative(unknown, scope),
    unknown.isThorough ? asEnd : [],
  ]);
  // A doubtful part of a compound is the least likely.
  return [
    ...asPart.filter(({ isSure }) => isSure),
    ...others.flat(),
    ...asPart.filter(({ isSure }) => !isSure),
  ];
}
