// The way from an entry script to the runtime, which nothing loads before the first call.

import { HEAD_FILE, RUNTIME_SCRIPT } from "../generated/constants.js";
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
  return import(FOLDER + path + (shared.failures ? `?${shared.failures}` : ""));
}

/** @returns {Promise<OpenSite>} */
async function open() {
  // The head nearly always names the runtime that this script knows, so both are fetched at once.
  importRuntime(BUILT.scripts + RUNTIME_SCRIPT).catch(() => {});
  const response = await fetch(FOLDER + HEAD_FILE, { cache: "no-cache" });
  if (!response.ok) throw Error(`HTTP ${response.status}`);
  /** @type {import("../types.js").Head} */
  const head = await response.json();
  return (await importRuntime(head.runtime)).openInBrowser(head, FOLDER, reopen, shared.entry);
}

/** Opens the site anew. If that fails, the site that was open stays in use. */
function reopen() {
  const earlier = shared.opening;
  shared.opening = open().catch((error) => {
    shared.opening = earlier;
    shared.failures = (shared.failures ?? 0) + 1;
    throw error;
  });
  return shared.opening;
}

/**
 * Rejects only when the call is cancelled.
 * @type {<Reply>(ask: (site: OpenSite) => Promise<Reply>) => Promise<Reply | FailureReply>}
 */
export function withSite(ask) {
  return (shared.opening ?? reopen()).then(ask, (error) => ({
    error: `The site's index failed to load (${error.message}). Try again.`,
  }));
}
