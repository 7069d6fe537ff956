// The `search` kind, on our own index.

import { answerPage, pickFields } from "../answers/budget.js";
import { applyConditions, loadConditions, suggestFilters } from "../answers/filters.js";
import { listed, missingQuery } from "../answers/refusal.js";
import { rankPages } from "../query/rank.js";
import { urlOf } from "../text/address.js";
import { bestPassage, cutExcerpt, findPassage, toProse } from "../text/excerpt.js";

/** @import { Call } from "../answers/call.js" */
/** @import { Matcher } from "../text/excerpt.js" */

/**
 * @param {Call} call
 * @param {{part: number, isTitleMatch?: boolean}} result
 * @param {Matcher} matcher
 */
async function loadResult({ site, tool, signal, highlight }, { part, isTitleMatch }, matcher) {
  const { card, segments } = await site.pages.part(part, signal);
  const inText = findPassage(segments, matcher);
  const inDescription = bestPassage(toProse(card.description ?? ""), matcher);
  // In a tie the author's description wins, unless the passage has an anchor to link to.
  const isAsGood = inText.anchor
    ? inDescription.score > inText.score
    : inDescription.score >= inText.score;
  const isDescribed = inDescription.text && (isAsGood || (isTitleMatch && inDescription.score > 0));
  const passage = isDescribed || !inText.passage ? inDescription : inText.passage;
  const url = urlOf(site.host.root, card, isTitleMatch || isDescribed ? "" : inText.anchor);
  return (/** @type {number} */ length) => {
    const { excerpt, marks } = cutExcerpt(passage, length);
    const result = pickFields(tool.returns, { ...card, url, excerpt });
    if (!highlight) return result;
    const title = cutExcerpt({ ...bestPassage(toProse(card.title), matcher), focus: 0 }, Infinity);
    return {
      ...result,
      title: card.title,
      url,
      excerpt,
      marks: { title: title.marks, excerpt: marks },
    };
  };
}

/** @param {Call} call */
export async function answerSearch(call) {
  const { site, tool, input, signal, language } = call;
  const { words, pages } = site;
  const text = input[tool.parameter ?? ""]?.trim();
  const isFiltered = Object.keys(input).some(
    (name) => ![tool.parameter, "limit", "offset"].includes(name),
  );
  const [ranking, filters] = await Promise.all([
    text && (text !== "*" || !isFiltered)
      ? rankPages(text, { words, pages, covered: pages.coveredBy(tool), signal }, language)
      : undefined,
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
  const results =
    ranking?.results.filter(({ page }) => !filtered || kept.has(page)) ??
    [...kept].map((page) => ({ part: pages.partStarts[page] }));
  const unmatched = ranking?.unmatched ?? [];
  const notes = [
    unmatched.length &&
      results.length &&
      `No page mentions ${listed(unmatched, 200)}. These results match only the other words.`,
    ranking?.lacksPhrase &&
      !unmatched.length &&
      "No page has this exact phrase. Without the quotes, its words are searched for.",
    filtered?.note,
    unmatched.length && tool.filters && (await suggestFilters(call, unmatched)),
  ];
  /** @type {Partial<import("../types.js").ResultsAnswer>} */
  const remarks = {
    unmatched,
    corrected: Object.fromEntries(ranking?.corrected ?? []),
    note: notes.filter(Boolean).join(" "),
  };
  return answerPage(
    call,
    results,
    (result) => loadResult(call, result, ranking?.matcher ?? (() => undefined)),
    remarks,
  );
}
