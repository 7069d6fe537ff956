/**
 * How many pages were found, and which of the visitor's words they do not hold as typed.
 * @param {import("../../types.js").ResultsAnswer} answer
 * @param {{query: string, isScoped: boolean, composing: boolean}} search
 * @param {import("../phrases.js").Say} say
 */
export function summarise(
  { total, unmatched = [], corrected = {} },
  { query, isScoped, composing },
  say,
) {
  const count = say("count", { count: total });
  // Half-composed text is not yet what the visitor means.
  if (composing) return count;
  const lack = unmatched.length
    ? [say(isScoped ? "unmatchedHere" : "unmatched", { words: unmatched.join(", ") })]
    : [];
  if (!total && query) return (isScoped && lack[0]) || say("none", { query });
  const guesses = Object.entries(corrected).map(([typed, used]) =>
    say("corrected", { used, typed }),
  );
  return [count, ...guesses, ...lack].join(" ");
}
