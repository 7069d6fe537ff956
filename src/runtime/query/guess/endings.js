// Stands in for a stemmer, for a form that no page has.

import { isIn } from "../../index/words.js";
import { sharedLength } from "../../text/spelling.js";

/** @import { Form } from "../../index/words.js" */

export const SHORTEST_ROOT = 3;
/** Only a stem of two syllables surely takes any ending: `passion` is no form of `pass`. */
const LONG_STEM = /[aeiouy][^aeiouy]+[aeiouy]+[^aeiouy]/;
/** English doubles the last letter of such a stem before a vowel: `pining` is no form of `pin`. */
const SHORT_SYLLABLE = /^[^aeiou]*[aeiou][^aeiouwxy]$/;

/**
 * The stored forms with the longest stem of which `key` is another form.
 * @param {string} key
 * @param {Form[]} near
 * @param {import("../scope.js").Scope} scope
 */
export function withOtherEnding(key, near, { words, pages }) {
  // Stems are respelled: `study` and `studying` have `studi`, and `stopped` has `stop`.
  const respelled = key.replace(/y(?=$|ing$)/, "i").replace(/([^aeiousfz])\1(?=ed$|ing$)/, "$1");
  /** @type {(spelling: string, form: Form) => boolean} */
  const isFormOf = (spelling, form) => {
    const { stem } = form.group;
    // An ending may follow any part of a form that holds its stem, or replace the stem's `e`.
    const shortest = Math.max(stem.replace(/e$/, "").length, SHORTEST_ROOT, key.length / 2.5);
    const shared = Math.max(sharedLength(spelling, stem), sharedLength(spelling, form.key));
    for (let cut = shared; cut >= shortest && spelling.startsWith(stem.slice(0, cut)); cut--) {
      const ending = spelling.slice(cut);
      const hasVowel = /^[aeiou]/.test(ending);
      if (cut < stem.length && !(hasVowel && spelling === key)) continue;
      const own = form.key.slice(cut);
      if (cut > stem.length && own && !words.endings.has(own)) continue;
      // A joined name takes only the plural: `peruse` is no form of `per-user`.
      if (form.joints && own + ending !== "s") continue;
      if (hasVowel && spelling === key && SHORT_SYLLABLE.test(stem) && isIn(form, "en", pages))
        continue;
      const mayDerive = cut === stem.length && LONG_STEM.test(stem);
      const allowed = mayDerive ? words.endings : words.inflections;
      if (ending ? allowed.has(ending) : cut === stem.length) return true;
    }
    return false;
  };
  const forms = near.filter((form) => isFormOf(key, form) || isFormOf(respelled, form));
  const longest = Math.max(...forms.map((form) => form.group.stem.length));
  return forms.filter((form) => form.group.stem.length === longest);
}
