// Further ways to find one word. `words/variants.rs` must agree.

import { PREFIXES, WHOLE_NAMES } from "../generated/constants.js";

const MIN_ROOT_LETTERS = 3;
const HUMP = RegExp(`${WHOLE_NAMES.join("|")}|[A-Z]+(?=[A-Z][a-z]{2})|[A-Z]*[a-z]+|[A-Z]+`, "g");

/**
 * `2.1.0` and `2.1` for `v2.1.0`, and `12500` for `12.500`.
 * @param {string} word
 */
export function otherNumbers(word) {
  if (!/\..*\d$/.test(word)) return [];
  if (/^[1-9]\d{0,2}(\.\d{3})+$/.test(word)) return [word.replaceAll(".", "")];
  const bare = /^v[\d.]+$/.test(word) ? [word.slice(1)] : [];
  const minor = (/** @type {string} */ version) => /^([^.]*\.[^.]*)\./.exec(version)?.[1] ?? [];
  return [...bare, ...[word, ...bare].flatMap(minor)];
}

/**
 * The words inside `readTideGauge` and `ReactJS`, but not those of `PowerPoint`.
 * @param {string} written
 */
export function camelParts(written) {
  if (!/^[a-zA-Z]+[A-Z][a-z]*$/.test(written)) return [];
  const humps = [...written.matchAll(HUMP)];
  const isCapitalised = (/** @type {RegExpExecArray} */ [hump]) => /^[A-Z].*[a-z]$/.test(hump);
  const isName =
    humps.length < 3 && (!humps[1] || humps[1].index < 2 || humps.every(isCapitalised));
  return isName ? [] : humps.filter(([hump]) => hump.length > 1);
}

/**
 * The folded `word` without each prefix that it may have.
 * @param {string} word
 */
export function withoutPrefixes(word) {
  return PREFIXES.split(" ")
    .filter((prefix) => word.startsWith(prefix) && word.length >= prefix.length + MIN_ROOT_LETTERS)
    .map((prefix) => word.slice(prefix.length));
}
