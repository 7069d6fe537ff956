// The `search` kind, on our own index.

import { answerPage } from "../answers/budget.js";
import { applyConditions, conditionsOf, listFiltered } from "../answers/filters.js";
import { missingQuery } from "../answers/refusal.js";
import { MISSES_SCRIPT, OUTLINE_FILE } from "../generated/constants.js";
import { loadColumn } from "../index/columns.js";
import { loadAhead } from "../index/files.js";
import { matcherFor } from "../query/matcher.js";
import { likelyParts } from "../query/parts.js";
import { rankPages } from "../query/rank.js";
import { loadResult } from "./search-result.js";

/** @import { Call } from "../answers/call.js" */
/** @import { Scope } from "../query/scope.js" */
/** @typedef {Awaited<ReturnType<typeof rankPages>>} Ranking */
/** @typedef {{page: number, part: number, score: number, isTitleMatch?: boolean}} Ranked */

/** How fast a result's share of the budget falls with its score. */
const SHARE_EXPONENT = 4;
const NO_PHRASE = "None of this tool's pages has this exact phrase. Try it without the quotes.";

/**
 * The results in order: those of the query, or else all pages, that pass the filters.
 * @param {Call} call
 * @param {Scope} scope
 * @param {string} text
 * @returns {Promise<Partial<Omit<Ranking, "results">> & {results: Ranked[], filterNote?: string}>}
 */
async function findResults(call, scope, text) {
  // With a filter, `*` asks for all pages.
  const hasQuery = text !== "" && text !== "*";
  const loading = conditionsOf(call, hasQuery);
  if (loading.length && !hasQuery) {
    const { pages, note } = await listFiltered(call, loading);
    const results = pages.map((page) => ({ page, part: scope.pages.partStarts[page], score: 0 }));
    return { results, filterNote: note };
  }
  if (!text) throw missingQuery(call);
  const [ranking, ...conditions] = await Promise.all([
    rankPages(text, scope, call.language),
    ...loading,
  ]);
  if (!conditions.length) return ranking;
  const matching = ranking.results.map(({ page }) => page);
  const { pages, note } = applyConditions(conditions, matching, true);
  const kept = new Set(pages);
  const results = ranking.results.filter(({ page }) => kept.has(page));
  return { ...ranking, results, filterNote: note };
}

/**
 * What an answer needs in order to speak of words that matched nothing: the code, the outline if
 * it may show one, and the values of the tool's filters.
 * @param {Call} call
 * @param {Scope} scope
 */
function loadForMisses(call, scope) {
  const { site, tool, signal, typing, highlight } = call;
  return Promise.all([
    scope.loadMisses(),
    typing || highlight ? undefined : site.files.json(tool.outline ?? OUTLINE_FILE, signal),
    ...(tool.filters ?? []).map((filter) => loadColumn(call, filter)),
  ]);
}

/** @param {Call} call */
export async function answerSearch(call) {
  const { site, tool, input, asked, signal, language, typing, highlight } = call;
  const { words, pages } = site;
  const covered = pages.coveredBy(tool);
  /** @type {Scope} */
  const scope = {
    words,
    pages,
    covered,
    coversPart: (part) => covered[pages.ofPart[part]],
    signal,
    typing,
    isMidWord: typing && /\S$/.test(asked),
    loadMisses: () => site.module(MISSES_SCRIPT),
  };
  pages.expectText(signal);
  // On a large site these files come with the results' text. A small site has its text already, so
  // they would cost it a round trip of their own.
  if (pages.isSmall) loadAhead(loadForMisses(call, scope));
  const outcome = await findResults(call, scope, asked.trim());
  const { results, unmatched = [], corrected = [], terms = [], found = [] } = outcome;
  const isOwn = call.languageFirst ? pages.inLanguage(language) : undefined;
  if (isOwn) results.sort((left, right) => isOwn[right.page] - isOwn[left.page]);
  const matcher = matcherFor(terms);
  const { limit, offset = 0 } = input;
  const leader = results[offset];
  /** @type {(result: Ranked) => ReturnType<typeof loadResult>} */
  const load = (result) => {
    // Only the first result's excerpt is long enough to draw on several parts.
    const isWide = result === leader && !highlight && !outcome.isPhrase;
    const parts = isWide ? likelyParts(result, terms, pages) : [result.part];
    return loadResult(call, parts, matcher, result.isTitleMatch, isOwn?.[result.page] === 0);
  };

  const loadingForMisses = unmatched.length ? loadForMisses(call, scope) : undefined;
  async function remark() {
    const [[misses, , ...columns] = [], { similar = {}, note = "" } = {}] = await Promise.all([
      loadingForMisses,
      loadingForMisses &&
        scope.loadMisses().then((it) => it.remarkOnMisses(unmatched, found, results.length > 0)),
    ]);
    const notes = [
      note,
      outcome.lacksPhrase && NO_PHRASE,
      outcome.filterNote,
      misses?.suggestFilters(tool.filters ?? [], columns, unmatched),
    ];
    const guesses = Object.fromEntries(corrected);
    return { unmatched, corrected: guesses, similar, note: notes.filter(Boolean).join(" ") };
  }
  const answer = await answerPage(call, results, load, remark(), ({ score }) =>
    leader.score ? (score / leader.score) ** SHARE_EXPONENT : 0,
  );
  const [misses, outline] = (await loadingForMisses) ?? [];
  // A full page of results leaves no room for an outline.
  const hasRoom = results.length < limit;
  return misses && outline && hasRoom ? misses.withOutline(call, answer, outline) : answer;
}
