// Keeps an answer within its budget, and valid.

import { LEAST_BUDGET } from "../generated/constants.js";
import { clip } from "../text/clip.js";
import { isObject } from "./input.js";

/** @import { Call } from "./call.js" */
/** @import { Answer, Json, ResultsAnswer } from "../types.js" */
/** @typedef {Partial<ResultsAnswer>} Remarks */

const BUDGET_PER_RESULT = 300;
/** An unlikely result's excerpt may grow to the usual length, and the likeliest to the longest. */
const USUAL_EXCERPT = 240;
const LONGEST_EXCERPT = 900;
const BOX_EXCERPT = 160;
const SHORTEST_EXCERPT = 50;
/** Even the least likely excerpt grows, once the others are as long as they get. */
const LEAST_SHARE = 0.02;
/** Excerpts grow with a level. The highest that fits is found by halving, down to this step. */
const TOP_LEVEL = 2 ** 14;
const LEVEL_STEP = 8;
/** A site root counts as at least this long, so that answers are the same wherever it is served. */
const ROOT_LENGTH = 44;

/** @param {Json} value */
export function jsonLength(value) {
  return JSON.stringify(value).length;
}

/**
 * `value` with its texts and lists cut to `most`. Addresses and dates are never cut.
 * @param {Json} value
 * @param {number} most
 * @returns {Json}
 */
function shortened(value, most) {
  if (typeof value === "string")
    return /^((https?:\/)?\/\S*|[\d-]+)$/.test(value) ? value : clip(value, most);
  const count = Math.ceil(most / 20);
  if (Array.isArray(value)) return value.slice(0, count).map((item) => shortened(item, most));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .slice(0, Math.max(count, 8))
      .map(([key, item]) => [key, shortened(item, most)]),
  );
}

/**
 * @param {Json} value
 * @param {number} budget
 */
export function shrinkToFit(value, budget) {
  let fitted = value;
  for (let most = budget; jsonLength(fitted) > budget && most > 4; most = Math.floor(most * 0.85))
    fitted = shortened(value, most);
  return fitted;
}

/**
 * The fields that a tool `returns`, under their names.
 * @param {[string, string][]} returns
 * @param {Record<string, Json>} fields
 */
export function pickFields(returns, fields) {
  const present = returns.filter(
    ([, field]) =>
      Object.hasOwn(fields, field) && fields[field] !== undefined && fields[field] !== "",
  );
  return Object.fromEntries(present.map(([name, field]) => [name, fields[field]]));
}

/**
 * The budget protects an agent's context, so the search box has none.
 * @param {Call} call
 */
function budgetOf({ tool, input, highlight }) {
  if (highlight) return Infinity;
  return tool.maxChars ?? Math.max(LEAST_BUDGET, BUDGET_PER_RESULT * input.limit);
}

/**
 * How many more characters `answer` may have.
 * @param {Call} call
 * @param {ResultsAnswer} answer
 */
export function roomLeft(call, answer) {
  const rootShortfall = Math.max(0, ROOT_LENGTH - call.site.host.root.length);
  return budgetOf(call) - jsonLength(answer) - answer.results.length * rootShortfall;
}

/**
 * The length of an excerpt when the answer is as generous as `level` says.
 * @param {number} level From 0 to `TOP_LEVEL`.
 * @param {number} [share] How likely its result is to hold the answer, from 0 to 1.
 */
function excerptLength(level, share = 0) {
  const most = USUAL_EXCERPT + (LONGEST_EXCERPT - USUAL_EXCERPT) * share;
  return Math.round(Math.min(most, SHORTEST_EXCERPT + level * Math.max(share, LEAST_SHARE)));
}

/**
 * One page of results. Excerpts are shortened first; then results move to the next page.
 * @template Item
 * @param {Call} call
 * @param {Item[]} items All results.
 * @param {(item: Item) => Promise<(excerptLength: number) => Answer>} load
 * @param {Remarks | Promise<Remarks>} remarking What else the answer says.
 * @param {(item: Item) => number} [shareOf] How likely an item is to hold the answer, from 0 to 1.
 * @returns {Promise<ResultsAnswer>}
 */
export async function answerPage(call, items, load, remarking, shareOf) {
  const { limit, offset = 0 } = call.input;
  const budget = budgetOf(call);
  const shown = items.slice(offset, offset + limit);
  const [remarks, ...makers] = await Promise.all([remarking, ...shown.map(load)]);
  const said = Object.entries(remarks).filter(([, value]) => Object.keys(value).length);
  const extras = shrinkToFit(Object.fromEntries(said), budget * (makers.length ? 0.5 : 0.9));
  /** @type {(results: Answer[]) => ResultsAnswer} */
  const answerWith = (results) => {
    const next = offset + results.length;
    return {
      total: items.length,
      results,
      ...(next < items.length && { next_offset: next }),
      ...extras,
    };
  };
  if (call.highlight || !makers.length) return answerWith(makers.map((make) => make(BOX_EXCERPT)));
  // Several levels give an excerpt the same length, so each result is kept by its length.
  const made = makers.map(() => /** @type {Record<number, Answer>} */ ({}));
  for (let count = makers.length; count > 0; count--) {
    const answerAt = (/** @type {number} */ level) =>
      answerWith(
        makers.slice(0, count).map((make, rank) => {
          const length = excerptLength(level, shareOf?.(shown[rank]));
          made[rank][length] ??= make(length);
          return made[rank][length];
        }),
      );
    const fits = (/** @type {number} */ level) => roomLeft(call, answerAt(level)) >= 0;
    if (!fits(0)) continue;
    let level = fits(TOP_LEVEL) ? TOP_LEVEL : 0;
    for (let step = TOP_LEVEL / 2; step >= LEVEL_STEP && level < TOP_LEVEL; step /= 2)
      if (fits(level + step)) level += step;
    return answerAt(level);
  }
  // Not even one result fits with the shortest excerpt, so its other fields are cut too.
  const result = makers[0](SHORTEST_EXCERPT);
  if (jsonLength(answerWith([result])) <= budget) return answerWith([result]);
  extras.note ??= "Shortened to fit.";
  return answerWith([shrinkToFit(result, budget - jsonLength(answerWith([{}])) + 2)]);
}
