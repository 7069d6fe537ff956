// Runs a query against the index: every covered page that is a result, the best first.

import { weighEvidence } from "./evidence.js";
import { findEquivalents, lookUp } from "./lookup.js";
import { liftByNeighbours, loadNeighbours } from "./neighbours.js";
import { parseQuery } from "./parse.js";
import { findPhrase } from "./phrase.js";
import { gatherHits, scorePages } from "./score.js";

const PHRASE_BOOST = 2;
/** Puts a page in the visitor's language above its translation, but not above a better match. */
const LANGUAGE_BOOST = 1.15;
/** In a longer query, one word more changes little, and each guess costs fetches. */
const MAX_GUESSED_TERMS = 40;
/** Each phrase costs a pass over the positions of its words. Later ones count as plain words. */
const MAX_PHRASES = 8;

/**
 * @param {string} text
 * @param {import("./scope.js").Scope} scope
 * @param {string} language
 */
export async function rankPages(text, scope, language) {
  const { words, pages, covered } = scope;
  const query = parseQuery(text, words, language);
  const equivalentsFound = findEquivalents(query, scope);
  // A word that only frames a question is never reported, so it is not worth a guess.
  const hasSubject = query.terms.some((term) => term.role === "subject" && !term.isFraming);
  /** @type {(term: import("./parse.js").Term, index: number) => boolean} */
  const mayGuess = (term, index) =>
    !query.isPhrase &&
    index < MAX_GUESSED_TERMS &&
    (scope.typing || !(term.isFraming && hasSubject));
  const [found, phrases, neighbours] = await Promise.all([
    Promise.all(
      query.terms.map((term, index) =>
        lookUp(term, scope, mayGuess(term, index), equivalentsFound),
      ),
    ),
    Promise.all(query.phrases.slice(0, MAX_PHRASES).map((phrase) => findPhrase(phrase, scope))),
    loadNeighbours(query, scope),
    equivalentsFound,
  ]);
  const pageCount = covered.reduce((count, flag) => count + flag, 0);
  const terms = found.map((term) => gatherHits(term, scope, pageCount));
  const evidence = weighEvidence(
    query,
    new Map(terms.map((term) => [term.found.term, term.pages])),
    pages,
  );

  /** For each phrase, the first part of each page that has it. */
  const phraseParts = phrases.map(
    ({ onlyParts }) =>
      new Map(
        [...onlyParts]
          .sort((left, right) => right - left)
          .map((part) => [pages.ofPart[part], part]),
      ),
  );
  const candidates = query.isPhrase
    ? [...phraseParts[0].keys()].filter((page) => covered[page])
    : evidence.pages;
  const inLanguage = pages.inLanguage(language);
  const results = scorePages(candidates, terms, scope);
  if (neighbours) liftByNeighbours(results, neighbours);
  for (const result of results) {
    result.score = (result.score || 0) * (inLanguage[result.page] ? LANGUAGE_BOOST : 1);
  }
  phraseParts.forEach((parts, index) => {
    for (const result of results.filter(({ page }) => parts.has(page))) {
      result.score *= PHRASE_BOOST;
      if (!phrases[index].onlyParts.has(result.part))
        result.part = parts.get(result.page) ?? result.part;
    }
  });
  const guessed = terms.filter(({ found, pages }) => found.corrected && pages.size);
  return {
    results: results.sort((left, right) => right.score - left.score || left.page - right.page),
    unmatched: evidence.unmatched,
    corrected: guessed.map(({ found }) => [found.term.typed, found.corrected]),
    isPhrase: query.isPhrase,
    lacksPhrase: query.isPhrase && !results.length && !evidence.unmatched.length,
    found,
    terms: terms.filter(({ found, weight }) => weight && found.term.role !== "function"),
  };
}
