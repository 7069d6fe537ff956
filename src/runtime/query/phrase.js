// Finds words that follow each other.

import { fold } from "../text/spelling.js";

/** @param {import("../index/words.js").Form} form */
const isItself = (form) => form.parts && !form.isPart && !form.group.hasEquivalents;

/**
 * The forms that are the very words of a phrase, and the parts in which they follow each other.
 * @param {string[]} phrase
 * @param {import("./scope.js").Scope} scope
 */
export async function findPhrase(phrase, { words, signal }) {
  const forms = await Promise.all(
    phrase.map(async (word) => {
      words.expectPositions(fold(word), signal);
      return (await words.spelledLike(word, signal)).filter(isItself);
    }),
  );
  /** For each part, where the phrase may start, given the words so far. @type {Map<number, Set<number>> | undefined} */
  let starts;
  for (const [step, found] of forms.entries()) {
    const places = await Promise.all(found.map((form) => words.positions(form, signal)));
    const next = new Map();
    for (const { part, positions } of places.flat()) {
      const earlier = starts?.get(part);
      if (starts && !earlier) continue;
      for (const position of positions) {
        if (!earlier || earlier.has(position - step))
          next.set(part, (next.get(part) ?? new Set()).add(position - step));
      }
    }
    starts = next;
    if (!next.size) break;
  }
  return { forms: forms.flat(), onlyParts: new Set(starts?.keys()) };
}
