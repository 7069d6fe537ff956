// Finds a query's terms in a page's text.

import { PART_MARK } from "../generated/constants.js";

/** @import { Hits } from "./score.js" */
/** @import { Match } from "../text/prose.js" */

/**
 * @param {Hits[]} terms
 * @returns {import("../text/prose.js").Matcher}
 */
export function matcherFor(terms) {
  // Where terms share a form, as the words of a phrase share its abbreviation, it matches each.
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
  return (words) => {
    const inTurn = words.filter((word) => word.takesPosition);
    /** @type {Match[]} */
    const matches = [];
    let position = -1;
    for (const { key, start, end, takesPosition } of words) {
      position += +takesPosition;
      const holds = (/** @type {{stem: string}} */ { stem }) =>
        key.startsWith(stem) || key.slice(-stem.length - 5).includes(stem);
      /** @type {{term: Hits, phrase?: string[]}[]} */
      const found = byKey.get(key) ?? inCompounds.filter(holds);
      for (const { term, phrase } of found) {
        if (phrase?.some((next, step) => inTurn[position + step]?.key !== next)) continue;
        matches.push({ term, start, end: phrase ? inTurn[position + phrase.length - 1].end : end });
      }
    }
    return matches.sort((left, right) => left.start - right.start);
  };
}
