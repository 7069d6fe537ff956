// Inside the runtime a failure is thrown. Callers get it as an outcome, or as a reply.

import { clip } from "../text/clip.js";

/** @import { Answer, Answerer, Json, OpenSite, Outcome } from "../types.js" */

const MAX_ERROR_CHARS = 1200;

/** @param {Json} error */
function explain(error) {
  const message = String(error?.message ?? error);
  const isOurs = error?.isRefusal || error?.isLoadFailure;
  return { failure: clip(isOurs ? message : `The tool failed: ${message}`, MAX_ERROR_CHARS) };
}

/** @type {(running: Promise<Answer>, signal?: AbortSignal) => Promise<Outcome>} */
function settle(running, signal) {
  return new Promise((resolve, reject) => {
    const cancel = () => reject(signal?.reason);
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    running
      .then((answer) => resolve({ answer }))
      .catch((error) => resolve(explain(error)))
      .finally(() => signal?.removeEventListener("abort", cancel));
  });
}

/**
 * A browser loses the message of whatever a tool throws, so failures are returned.
 * @type {(outcome: Outcome) => Json}
 */
const toReply = (outcome) => ("failure" in outcome ? { error: outcome.failure } : outcome.answer);

/** @type {(site: Answerer) => OpenSite} */
export function withOutcomes(site) {
  /** @type {OpenSite["attempt"]} */
  const attempt = (name, input, options) =>
    settle(site.call(name, input, options), options?.signal);
  return {
    attempt,
    call: (name, input, options) => attempt(name, input, options).then(toReply),
    search: (query, options) => settle(site.search(query, options), options?.signal).then(toReply),
  };
}
