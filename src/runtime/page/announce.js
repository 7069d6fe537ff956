// Tells the page about each call, so that an owner can learn what visitors ask. Nothing is sent.

import { withSite } from "./connect.js";

/** @import { Json, OpenSite } from "../types.js" */

/**
 * Like `withSite`, and dispatches `toolmatter:call` unless the call is cancelled.
 * @template Reply
 * @param {{tool: string, source: "agent" | "box" | "script", input: unknown}} call
 * @param {(site: OpenSite) => Promise<Reply>} ask
 */
export async function announced(call, ask) {
  const started = performance.now();
  const reply = await withSite(ask);
  const { total, unmatched = [], error } = /** @type {Json} */ (reply);
  const detail = {
    ...call,
    total,
    unmatched,
    // A failure has no other key, whereas a site's data may have an `error` of its own.
    error: Object.keys(/** @type {Json} */ (reply)).length > 1 ? undefined : error,
    ms: Math.round(performance.now() - started),
  };
  document.dispatchEvent(new CustomEvent("toolmatter:call", { detail }));
  return reply;
}
