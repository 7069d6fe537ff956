// The way to the search, which is not fetched until the box is used.

let failedImports = 0;

/** @returns {Promise<typeof import("../entries/search.js")>} */
function searchModule() {
  // Once bundled, this code is in a folder directly below `toolmatter/`.
  const url = new URL("../search.js", import.meta.url);
  // A browser remembers a failed import, so another try needs another address.
  return import(url + (failedImports ? `?${failedImports}` : "")).catch((error) => {
    failedImports++;
    throw error;
  });
}

export function warmSearch() {
  // A failure shows when the visitor searches.
  searchModule()
    .then((module) => module.warm())
    .catch(() => {});
}

/**
 * Never rejects.
 * @param {string} query
 * @param {{tool?: string, offset: number, signal: AbortSignal}} options
 * @returns {Promise<import("./results.js").Answer>}
 */
export function requestResults(query, options) {
  return searchModule()
    .then((module) => module.search(query, { ...options, limit: 6, highlight: true }))
    .catch((error) => ({ error: `${error}` }));
}
