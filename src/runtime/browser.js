// The runtime's host in a browser: fetching, the site's own functions, and outliving a deploy.

import { withOutcomes } from "./answers/outcome.js";
import { Refusal } from "./answers/refusal.js";
import { followDeploys } from "./deploys.js";
import { ENTRY_FILE, SEARCH_SCRIPT, TOOLS_SCRIPT } from "./generated/constants.js";
import { importAfresh } from "./import-afresh.js";
import { Site } from "./site.js";
import { withoutBase } from "./text/address.js";

/** @import { Answerer, CallOptions, EntryScript, Head, Json, OpenSite, SiteFunction } from "./types.js" */
/** @typedef {OpenSite & {version: string, answerer?: Answerer}} BrowserSite */

/** Kept, with all that it has loaded, while the head stays the same. @type {Site | undefined} */
let lastSite;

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
 * @param {URL} folder
 * @returns {import("./types.js").Host}
 */
function browserHost(folder) {
  const root = new URL("..", folder).href;
  return {
    root,
    importModule: (path) => importAfresh(folder + path),
    findFunction: (name) => findSiteFunction(name, root),
    async load(path, signal, again) {
      // A host may let the browser cache an error for as long as a file.
      const response = await fetch(folder + path, { signal, cache: again ? "reload" : "default" });
      if (!response.ok) throw Error(`HTTP ${response.status}`);
      return response.text();
    },
  };
}

/**
 * Brings this page's tools, and the cached scripts for the next page, up to the deployed ones.
 * @param {Site} site
 * @param {EntryScript} entry
 */
async function renewEntry(site, entry) {
  const scripts = [TOOLS_SCRIPT, SEARCH_SCRIPT].map((script) =>
    site.host.load(script, undefined, true),
  );
  await Promise.all([site.files.json(ENTRY_FILE).then(entry.renew), ...scripts]);
}

/**
 * @param {Head} head
 * @param {URL} folder The `toolmatter/` folder.
 * @param {() => Promise<OpenSite>} reopen Opens the site as it is deployed now.
 * @param {EntryScript} [entry]
 * @returns {BrowserSite}
 */
export function openInBrowser(head, folder, reopen, entry) {
  const version = JSON.stringify(head);
  const site =
    lastSite && JSON.stringify(lastSite.head) === version
      ? lastSite
      : new Site(head, browserHost(folder));
  lastSite = site;
  if (entry && entry.built.version !== head.entry) renewEntry(site, entry).catch(() => {});
  const askLatest = followDeploys(
    { version, answerer: /** @type {Answerer} */ (site) },
    async () => {
      const latest = /** @type {BrowserSite} */ (await reopen());
      // A rollback may bring a runtime that has no answerer. Its replies are passed on as they are.
      return { version: latest.version, answerer: latest.answerer ?? latest };
    },
    // A file that is gone may mean a deploy.
    (error) => error?.isLoadFailure,
  );

  /** @type {<Options extends CallOptions>(given?: Options) => CallOptions} */
  const here = (given) => ({
    page: withoutBase(location.pathname, new URL(site.host.root).pathname),
    language: document.documentElement.lang,
    ...given,
  });
  /** @type {Answerer} */
  const answerer = {
    call: (name, input, options) => askLatest((on) => on.answerer.call(name, input, here(options))),
    search: (query, options) => askLatest((on) => on.answerer.search(query, here(options))),
  };
  return { ...withOutcomes(answerer), version, answerer };
}
