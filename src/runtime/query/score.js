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
 * @property {number} partWeight The same by its rarity among parts, which tells them apart.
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
  for (const [form, closeness] of found.forms) {
    const postings = postingsOf(form);
    postings.parts.forEach((part, index) => {
      const page = ofPart[part];
      if (!covered[page] || found.onlyParts?.has(part) === false) return;
      const weight = postings.weights[index] * closeness;
      const hit = pages.get(page);
      if (hit) {
        hit.weight += weight;
        hit.closeness = Math.max(hit.closeness, closeness);
      } else pages.set(page, { weight, closeness, title: 0, titleShare: 0 });
      parts.set(part, (parts.get(part) ?? 0) + weight);
    });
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
export function scorePages(candidates, terms, { pages: { ofPart, partStarts } }) {
  const matched = terms.filter((term) => term.weight);
  const total = matched.reduce((sum, term) => sum + term.weight, 0);
  const length = Math.max(1, matched.filter((term) => term.found.term.role !== "function").length);
  const blank = { text: 0, matched: 0, close: 0, title: 0, titleShare: 0, part: -1, partScore: 0 };
  const sums = new Map(Array.from(candidates, (page) => [page, { ...blank }]));
  const averageParts = ofPart.length / (partStarts.length - 1);
  /** @type {Map<number, number>} */
  const partScores = new Map();
  for (const { pages, parts, weight, found } of matched) {
    for (const [page, hit] of pages) {
      const sum = sums.get(page);
      if (!sum) continue;
      sum.text += weight * saturate(hit.weight);
      sum.matched += weight;
      sum.close += weight * hit.closeness;
      sum.title += weight * hit.title;
      if (found.term.role !== "function") sum.titleShare += hit.titleShare;
    }
    for (const [part, frequency] of parts) {
      const page = ofPart[part];
      // Frequencies are divided by the page's length, and a part is as long in any page.
      const pageLength = 0.25 + (0.75 * (partStarts[page + 1] - partStarts[page])) / averageParts;
      partScores.set(part, (partScores.get(part) ?? 0) + weight * saturate(frequency * pageLength));
    }
  }
  for (const [part, partScore] of partScores) {
    const sum = sums.get(ofPart[part]);
    if (sum && (partScore > sum.partScore || (partScore === sum.partScore && part < sum.part)))
      Object.assign(sum, { part, partScore });
  }
  return Array.from(sums, ([page, sum]) => {
    const agreement = Math.min(1, sum.titleShare) * (sum.title / total);
    const base =
      sum.text * (1 - PART_SHARE) +
      sum.partScore * PART_SHARE +
      sum.title * (TITLE_BONUS + KEYWORD_TITLE_BONUS / length + WHOLE_TITLE_BONUS * agreement);
    const score =
      base *
      (sum.matched / total) ** (COVERAGE / length) *
      (sum.close / sum.matched) ** (EXACTNESS / length);
    /** A page whose title holds all that it matches is best opened at its top. */
    const isTitleMatch = sum.title >= sum.close;
    return {
      page,
      score,
      part: isTitleMatch || sum.part < 0 ? partStarts[page] : sum.part,
      isTitleMatch,
    };
  });
}
