// Applies a call's filters, and says which of them left nothing.

import { loadColumn } from "../index/columns.js";
import { decodeNumbers } from "../index/numbers.js";
import { isRange, rangeParameters } from "./input.js";
import { listed, quoted, Refusal } from "./refusal.js";

/** @import { FilterSettings, Json } from "../types.js" */
/** @import { Call } from "./call.js" */

/**
 * A filter that the call gives.
 * @typedef {object} Condition
 * @property {FilterSettings} filter
 * @property {import("../index/columns.js").Column} column
 * @property {Record<string, Json>} given Its parameters.
 * @property {(value: Json) => boolean} accepts
 * @property {string[]} unknown The texts asked for that no page has.
 */

/** A range with more values than this is described by its ends. */
const LISTED_VALUES = 12;

/** @param {Json} value */
export function caseless(value) {
  return String(value).normalize().trim().toLowerCase();
}

/**
 * `2025` and `2025-3` as the start of a stored date.
 * @param {string} name
 * @param {string | undefined} text
 */
function datePrefix(name, text) {
  if (!text) return undefined;
  const [, year, month, day] =
    /^(\d{4})(?:-(\d\d?)(?:-(\d\d?)(?:[T ].*)?)?)?$/.exec(text.trim()) ?? [];
  const date = new Date(Date.UTC(+year, +(month ?? 1) - 1, +(day ?? 1)));
  if (date.getUTCMonth() + 1 === +(month ?? 1))
    return [year, month, day]
      .filter(Boolean)
      .map((part) => part.padStart(2, "0"))
      .join("-");
  throw new Refusal(
    `${name} must be a date such as 2025, 2025-03 or 2025-03-04, not ${quoted(text)}.`,
  );
}

/**
 * @param {FilterSettings} filter
 * @param {Json[]} values Those that pages have.
 * @param {Record<string, Json>} given
 * @returns {Pick<Condition, "accepts" | "unknown">}
 */
function testFor(filter, values, given) {
  const { field, type } = filter;
  if (isRange(filter)) {
    const [from, to] = rangeParameters(field).map((name) =>
      type === "date" ? datePrefix(name, given[name]) : given[name],
    );
    // A comparison with a missing bound is false.
    /** @type {(value: Json) => boolean} */
    const accepts = (value) =>
      !(value < from || (type === "date" ? value.slice(0, to?.length) : value) > to);
    return { accepts, unknown: [] };
  }
  const wanted = [given[field]].flat();
  if (wanted.some((value) => typeof value === "object")) {
    throw new Refusal(
      `${field} must be a text or a list of texts, such as ${listed(values, 300)}.`,
    );
  }
  const [asked, known] = [wanted, values].map((texts) => new Set(texts.map(caseless)));
  return {
    accepts: (value) => asked.has(caseless(value)),
    unknown: type === "text" ? wanted.filter((value) => !known.has(caseless(value))) : [],
  };
}

/**
 * The filters that a call gives. Only their columns are loaded.
 * @param {Call} call
 * @param {boolean} [byNumber] See `loadColumn`.
 * @returns {Promise<Condition>[]}
 */
export function conditionsOf(call, byNumber) {
  const { tool, input } = call;
  return (tool.filters ?? []).flatMap((filter) => {
    const names = (isRange(filter) ? rangeParameters(filter.field) : [filter.field]).filter(
      (name) => Object.hasOwn(input, name) && String(input[name]) !== "",
    );
    const given = Object.fromEntries(names.map((name) => [name, input[name]]));
    if (!names.length) return [];
    return loadColumn(call, filter, byNumber).then((column) => ({
      filter,
      column,
      given,
      ...testFor(filter, column.values, given),
    }));
  });
}

/**
 * Says that a condition left none of `pages`, and which values would.
 * @param {Condition} condition
 * @param {number[]} pages
 * @param {boolean} isNarrowed Whether a query or another filter chose those pages.
 */
function explainNone({ filter, column: { values, starts, holders }, given }, pages, isNarrowed) {
  const asked = Object.entries(given).map(([name, value]) => `${name} ${quoted(value)}`);
  const left = new Set(pages);
  const near = values.filter((_, at) =>
    holders.slice(starts[at], starts[at + 1]).some((page) => left.has(page)),
  );
  const nearby =
    isNarrowed && near.length && near.length < values.length
      ? ` The pages that match otherwise have: ${listed(near, 250)}.`
      : "";
  const all =
    isRange(filter) && values.length > LISTED_VALUES
      ? `${values[0]} to ${values.at(-1)}`
      : listed(values, 550);
  return `The filter ${asked.join(", ")} left no pages.${nearby} The values of ${filter.field} are: ${all || "none"}.`;
}

/**
 * Those of `pages` that meet every condition, and what an agent should know.
 * @param {Condition[]} conditions
 * @param {number[]} pages Named as the conditions' columns name them.
 * @param {boolean} [matchQuery] Whether a query chose them.
 */
export function applyConditions(conditions, pages, matchQuery = false) {
  const notes = [];
  for (const [index, condition] of conditions.entries()) {
    const { filter, column, accepts, unknown } = condition;
    const { values, starts, holders } = column;
    const accepted = new Set(
      values.flatMap((value, at) =>
        accepts(value) ? holders.slice(starts[at], starts[at + 1]) : [],
      ),
    );
    const kept = pages.filter((page) => accepted.has(page));
    if (kept.length && unknown.length)
      notes.push(`No page has ${filter.field} ${listed(unknown.map(quoted), 150)}.`);
    if (pages.length && !kept.length)
      notes.push(explainNone(condition, pages, matchQuery || index > 0));
    pages = kept;
  }
  return { pages, note: notes.join(" ") };
}

/**
 * The tool's pages that meet every condition, in the order of a list.
 * @param {Call} call
 * @param {Promise<Condition>[]} loading
 */
export async function listFiltered({ site, tool, signal }, loading) {
  /** @type {Promise<number[]>} */
  const loadingOrder = site.files.json(tool.table ?? "", signal, decodeNumbers);
  const [order, ...conditions] = await Promise.all([loadingOrder, ...loading]);
  const { pages: places, note } = applyConditions(conditions, [...order.keys()]);
  return { pages: places.map((place) => order[place]), note };
}
