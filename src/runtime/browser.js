// The runtime's host in a browser: fetching, the site's own functions, and outliving a deploy.

import { Refusal } from "./answers/refusal.js";
import { LoadFailure } from "./index/files.js";
import { Site, toAnswer } from "./site.js";

/** @import { Answer, CallOptions, Head, Json, OpenSite, SiteFunction } from "./types.js" */
/** @typedef {OpenSite & {index: string, loadBox(): Promise<Answer>}} BrowserSite */

/** How often each module has failed to load. @type {Map<string, number>} */
const importFailures = new Map();

/** @param {string} url */
function importAfresh(url) {
  // A browser remembers a failed import, so another try needs another address.
  const failures = importFailures.get(url) ?? 0;
  return import(failures ? `${url}${url.includes("?") ? "&" : "?"}${failures}` : url).catch(
    (error) => {
      importFailures.set(url, failures + 1);
      throw error;
    },
  );
}

/**
 * @param {SiteFunction} name
 * @param {string} root
 */
async function findSiteFunction(name, root) {
  const isGlobal = "global" in name;
  const path = isGlobal ? name.global : [name.export];
  /** @type {Json} */
  let holder = isGlobal ? window : await importAfresh(root + name.module.slice(1));
  for (const key of path.slice(0, -1)) holder = holder?.[key];
  const found = holder?.[path[path.length - 1]];
  if (typeof found === "function") return found.bind(holder);
  throw new Refusal(
    isGlobal
      ? `This page has no function window.${path.join(".")}.`
      : `${name.module} exports no function ${name.export}.`,
  );
}

/**
 * @param {Head} head
 * @param {URL} folder The `toolmatter/` folder.
 * @param {() => Promise<OpenSite>} reopen Opens the site as it is deployed now.
 * @param {string} [entryVersion] The version of the `tools.js` that calls.
 * @returns {BrowserSite}
 */
export function openInBrowser(head, folder, reopen, entryVersion) {
  const root = new URL("..", folder);
  const site = new Site(head, {
    root: root.href,
    importModule: (path) => importAfresh(folder + path),
    findFunction: (name) => findSiteFunction(name, root.href),
    async load(path, signal, again) {
      // A host may let the browser cache an error for as long as a file.
      const response = await fetch(folder + path, { signal, cache: again ? "reload" : "default" });
      if (!response.ok) throw Error(`HTTP ${response.status}`);
      return response.text();
    },
  });
  if (entryVersion && entryVersion !== head.entry) {
    // So that the next page registers today's tools.
    for (const entry of ["tools.js", "search.js"]) {
      fetch(folder + entry, { cache: "reload" })
        .then((response) => response.text())
        .catch(() => {});
    }
  }

  /**
   * A file that is gone means a deploy, if the head names another index by now.
   * @param {"call" | "search"} method
   * @param {Json[]} values
   * @param {CallOptions} [given]
   */
  function answer(method, values, given) {
    const page = location.pathname.slice(root.pathname.length - 1);
    const options = { page, language: document.documentElement.lang, ...given };
    /** @type {(on: Json) => Promise<Answer>} */
    const ask = (on) => on[method](...values, options);
    const attempt = ask(site).catch(async (error) => {
      if (!(error instanceof LoadFailure)) throw error;
      const latest = /** @type {BrowserSite | undefined} */ (await reopen().catch(() => {}));
      if (!latest || latest.index === head.index) throw error;
      return ask(latest);
    });
    return toAnswer(attempt, options.signal);
  }

  return {
    index: head.index,
    call: (name, input, options) => answer("call", [name, input], options),
    search: (query, options) => answer("search", [query], options),
    loadBox: () => toAnswer(importAfresh(new URL("box.js", folder + head.runtime).href)),
  };
}
