// Lifts the results of a long question whose most similar pages match it too. It reorders results
// and adds none, and nothing is lifted past the best.

import { CONFIDENCE_STEPS, NEIGHBOURS, NEIGHBOURS_FILE } from "../generated/constants.js";
import { decodeNumbers } from "../index/numbers.js";

/** How much each neighbour counts, the nearest first. */
const NEIGHBOUR_SHARES = [0.3, 0.22, 0.18, 0.16, 0.14];
const LIFT = 4;
/** A query with at most this many subjects is a list of keywords, and needs no lift. */
const KEYWORD_SUBJECTS = 3;

/**
 * @param {import("./parse.js").Query} query
 * @param {import("./scope.js").Scope} scope
 * @returns {Promise<number[] | undefined>}
 */
export async function loadNeighbours({ terms, isPhrase }, { pages, signal }) {
  const isLong = terms.filter((term) => term.role === "subject").length > KEYWORD_SUBJECTS;
  if (!isLong || isPhrase || !pages.head.hasNeighbours) return undefined;
  return pages.files.json(NEIGHBOURS_FILE, signal, decodeNumbers);
}

/**
 * @param {{page: number, score: number}[]} results
 * @param {number[]} neighbours
 */
export function liftByNeighbours(results, neighbours) {
  const scores = new Map(results.map(({ page, score }) => [page, score]));
  const best = results.reduce((most, { score }) => Math.max(most, score), Number.MIN_VALUE);
  for (const result of results) {
    const row = result.page * (NEIGHBOURS + 1);
    let support = 0;
    NEIGHBOUR_SHARES.forEach((share, rank) => {
      const step = neighbours[row + 1 + rank];
      // An odd step leads back, an even one forward, and 0 to no page.
      const other = result.page + (step % 2 ? -(step + 1) / 2 : step / 2);
      if (step) support += share * (scores.get(other) ?? 0);
    });
    const lift = 1 - Math.exp((-LIFT * neighbours[row] * support) / (CONFIDENCE_STEPS * best));
    result.score += lift * (best - result.score);
  }
}
