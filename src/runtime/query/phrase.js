import { fold } from "../text/spelling.js";

/**
 * For each word of a phrase, the forms that are that very word.
 * @param {string[]} phrase
 * @param {Pick<import("./scope.js").Scope, "words" | "signal">} scope
 */
export function formsOfPhrase(phrase, { words, signal }) {
  const isItself = (/** @type {import("../index/words.js").Form} */ form) =>
    form.parts && !form.isPart && !form.group.hasEquivalents;
  return Promise.all(
    phrase.map(async (word) => (await words.spelledLike(word, signal)).filter(isItself)),
  );
}

/**
 * The parts in which these words follow each other. Only this loads positions.
 * @param {string[]} phrase
 * @param {import("./scope.js").Scope} scope
 * @returns {Promise<Set<number>>}
 */
export async function findPhrase(phrase, { words, signal }) {
  const [forms] = await Promise.all([
    formsOfPhrase(phrase, { words, signal }),
    // These are numbered as the shards are, so they need not wait for them.
    ...phrase.map((word) => words.loadPositions(fold(word), signal)),
  ]);
  if (forms.some((found) => !found.length)) return new Set();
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
  return new Set(starts?.keys());
}
