// The way to the search, which is not fetched until the box is used.

import { SEARCH_SCRIPT } from "../generated/constants.js";
import { importAfresh } from "../import-afresh.js";

/** @returns {Promise<typeof import("../entries/search.js")>} */
function searchModule() {
  // Once bundled, this code is in a folder directly below `toolmatter/`.
  return importAfresh(new URL(`../${SEARCH_SCRIPT}`, import.meta.url).href);
}

export function warmSearch() {
  // A failure shows when the visitor searches.
  searchModule()
    .then((module) => module.warm())
    .catch(() => {});
}

/**
 * Never rejects. A cached `search.js` may be older than the box, so this asks only for its reply.
 * @param {string} query
 * @param {{tool?: string, offset: number, signal: AbortSignal}} options
 * @returns {Promise<{answer: import("../types.js").ResultsAnswer} | {failure: string}>}
 */
export function requestResults(query, options) {
  return searchModule()
    .then((module) =>
      module.search(query, { ...options, limit: 6, highlight: true, typing: true, source: "box" }),
    )
    .then((reply) => ("results" in reply ? { answer: reply } : { failure: reply.error }))
    .catch((error) => ({ failure: `${error}` }));
}
