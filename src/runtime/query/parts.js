// Chooses the parts of a page from which its excerpt is taken.

import { saturate } from "./score.js";

/** Each further part is a fetch. */
const MAX_PARTS = 3;
/** A part is worth its fetch if it scores this much of the best, or adds this much that is new. */
const RIVAL_SHARE = 0.7;
const NEW_SHARE = 0.2;
/** Fewer terms than this are keywords, for which any part that has them will do. */
const QUESTION_TERMS = 3;

/**
 * The part that ranked a page, and the others that are likely to hold the answer.
 * @param {{page: number, part: number}} result
 * @param {import("./score.js").Hits[]} terms
 * @param {import("../index/pages.js").Pages} pages
 */
export function likelyParts({ page, part: ranked }, terms, pages) {
  const [first, end] = pages.partStarts.slice(page, page + 2);
  const pageLength = pages.lengthFactors[page];
  /** @type {(part: number, among: typeof terms) => number} */
  const scoreOf = (part, among) =>
    among.reduce(
      (sum, term) => sum + term.partWeight * saturate((term.parts.get(part) ?? 0) * pageLength),
      0,
    );
  const scored = Array.from({ length: end - first }, (_, step) => ({
    part: first + step,
    score: scoreOf(first + step, terms),
  })).sort((left, right) => right.score - left.score);
  const best = scored[0].score;
  const chosen = [ranked];
  for (const { part, score } of scored) {
    if (chosen.length === MAX_PARTS || !score) break;
    const lacking = terms.filter((term) => !chosen.some((other) => term.parts.has(other)));
    const isRival = terms.length >= QUESTION_TERMS && score >= best * RIVAL_SHARE;
    if (part !== ranked && (isRival || scoreOf(part, lacking) >= best * NEW_SHARE))
      chosen.push(part);
  }
  return chosen;
}
