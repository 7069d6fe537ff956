// What an answer says about words that matched nothing. An agent takes a bare miss for a "no", so
// these say how little a miss proves, and what to try next.

import { LABEL_CHARS } from "../generated/constants.js";
import { spellingOf } from "../index/words.js";
import { clip } from "../text/clip.js";
import { plainText } from "../text/markdown.js";
import { jsonLength, roomLeft } from "./budget.js";
import { caseless } from "./filters.js";
import { rangeParameters } from "./input.js";
import { firstThatFit, listed } from "./refusal.js";

/** @import { Guess } from "../query/guess/pick.js" */
/** @import { Outline, ResultsAnswer } from "../types.js" */

const MAX_SIMILAR = 3;
/** A shorter outline says nothing. */
const LEAST_OUTLINE_ROOM = 120;

/**
 * One spelling for each stem among the guesses.
 * @param {Guess[]} guesses
 */
function similarWords(guesses) {
  /** @type {Map<string, string>} */
  const byStem = new Map();
  for (const { forms, word, onlyParts } of guesses) {
    if (onlyParts) byStem.set(word, word);
    for (const form of onlyParts ? [] : forms)
      if (!byStem.has(form.group.stem)) byStem.set(form.group.stem, spellingOf(form));
  }
  return [...new Set(byStem.values())].slice(0, MAX_SIMILAR);
}

/**
 * @param {string[]} unmatched
 * @param {import("../query/lookup.js").Found[]} found
 * @param {boolean} hasResults
 */
export async function remarkOnMisses(unmatched, found, hasResults) {
  const guessed = found
    .filter(({ term }) => unmatched.includes(term.typed))
    .map(async ({ term, loadDoubtful }) => [
      term.typed,
      similarWords((await loadDoubtful?.()) ?? []),
    ]);
  const similar = (await Promise.all(guessed)).filter(([, words]) => words.length);
  const lack = `None of this tool's pages has the word${unmatched.length > 1 ? "s" : ""} ${listed(unmatched, 200)}.`;
  const advice = hasResults
    ? "Results match only the other words. Try synonyms."
    : "The pages may use other words: try synonyms, and spell out abbreviations.";
  const warning =
    similar.length && !hasResults ? " Those under similar may mean something else." : "";
  return { similar: Object.fromEntries(similar), note: `${lack} ${advice}${warning}` };
}

/**
 * A page's fields are not searched, so a word that no page mentions may still be a filter's value.
 * @param {import("../types.js").FilterSettings[]} filters
 * @param {import("../index/columns.js").Column[]} columns
 * @param {string[]} unmatched
 */
export function suggestFilters(filters, columns, unmatched) {
  const hints = filters.flatMap(({ field, type }, index) => {
    const values = columns[index].values.filter((value) => unmatched.includes(caseless(value)));
    const parameter = type === "number" ? rangeParameters(field).join(" or ") : field;
    return values.length
      ? `Some pages have ${field} ${listed(values, 100)}: filter by ${parameter}.`
      : [];
  });
  return hints.join(" ");
}

/**
 * The answer with as much of an outline as it has room for.
 * @param {import("./call.js").Call} call
 * @param {ResultsAnswer} answer
 * @param {Outline} outline
 * @returns {ResultsAnswer}
 */
export function withOutline(call, answer, { titles, headings, topics }) {
  /** @type {(entries: string[], remark: string) => ResultsAnswer} */
  const answerWith = (entries, remark) => ({
    ...answer,
    note: `${answer.note} ${remark}`,
    outline: entries.map((entry) => clip(entry, LABEL_CHARS)),
  });
  if (titles?.length) {
    const remark = "outline has all their titles.";
    const room = roomLeft(call, answerWith(titles, remark));
    const further = headings
      .map((heading) => plainText(heading))
      .filter((heading) => heading && !titles.includes(heading));
    if (room >= 0) return answerWith([...titles, ...firstThatFit(further, room)], remark);
  }
  const remark = "outline has only some of their subjects.";
  const { outline = [] } = answerWith(topics, remark);
  const room = roomLeft(call, answerWith([], remark));
  const hasRoom = topics.length && room >= Math.min(LEAST_OUTLINE_ROOM, jsonLength(outline));
  return hasRoom ? answerWith(firstThatFit(outline, room), remark) : answer;
}
