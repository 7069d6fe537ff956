// Runs a query against the index: every covered page that is a result, the best first.

import { weighEvidence } from "./evidence.js";
import { lookUp } from "./lookup.js";
import { liftByNeighbours, loadNeighbours } from "./neighbours.js";
import { parseQuery } from "./parse.js";
import { findPhrase } from "./phrase.js";
import { gatherHits, scorePages } from "./score.js";

const PHRASE_BOOST = 2;
/** Puts a page in the visitor's language above its translation, but not above a better match. */
const LANGUAGE_BOOST = 1.15;
/** In a longer query, one word more changes little, and each guess costs fetches. */
const MAX_GUESSED_TERMS = 40;

/**
 * Says which term a word of a page's text matches.
 * @param {import("./score.js").Hits[]} terms
 * @returns {import("../text/excerpt.js").Matcher}
 */
function matcherFor(terms) {
  const shown = terms.filter(({ found, weight }) => weight && found.term.role !== "function");
  const forms = shown.flatMap((term) =>
    [...term.found.forms.keys()].map((form) => ({ form, term })),
  );
  const byKey = new Map(forms.map(({ form, term }) => [form.key, term]));
  const inCompounds = forms.filter(({ form }) => !form.word);
  return (key) =>
    byKey.get(key) ??
    inCompounds.find(
      ({ form: { group } }) =>
        key.startsWith(group.stem) || key.slice(-group.stem.length - 5).includes(group.stem),
    )?.term;
}

/**
 * @param {string} text
 * @param {import("./scope.js").Scope} scope
 * @param {string} language
 */
export async function rankPages(text, scope, language) {
  const { words, pages, covered } = scope;
  const query = parseQuery(text, words, language);
  const [found, phrases, neighbours] = await Promise.all([
    Promise.all(
      query.terms.map((term, index) =>
        lookUp(term, scope, !query.isPhrase && index < MAX_GUESSED_TERMS),
      ),
    ),
    Promise.all(query.phrases.map((phrase) => findPhrase(phrase, scope))),
    loadNeighbours(query, scope),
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
    (parts) =>
      new Map(
        [...parts].sort((left, right) => right - left).map((part) => [pages.ofPart[part], part]),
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
    phraseParts.forEach((parts, index) => {
      if (!parts.has(result.page)) return;
      result.score *= PHRASE_BOOST;
      if (!phrases[index].has(result.part)) result.part = parts.get(result.page) ?? result.part;
    });
  }
  const guessed = terms.filter(({ found, pages }) => found.corrected && pages.size);
  return {
    results: results.sort((left, right) => right.score - left.score || left.page - right.page),
    unmatched: evidence.unmatched,
    corrected: guessed.map(({ found }) => [found.term.typed, found.corrected]),
    lacksPhrase: query.isPhrase && !results.length,
    matcher: matcherFor(terms),
  };
}
