// The runtime's host in a browser: fetching, the site's own functions, and outliving a deploy.

import { withOutcomes } from "./answers/outcome.js";
import { Refusal } from "./answers/refusal.js";
import { followDeploys } from "./deploys.js";
import { ENTRY_FILE, SEARCH_SCRIPT, TOOLS_SCRIPT } from "./generated/constants.js";
import { importAfresh } from "./import-afresh.js";
import { inTime } from "./in-time.js";
import { loadColumn } from "./index/columns.js";
import { Site } from "./site.js";
import { withoutBase } from "./text/address.js";

/** @import { Answerer, CallOptions, EntryScript, Head, Json, OpenSite, SiteFunction } from "./types.js" */
/** @typedef {OpenSite & {version: string, answerer?: Answerer}} BrowserSite */

/** A large file on a slow line may take this long, once it has begun to arrive. */
const DOWNLOAD_MS = 60_000;
/** A call waits this long to learn of a deploy. If the news comes later, later calls have it. */
const DEPLOY_CHECK_MS = 3000;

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
      const cache = again ? "reload" : "default";
      const response = await inTime((signal) => fetch(folder + path, { signal, cache }), {
        signal,
      });
      if (!response.ok) throw Error(`HTTP ${response.status}`);
      return inTime(() => response.text(), { ms: DOWNLOAD_MS });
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

/** @param {Json} answer */
const isMiss = ({ total, unmatched }) => total === 0 || unmatched?.length;

/**
 * The filters of a tool, each with the values that its pages have.
 * @param {Site} site
 * @param {string} name
 */
function filtersOf(site, name) {
  const filters = site.head.tools.find((tool) => tool.name === name)?.filters ?? [];
  return Promise.all(
    filters.map(async (filter) => {
      const { values } = await loadColumn({ site }, filter);
      return { field: filter.field, type: filter.type, values };
    }),
  );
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
    {
      version,
      answerer: /** @type {Answerer} */ (site),
      filters: /** @type {OpenSite["filters"]} */ ((name) => filtersOf(site, name)),
    },
    async () => {
      const latest = /** @type {BrowserSite} */ (await inTime(reopen, { ms: DEPLOY_CHECK_MS }));
      // A rollback may bring back a runtime from before `answerer`, whose own methods then serve.
      return {
        version: latest.version,
        answerer: latest.answerer ?? latest,
        filters: latest.filters,
      };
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
    call: (name, input, options) =>
      askLatest(
        (on) => on.answerer.call(name, input, here(options)),
        undefined,
        // Only a search is safe to run twice.
        (answer) =>
          head.tools.some((it) => it.name === name && it.kind === "search") && isMiss(answer),
      ),
    search: (query, options) =>
      askLatest((on) => on.answerer.search(query, here(options)), undefined, isMiss),
  };
  return {
    ...withOutcomes(answerer),
    version,
    answerer,
    filters: (name) => askLatest(async (on) => (await on.filters?.(name)) ?? []),
  };
}
