// Keeps an answer within its budget, and valid.

import { LEAST_BUDGET } from "../generated/constants.js";
import { clip } from "../text/clip.js";
import { isObject } from "./input.js";

/** @import { Answer, Json, ResultsAnswer } from "../types.js" */

const BUDGET_PER_RESULT = 300;
const LONGEST_EXCERPT = 240;
const SHORTEST_EXCERPT = 50;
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
 * One page of results. Excerpts are shortened first; then results move to the next page.
 * @template Item
 * @param {import("./call.js").Call} call
 * @param {Item[]} items All results.
 * @param {(item: Item) => Promise<(excerptLength: number) => Answer>} load
 * @param {Partial<ResultsAnswer>} [remarks] What else the answer says.
 * @returns {Promise<ResultsAnswer>}
 */
export async function answerPage({ site, tool, input, highlight }, items, load, remarks = {}) {
  const { limit, offset = 0 } = input;
  // The budget protects an agent's context, so the search box has none.
  const budget = highlight
    ? Infinity
    : (tool.maxChars ?? Math.max(LEAST_BUDGET, BUDGET_PER_RESULT * limit));
  const makers = await Promise.all(items.slice(offset, offset + limit).map(load));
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
  const rootShortfall = Math.max(0, ROOT_LENGTH - site.host.root.length);
  for (let count = makers.length; count > 0; count--) {
    for (let length = highlight ? 160 : LONGEST_EXCERPT; ; ) {
      const answer = answerWith(makers.slice(0, count).map((make) => make(length)));
      const excess = jsonLength(answer) + count * rootShortfall - budget;
      if (excess <= 0) return answer;
      if (length === SHORTEST_EXCERPT) break;
      length = Math.max(SHORTEST_EXCERPT, length - Math.max(8, Math.ceil(excess / count)));
    }
  }
  if (!makers.length) return answerWith([]);
  const result = makers[0](SHORTEST_EXCERPT);
  if (jsonLength(answerWith([result])) <= budget) return answerWith([result]);
  extras.note ??= "Shortened to fit.";
  return answerWith([shrinkToFit(result, budget - jsonLength(answerWith([{}])) + 2)]);
}
