// Applies a call's filters, and says which of them left nothing.

import { rangeParameters } from "./input.js";
import { listed, quoted, Refusal } from "./refusal.js";

/** @import { FilterSettings, Json, Table, TableColumn } from "../types.js" */

/**
 * A filter that the call gives.
 * @typedef {object} Condition
 * @property {string} field
 * @property {TableColumn} column
 * @property {(value: Json) => boolean} accepts
 * @property {Record<string, Json>} given Its parameters.
 * @property {string[]} unknown The texts asked for that no page has.
 * @property {boolean} isRange
 */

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
 * @param {TableColumn} column
 * @param {Record<string, Json>} input
 * @returns {Condition | undefined}
 */
function toCondition({ field, type }, column, input) {
  const isRange = type === "number" || type === "date";
  const names = (isRange ? rangeParameters(field) : [field]).filter(
    (name) => Object.hasOwn(input, name) && String(input[name]) !== "",
  );
  if (!names.length) return undefined;
  const condition = {
    field,
    column,
    isRange,
    given: Object.fromEntries(names.map((name) => [name, input[name]])),
    unknown: [],
  };
  if (isRange) {
    const [from, to] = rangeParameters(field).map((name) =>
      type === "date" ? datePrefix(name, input[name]) : input[name],
    );
    /** @type {(value: Json) => boolean} */
    const accepts = (value) =>
      !(value < from) && !((type === "date" ? value.slice(0, to?.length) : value) > to);
    return { ...condition, accepts };
  }
  const wanted = [input[field]].flat();
  if (wanted.some((value) => typeof value === "object")) {
    throw new Refusal(
      `${field} must be a text or a list of texts, such as ${listed(column.values, 300)}.`,
    );
  }
  const [asked, known] = [wanted, column.values].map((values) => new Set(values.map(caseless)));
  return {
    ...condition,
    accepts: (value) => asked.has(caseless(value)),
    unknown: type === "text" ? wanted.filter((value) => !known.has(caseless(value))) : [],
  };
}

/** @param {import("./call.js").Call} call */
export async function loadConditions({ site, tool, input, signal }) {
  /** @type {Table} */
  const table = await site.files.json(tool.table ?? "", signal);
  return {
    table,
    conditions: (tool.filters ?? []).flatMap(
      (filter, index) => toCondition(filter, table.columns[index], input) ?? [],
    ),
  };
}

/**
 * The pages that meet every condition, in the table's order, and what an agent should know.
 * @param {Table} table
 * @param {Condition[]} conditions
 * @param {Set<number>} [among] The pages that match the query, if there is one.
 */
export function applyConditions(table, conditions, among) {
  let rows = table.pages.map((_, row) => row).filter((row) => among?.has(table.pages[row]) ?? true);
  const notes = [];
  for (const [index, { field, column, accepts, given, unknown }] of conditions.entries()) {
    const isAccepted = column.values.map(accepts);
    const kept = rows.filter((row) => column.rows[row].some((value) => isAccepted[value]));
    if (kept.length && unknown.length)
      notes.push(`No page has ${field} ${listed(unknown.map(quoted), 150)}.`);
    if (rows.length && !kept.length) {
      const asked = Object.entries(given).map(([name, value]) => `${name} ${quoted(value)}`);
      const present = new Set(rows.flatMap((row) => column.rows[row]));
      const near = column.values.filter((_, value) => present.has(value));
      const isNarrowed = (among || index > 0) && near.length && near.length < column.values.length;
      const nearby = isNarrowed
        ? ` The pages that match otherwise have: ${listed(near, 250)}.`
        : "";
      const all =
        conditions[index].isRange && column.values.length > 12
          ? `${column.values[0]} to ${column.values.at(-1)}`
          : listed(column.values, 550);
      notes.push(
        `The filter ${asked.join(", ")} left no pages.${nearby} The values of ${field} are: ${all || "none"}.`,
      );
    }
    rows = kept;
  }
  return { pages: rows.map((row) => table.pages[row]), note: notes.join(" ") };
}

/**
 * A page's fields are not searched, so a word that no page mentions may still be a filter's value.
 * @param {import("./call.js").Call} call
 * @param {string[]} words
 */
export async function suggestFilters(call, words) {
  const { table } = await loadConditions(call);
  const hints = (call.tool.filters ?? []).flatMap(({ field, type }, index) => {
    const values = table.columns[index].values.filter((value) => words.includes(caseless(value)));
    const parameter = type === "number" ? rangeParameters(field).join(" or ") : field;
    return values.length
      ? `Some pages have ${field} ${listed(values, 100)}: filter by ${parameter}.`
      : [];
  });
  return hints.join(" ");
}
