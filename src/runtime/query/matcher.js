// Finds a query's terms in a page's text.

import { PART_MARK } from "../generated/constants.js";

/** @import { Hits } from "./score.js" */
/** @import { Match } from "../text/prose.js" */

/**
 * @param {Hits[]} terms
 * @returns {import("../text/prose.js").Matcher}
 */
export function matcherFor(terms) {
  // A form may stand for several terms: `TTFB` matches each word of `time to first byte`.
  /** @type {Map<string, {term: Hits, phrase?: string[]}[]>} */
  const byKey = new Map();
  /** @type {{term: Hits, stem: string}[]} */
  const inCompounds = [];
  for (const term of terms) {
    for (const { word, key, isPart, phrase, group } of term.found.forms.keys()) {
      const first = phrase?.[0] ?? (isPart ? PART_MARK + key : key);
      if (word) byKey.set(first, [...(byKey.get(first) ?? []), { term, phrase }]);
      else inCompounds.push({ term, stem: group.stem });
    }
  }
  const holding = (/** @type {string} */ key) =>
    inCompounds.filter(
      ({ stem }) => key.startsWith(stem) || key.slice(-stem.length - 5).includes(stem),
    );
  return (words) => {
    /** @type {Match[]} */
    const matches = [];
    // Only a phrase needs the words without their variants, so that list is made on demand.
    let [position, inTurn] = [-1, words];
    for (const word of words) {
      position += +word.takesPosition;
      /** @type {{term: Hits, phrase?: string[]}[] | undefined} */
      const found = byKey.get(word.key) ?? (inCompounds.length ? holding(word.key) : undefined);
      if (!found) continue;
      for (const { term, phrase } of found) {
        if (phrase && inTurn === words) inTurn = words.filter((it) => it.takesPosition);
        if (phrase && !follows(phrase, inTurn, position)) continue;
        const { end } = phrase ? inTurn[position + phrase.length - 1] : word;
        matches.push({ term, start: word.start, end });
      }
    }
    return matches.sort((left, right) => left.start - right.start);
  };
}

/** @type {(phrase: string[], words: {key: string}[], start: number) => boolean} */
const follows = (phrase, words, start) =>
  phrase.every((key, step) => words[start + step]?.key === key);
