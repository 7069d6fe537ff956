// `toolmatter/search.js`: the tools' search, for a site's own scripts.

import { announced } from "../page/announce.js";
import { withSite } from "../page/connect.js";

/** @import { CallOptions, SearchOptions } from "../types.js" */

/**
 * Searches the whole site, or the pages of `options.tool` with its engine.
 * A failure is an `{error}` answer; the promise rejects only when `options.signal` aborts.
 * @param {string} query
 * @param {SearchOptions & {source?: "box"}} [options]
 */
export function search(query, options) {
  const { tool = "search", source = "script", filters } = options ?? {};
  return announced({ tool, source, input: { query, ...filters } }, (site) =>
    site.search(query, options),
  );
}

/**
 * Runs a tool as an agent would, with or without WebMCP.
 * @param {string} name
 * @param {unknown} input
 * @param {CallOptions} [options]
 */
export function callTool(name, input, options) {
  return announced({ tool: name, source: "script", input }, (site) =>
    site.call(name, input, options),
  );
}

/**
 * The filters of a tool, each with its `field`, its `type` and the `values` that pages have.
 * A failure is an `{error}` answer.
 * @param {string} name
 */
export function filtersOf(name) {
  return withSite(async (site) => ({ filters: (await site.filters?.(name)) ?? [] })).catch(
    (error) => ({ error: `${error.message}` }),
  );
}

/** Starts to load the runtime and the index head, so that the first search answers sooner. */
export function warm() {
  withSite(async () => ({}));
}
