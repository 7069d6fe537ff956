// Scores pages: BM25F, with bonuses for the title, for words that stand together in one part, and
// for matching more of the query. One set of constants serves every site.

import { TITLE_STEPS } from "../generated/constants.js";
import { postingsOf } from "../index/words.js";
import { rarity } from "../text/rarity.js";

/** @import { Found } from "./lookup.js" */
/** @import { Scope } from "./scope.js" */

/**
 * One term in one page.
 * @typedef {object} Hit
 * @property {number} weight Its term frequency.
 * @property {number} closeness How well its best form there stands for the term.
 * @property {number} title The same for the title, or 0.
 * @property {number} titleShare How much of the title it is.
 *
 * One term in the covered pages.
 * @typedef {object} Hits
 * @property {Found} found
 * @property {Map<number, Hit>} pages
 * @property {Map<number, number>} parts Its term frequency in each part.
 * @property {number} weight What the term is worth: its rarity, times its count in the query.
 * @property {number} partWeight The same, by its rarity among parts. It chooses a page's parts.
 */

/** BM25's `k1`: how soon repeating a word stops helping. */
const SATURATION = 1.3;
/** The share of a score that comes from the page's best part. */
const PART_SHARE = 0.5;
const TITLE_BONUS = 0.3;
/** Added to the title's bonus, divided by the query's length. */
const KEYWORD_TITLE_BONUS = 0.5;
/** Added in step with how much of the title and of the query match each other. */
const WHOLE_TITLE_BONUS = 4;
/** The exponent on the share of the query that a page matches, divided by the query's length. */
const COVERAGE = 2;
/** The exponent on how closely a page's forms match, divided by the query's length. */
const EXACTNESS = 1;
const FUNCTION_WORD = 0.3;
const SINGLE_CHARACTER = 0.5;

/** @param {number} frequency */
export function saturate(frequency) {
  return (frequency * (SATURATION + 1)) / (frequency + SATURATION);
}

/**
 * @param {Found} found
 * @param {Scope} scope
 * @param {number} pageCount How many pages are covered.
 * @returns {Hits}
 */
export function gatherHits(found, { pages: { ofPart }, covered }, pageCount) {
  const pages = new Map();
  const parts = new Map();
  const { onlyParts } = found;
  for (const [form, closeness] of found.forms) {
    const postings = postingsOf(form);
    const { parts: holders, weights } = postings;
    // Plain loops and arrays, here and below, take half the time in QuickJS.
    for (let index = 0; index < holders.length; index++) {
      const part = holders[index];
      const page = ofPart[part];
      if (!covered[page] || onlyParts?.has(part) === false) continue;
      const weight = weights[index] * closeness;
      const hit = pages.get(page);
      if (hit) {
        hit.weight += weight;
        if (closeness > hit.closeness) hit.closeness = closeness;
      } else pages.set(page, { weight, closeness, title: 0, titleShare: 0 });
      parts.set(part, (parts.get(part) ?? 0) + weight);
    }
    for (const [page, titleLength] of postings.titles) {
      const hit = pages.get(page);
      if (!hit) continue;
      const share = ((form.phrase?.length ?? 1) * TITLE_STEPS) / Math.max(TITLE_STEPS, titleLength);
      hit.title = Math.max(hit.title, closeness);
      hit.titleShare = Math.max(hit.titleShare, share);
    }
  }
  const { role, word, count } = found.term;
  const importance =
    role === "function"
      ? FUNCTION_WORD
      : role === "piece" && /^.\p{M}*$/u.test(word)
        ? SINGLE_CHARACTER
        : 1;
  /** @type {(holders: number, all: number) => number} */
  const worth = (holders, all) => holders && rarity(holders, all) * importance * count;
  const [weight, partWeight] = [worth(pages.size, pageCount), worth(parts.size, ofPart.length)];
  return { found, pages, parts, weight, partWeight };
}

/**
 * The score and the best part of each of `candidates`.
 * @param {Iterable<number>} candidates
 * @param {Hits[]} terms
 * @param {Scope} scope
 */
export function scorePages(candidates, terms, { pages: { ofPart, partStarts, lengthFactors } }) {
  const matched = terms.filter((term) => term.weight);
  const total = matched.reduce((sum, term) => sum + term.weight, 0);
  const length = Math.max(1, matched.filter((term) => term.found.term.role !== "function").length);
  const pageCount = partStarts.length - 1;
  // Each array has a sum over the terms for each page: `texts` of their scores, `weights` of their
  // weights, `closes` of their weights times their closeness, `titles` the same in the title alone,
  // and `titleShares` of how much of the title they are.
  const [texts, weights, closes, titles, titleShares] = Array.from(
    { length: 5 },
    () => new Float64Array(pageCount),
  );
  const partScores = new Float64Array(ofPart.length);
  for (const { pages, parts, weight, found } of matched) {
    const isSubject = found.term.role !== "function";
    pages.forEach((hit, page) => {
      texts[page] += weight * saturate(hit.weight);
      weights[page] += weight;
      closes[page] += weight * hit.closeness;
      titles[page] += weight * hit.title;
      if (isSubject) titleShares[page] += hit.titleShare;
    });
    parts.forEach((frequency, part) => {
      partScores[part] += weight * saturate(frequency * lengthFactors[ofPart[part]]);
    });
  }
  return Array.from(candidates, (page) => {
    let best = partStarts[page];
    for (let part = best + 1; part < partStarts[page + 1]; part++) {
      if (partScores[part] > partScores[best]) best = part;
    }
    const title = titles[page];
    const agreement = Math.min(1, titleShares[page]) * (title / total);
    const base =
      texts[page] * (1 - PART_SHARE) +
      partScores[best] * PART_SHARE +
      title * (TITLE_BONUS + KEYWORD_TITLE_BONUS / length + WHOLE_TITLE_BONUS * agreement);
    const score =
      base *
      (weights[page] / total) ** (COVERAGE / length) *
      (closes[page] / weights[page]) ** (EXACTNESS / length);
    /** A page whose title holds all that it matches is best opened at its top. */
    const isTitleMatch = title >= closes[page];
    return { page, score, part: isTitleMatch ? partStarts[page] : best, isTitleMatch };
  });
}
