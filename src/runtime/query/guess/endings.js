// Stands in for a stemmer, for a form that no page has.

import { sharedLength } from "../../text/spelling.js";

/** @import { Form } from "../../index/words.js" */

export const SHORTEST_ROOT = 3;
const SHORTEST_AGREEMENT = 6;

/**
 * The stored forms with the longest root that, with a known ending, make `key`.
 * @param {string} key
 * @param {Form[]} near
 * @param {Set<string>} endings
 */
export function withOtherEnding(key, near, endings) {
  const rootLength = (/** @type {Form} */ form) => {
    const { stem } = form.group;
    // Stemmers leave a last vowel that endings replace: make, making; study, studies.
    const root =
      sharedLength(stem, form.key) - (/[eiy]$/.test(stem) && form.key.startsWith(stem) ? 1 : 0);
    const shared = Math.max(sharedLength(key, form.key), sharedLength(key, stem));
    // What agrees well into the ending has the same stem: available, availability.
    if (
      shared >= Math.max(stem.length + 2, SHORTEST_AGREEMENT, key.length - 3) &&
      shared < key.length
    )
      return shared;
    for (let cut = shared; cut >= Math.max(root, SHORTEST_ROOT, key.length / 2); cut--) {
      if (cut === key.length ? cut >= stem.length : endings.has(key.slice(cut))) return cut;
    }
    return 0;
  };
  const lengths = near.map(rootLength);
  const longest = Math.max(1, ...lengths);
  return near.filter((_, index) => lengths[index] === longest);
}
