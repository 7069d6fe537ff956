// Asks the Pagefind bundle that the site already has.

import { listed } from "../answers/refusal.js";
import { PAGEFIND_SCRIPT } from "../generated/constants.js";
import { runSiteFunction } from "./script.js";

/** @import { Json } from "../types.js" */

/** @type {Record<string, string>} */
const ESCAPES = { lt: "<", gt: ">", amp: "&", quot: '"', "#39": "'" };

const asText = (/** @type {string} */ excerpt) =>
  excerpt.replace(/<\/?mark>|&(lt|gt|amp|quot|#39);/g, (_, name) => ESCAPES[name] ?? "");

/**
 * @param {import("../answers/call.js").Call} call
 * @param {string} query
 * @param {import("../answers/filters.js").Condition[]} conditions
 */
export async function searchPagefind(call, query, conditions) {
  /** @type {(name: string, ...values: Json[]) => Promise<Json>} */
  const pagefind = (name, ...values) =>
    runSiteFunction(call, { module: PAGEFIND_SCRIPT, export: name }, ...values);
  /** @type {Record<string, Json>} */
  const known = conditions.length ? await pagefind("filters") : {};
  /** @type {Record<string, Json>} */
  const filters = {};
  for (const { filter, accepts, column } of conditions) {
    const { field } = filter;
    // Pagefind matches whole texts only, so a range becomes the values within it.
    const name =
      Object.keys(known).find((name) => name.toLowerCase() === field.toLowerCase()) ?? field;
    const values = Object.keys(known[name] ?? {});
    const any = values.filter((value) =>
      accepts(typeof column.values[0] === "number" ? Number(value) : value),
    );
    if (!any.length)
      return {
        found: [],
        note: `The filter ${field} left no pages. Its values are: ${listed(values) || "none"}.`,
      };
    filters[name] = { any };
  }
  const { results, unfilteredResultCount } = await pagefind("search", query, { filters });
  // Only a result's data has its URL, which decides whether the tool covers it.
  const loaded = await Promise.all(results.map((/** @type {Json} */ result) => result.data()));
  const found = loaded.map((data) => ({ ...data.meta, ...data, excerpt: asText(data.excerpt) }));
  const values = Object.keys(filters).map(
    (name) => `${name}: ${listed(Object.keys(known[name]), 300)}`,
  );
  const isEmptied = !found.length && unfilteredResultCount;
  const note = isEmptied ? `The filters left no pages. Their values are ${values.join("; ")}.` : "";
  return { found, note };
}
