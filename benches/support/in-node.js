// Runs a finished site's own runtime in Node, for the parts that ask thousands of queries.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { TOOLMATTER } from "./engines.js";

/**
 * Injects a copy of `site`, and opens it.
 * @param {import("./bench.js").Bench} bench
 * @param {string} site
 */
export async function openInNode(bench, site) {
  const folder = join(TOOLMATTER.index(bench, site), "toolmatter");
  const load = (/** @type {string} */ path) => readFile(join(folder, path), "utf8");
  const importModule = (/** @type {string} */ path) =>
    import(pathToFileURL(join(folder, path)).href);
  const head = JSON.parse(await load("index.json"));
  /** @type {import("../../src/runtime/types.js").OpenSite} */
  const opened = (await importModule(head.runtime)).openSite(head, {
    root: "https://example.org/",
    load,
    importModule,
  });
  /**
   * One call of `search_site` with its defaults.
   * @param {string} query
   * @param {{typing?: boolean}} [options]
   * @returns {Promise<import("../../src/runtime/types.js").ResultsAnswer>}
   */
  return async (query, options) => {
    const answer = await opened.call("search_site", { query }, options);
    if (answer.error) throw new Error(`${query}: ${answer.error}`);
    return /** @type {any} */ (answer);
  };
}
