// The `search` kind, on our own index.

import { answerPage } from "../answers/budget.js";
import { applyConditions, loadConditions, suggestFilters } from "../answers/filters.js";
import { missingQuery } from "../answers/refusal.js";
import { MISSES_SCRIPT, OUTLINE_FILE } from "../generated/constants.js";
import { matcherFor } from "../query/matcher.js";
import { likelyParts } from "../query/parts.js";
import { rankPages } from "../query/rank.js";
import { loadResult } from "./search-result.js";

/** @import { Call } from "../answers/call.js" */
/** @typedef {{page: number, part: number, score: number, isTitleMatch?: boolean}} Ranked */

/** How fast a result's share of the budget falls with its score. */
const SHARE_EXPONENT = 4;

/** @param {Call} call */
export async function answerSearch(call) {
  const { site, tool, input, signal, language, typing, highlight } = call;
  const { words, pages } = site;
  /** @type {import("../query/scope.js").Scope} */
  const scope = {
    words,
    pages,
    covered: pages.coveredBy(tool),
    signal,
    typing,
    isMidWord: typing && /\S$/.test(input[tool.parameter ?? ""] ?? ""),
    loadMisses: () => site.module(MISSES_SCRIPT),
  };
  const text = input[tool.parameter ?? ""]?.trim();
  const isFiltered = Object.keys(input).some(
    (name) => ![tool.parameter, "limit", "offset"].includes(name),
  );
  const [ranking, filters] = await Promise.all([
    text && (text !== "*" || !isFiltered) ? rankPages(text, scope, language) : undefined,
    isFiltered ? loadConditions(call) : undefined,
  ]);
  if (!ranking && !filters?.conditions.length) throw missingQuery(call);

  const filtered =
    filters &&
    applyConditions(
      filters.table,
      filters.conditions,
      ranking && new Set(ranking.results.map(({ page }) => page)),
    );
  const kept = new Set(filtered?.pages);
  /** @type {Ranked[]} */
  const results =
    ranking?.results.filter(({ page }) => !filtered || kept.has(page)) ??
    [...kept].map((page) => ({ page, part: pages.partStarts[page], score: 0 }));
  const isOwn = call.languageFirst ? pages.inLanguage(language) : undefined;
  if (isOwn) results.sort((left, right) => isOwn[right.page] - isOwn[left.page]);
  const { unmatched = [], corrected = [], terms = [], found = [] } = ranking ?? {};
  const matcher = matcherFor(terms);
  const { limit, offset = 0 } = input;
  const leader = results[offset];
  /** @type {(result: Ranked) => ReturnType<typeof loadResult>} */
  const load = (result) => {
    // Only the first result has room for more than one part has to say.
    const isWide = result === leader && !highlight && !ranking?.isPhrase;
    const parts = isWide ? likelyParts(result, terms, pages.partStarts) : [result.part];
    return loadResult(call, parts, matcher, result.isTitleMatch, isOwn?.[result.page] === 0);
  };

  // A full page of results leaves no room for an outline.
  const mayOutline = unmatched.length && !typing && !highlight && results.length < limit;
  const shown = results.slice(offset, offset + limit);
  const misses = unmatched.length ? scope.loadMisses() : undefined;
  const [makers, { similar = {}, note = "" } = {}, outline, filterHint] = await Promise.all([
    Promise.all(shown.map(load)),
    misses?.then(({ remarkOnMisses }) => remarkOnMisses(unmatched, found, results.length > 0)),
    mayOutline ? site.files.json(tool.outline ?? OUTLINE_FILE, signal) : undefined,
    unmatched.length && tool.filters && suggestFilters(call, unmatched),
  ]);
  const lacksPhrase = ranking?.isPhrase && !ranking.results.length && !unmatched.length;
  const notes = [
    note,
    lacksPhrase && "None of this tool's pages has this exact phrase. Try it without the quotes.",
    filtered?.note,
    filterHint,
  ];
  const answer = await answerPage(
    call,
    results,
    async (result) => makers[shown.indexOf(result)],
    {
      unmatched,
      corrected: Object.fromEntries(corrected),
      similar,
      note: notes.filter(Boolean).join(" "),
    },
    ({ score }) => (leader.score ? (score / leader.score) ** SHARE_EXPONENT : 0),
  );
  return misses && outline ? (await misses).withOutline(call, answer, outline) : answer;
}
