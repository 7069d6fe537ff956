// Stands in for a stemmer, for a form that no page has.

import { isIn } from "../../index/words.js";
import { sharedLength } from "../../text/spelling.js";

/** @import { Form } from "../../index/words.js" */

export const SHORTEST_ROOT = 3;
/** Only a stem of two syllables surely takes any ending: `passion` is no form of `pass`. */
const LONG_STEM = /[aeiouy][^aeiouy]+[aeiouy]+[^aeiouy]/;
/** English doubles the last letter of such a stem before a vowel: `pining` is no form of `pin`. */
const SHORT_SYLLABLE = /^[^aeiou]*[aeiou][^aeiouwxy]$/;
/** Unrelated English words share a shorter stem, as `organ` and `organization` do. */
const UNMISTAKABLE_LETTERS = 7;
/** These only look like the form of a shorter word, as do all words that end in `ss`. */
export const NOT_INFLECTED =
  /ss$|^(news|means|goods|arms|customs|premises|lens|canvas|https|windows|rails|pandas|evening)$/;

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
    // The word is cut into a start that it shares with the form, and an ending. The start holds the
    // whole stem, except that an ending with a vowel may replace the stem's last `e`.
    const shortest = Math.max(stem.replace(/e$/, "").length, SHORTEST_ROOT, key.length / 2.5);
    const shared = Math.max(sharedLength(spelling, stem), sharedLength(spelling, form.key));
    for (let cut = shared; cut >= shortest && spelling.startsWith(stem.slice(0, cut)); cut--) {
      const ending = spelling.slice(cut);
      const addsVowel = /^[aeiou]/.test(ending) && spelling === key;
      const isEnglish = isIn(form, "en", pages);
      if (cut < stem.length && !addsVowel) continue;
      if (addsVowel && isEnglish && SHORT_SYLLABLE.test(stem)) continue;
      const own = form.key.slice(cut);
      // A joined name takes only the plural: `peruse` is no form of `per-user`.
      if (form.joints && own + ending !== "s") continue;
      // Where the stem does not prove that they are one word, the form's ending must be known too.
      // It may have lost or gained a letter, as in `hoped`, `stopped` and `placement`.
      const needsOwn = cut > stem.length || (isEnglish && cut < UNMISTAKABLE_LETTERS);
      const spellings = [own, `e${own}`, own.replace(/^e|^[^aeiou](?=ed|ing)/, "")];
      if (needsOwn && own && !spellings.some((it) => words.endings.has(it))) continue;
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
