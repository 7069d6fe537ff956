// The way to the search and to the code that shows its results. Neither is fetched until the box
// is used.

import { HEAD_FILE, RESULTS_SCRIPT, SEARCH_SCRIPT } from "../generated/constants.js";
import { importAfresh } from "../import-afresh.js";
import { inTime } from "../in-time.js";

/** An answer that takes longer than this is announced. */
export const PATIENCE_MS = 400;

/** Once bundled, this code is in a folder directly below `toolmatter/`. @param {string} path */
const beside = (path, base = import.meta.url) => new URL(path, base).href;

/** @param {string} path */
export function fetchJson(path) {
  return inTime(async (signal) => (await fetch(beside(path), { signal })).json());
}

/** @returns {Promise<typeof import("../entries/search.js")>} */
async function loadSearch() {
  const search = await importAfresh(beside(`../${SEARCH_SCRIPT}`));
  search.warm();
  return search;
}

/** @returns {Promise<typeof import("../entries/results.js")>} */
function loadResults() {
  return importAfresh(beside(RESULTS_SCRIPT)).catch(async () => {
    // A deploy with another version of toolmatter removes this folder.
    const { runtime } = await fetchJson(`../${HEAD_FILE}?${Date.now()}`);
    return importAfresh(beside(RESULTS_SCRIPT, beside(`../${runtime}`)));
  });
}

/** @type {Promise<[Awaited<ReturnType<typeof loadSearch>>, Awaited<ReturnType<typeof loadResults>>]> | undefined} */
let loading;

export function loadScripts() {
  loading ??= Promise.all([loadSearch(), loadResults()]);
  // The failure shows when the visitor searches, and the next search tries again.
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}
