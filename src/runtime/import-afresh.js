import { inTime } from "./in-time.js";

/** How often each module has failed to load. @type {Map<string, number>} */
const importFailures = new Map();

/** @param {string} url */
export function importAfresh(url) {
  // A browser remembers a failed import, so another try needs another address.
  const failures = importFailures.get(url) ?? 0;
  const address = failures ? `${url}${url.includes("?") ? "&" : "?"}${failures}` : url;
  return inTime(() => import(address)).catch((error) => {
    importFailures.set(url, failures + 1);
    throw error;
  });
}
