// The way from an entry script to the runtime, which nothing loads before the first call.

import { HEAD_FILE, RUNTIME_SCRIPT } from "../generated/constants.js";
import { inTime } from "../in-time.js";
import { BUILT } from "./built.js";

/** @import { EntryScript, FailureReply, Json, OpenSite } from "../types.js" */

// Once bundled, this code is in a file directly below `toolmatter/`.
export const FOLDER = new URL(".", import.meta.url);

/** @type {Json} */
const globals = globalThis;
globals[Symbol.for(FOLDER.href)] ??= {};
/**
 * The page's one open site, whichever entry script opened it.
 * @type {{opening?: Promise<OpenSite>, failures?: number, entry?: EntryScript}}
 */
export const shared = globals[Symbol.for(FOLDER.href)];

/** @param {string} path */
function importRuntime(path) {
  // A browser remembers a failed import, so another try needs another address.
  const address = FOLDER + path + (shared.failures ? `?${shared.failures}` : "");
  return inTime(() => import(address)).catch((error) => {
    shared.failures = (shared.failures ?? 0) + 1;
    throw error;
  });
}

/**
 * Opens the site as it is deployed now. Until that succeeds, the site that was open stays in use.
 * @returns {Promise<OpenSite>}
 */
async function open() {
  /** @type {import("../types.js").Head} */
  const head = await inTime(async (signal) => {
    const response = await fetch(FOLDER + HEAD_FILE, { cache: "no-cache", signal });
    if (!response.ok) throw Error(`HTTP ${response.status}`);
    return response.json();
  });
  const site = (await importRuntime(head.runtime)).openInBrowser(head, FOLDER, open, shared.entry);
  shared.opening = Promise.resolve(site);
  return site;
}

function openFirst() {
  // The head nearly always names the runtime that this script knows, so both are fetched at once.
  importRuntime(BUILT.scripts + RUNTIME_SCRIPT).catch(() => {});
  shared.opening = open().catch((error) => {
    shared.opening = undefined;
    throw error;
  });
  return shared.opening;
}

/**
 * Rejects only when the call is cancelled.
 * @type {<Reply>(ask: (site: OpenSite) => Promise<Reply>) => Promise<Reply | FailureReply>}
 */
export function withSite(ask) {
  return (shared.opening ?? openFirst()).then(ask, (error) => ({
    error: `The site's index failed to load (${error.message}). Try again.`,
  }));
}
