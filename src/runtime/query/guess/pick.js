// Chooses among the forms that an unknown word may stand for.

import { postingsOf } from "../../index/words.js";

/** @import { Form } from "../../index/words.js" */
/** @import { Scope } from "../scope.js" */
/** @typedef {{forms: Form[], word: string, onlyParts?: Set<number>}} Guess */

/** How many words an unfinished one, or a compound's part, may stand for. */
export const MAX_MEANINGS = 30;

/**
 * The forms that covered pages hold, or whose stem they hold, the most frequent first.
 * @param {Form[]} forms
 * @param {Scope} scope
 */
export function byFrequency(forms, { pages, covered }) {
  const count = (/** @type {Form} */ form) =>
    postingsOf(form).parts.filter((part) => covered[pages.ofPart[part]]).length;
  const counted = forms.map((form) => ({
    form,
    own: count(form),
    inStem: form.group.forms.some(count),
  }));
  return counted
    .filter(({ inStem }) => inStem)
    .sort((left, right) => right.own - left.own)
    .map(({ form }) => form);
}

/**
 * @param {Form[]} candidates
 * @param {Scope} scope
 * @param {number} [most]
 * @returns {Guess | undefined}
 */
export function pick(candidates, scope, most = 1) {
  const forms = byFrequency(candidates, scope).slice(0, most);
  return forms.length ? { forms, word: forms[0].word } : undefined;
}
