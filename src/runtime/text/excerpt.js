// Finds the passage that matches a query best, and cuts an excerpt around it.

import { MID_CODE } from "../generated/constants.js";
import { clip, wholeCharacters } from "./clip.js";
import { plainText } from "./markdown.js";
import { fold } from "./spelling.js";
import { splitWords } from "./words.js";

/** @import { Segment } from "../types.js" */

/**
 * Says which of a query's terms a folded word matches, if any. Terms are told apart by identity.
 * @typedef {(key: string) => {weight: number} | undefined} Matcher
 *
 * @typedef {{start: number, end: number, term: {weight: number}}} Match
 * @typedef {{text: string, words: {key: string, start: number, end: number}[]}} Prose
 * @typedef {{text: string, matches: Match[], focus: number, score: number}} Passage
 */

/** Matches this close together count as one passage. */
const WINDOW = 110;
const HEADING_BONUS = 0.6;
const REPEAT_BONUS = 0.02;
/** The share of an excerpt that may precede the match. */
const LEAD_SHARE = 0.3;

/** @type {WeakMap<object, {heading: Prose, body: Prose}>} */
const splitSegments = new WeakMap();

/**
 * @param {string} text
 * @returns {Prose}
 */
export function toProse(text) {
  return {
    text,
    words: splitWords(text).map(({ word, start, end }) => ({ key: fold(word), start, end })),
  };
}

/** @param {Segment} segment */
function splitSegment(segment) {
  let split = splitSegments.get(segment);
  if (!split) {
    const [start, , markdown] = segment;
    const heading = start > 0 ? (/^[\s>]*.*/.exec(markdown)?.[0] ?? "") : "";
    split = {
      heading: toProse(plainText(heading)),
      body: toProse(plainText(markdown.slice(heading.length), start === MID_CODE)),
    };
    splitSegments.set(segment, split);
  }
  return split;
}

/**
 * The stretch of `prose` with the most of the query in it.
 * @param {Prose} prose
 * @param {Matcher} matcher
 * @returns {Passage}
 */
export function bestPassage({ text, words }, matcher) {
  /** @type {Match[]} */
  const matches = [];
  for (const { key, start, end } of words) {
    const term = matcher(key);
    if (term) matches.push({ start, end, term });
  }
  matches.sort((left, right) => left.start - right.start);
  const best = { text, matches, focus: 0, score: 0 };
  matches.forEach(({ start }, first) => {
    const seen = new Set();
    let score = 0;
    for (let next = first; matches[next]?.end <= start + WINDOW; next++) {
      const { term } = matches[next];
      score += seen.has(term) ? 0 : term.weight;
      seen.add(term);
    }
    if (score > best.score) Object.assign(best, { focus: start, score });
  });
  return best;
}

/**
 * The best passage of a part, and the anchor above it.
 * @param {Segment[]} segments
 * @param {Matcher} matcher
 */
export function findPassage(segments, matcher) {
  /** @type {{passage?: Passage, anchor: string, score: number}} */
  let best = { anchor: "", score: -1 };
  segments.forEach((segment, index) => {
    const { heading, body } = splitSegment(segment);
    const inBody = bestPassage(body, matcher);
    const inHeading = bestPassage(heading, matcher);
    // A page's own title is shown anyway.
    const isTitle = segment[0] === 1 && !segment[1] && index < 2;
    const headingScore = isTitle ? 0 : inHeading.score;
    const repeats = Math.min(inBody.matches.length, 8) * REPEAT_BONUS;
    const score =
      (Math.max(inBody.score, headingScore) + headingScore * HEADING_BONUS) * (1 + repeats);
    if (score <= best.score || (!body.text && !score)) return;
    best = { passage: body.text ? inBody : inHeading, anchor: score ? segment[1] : "", score };
  });
  return best.score > 0 ? best : { ...best, passage: openingOf(segments) ?? best.passage };
}

/**
 * The text from its first whole sentence on. What precedes that is mostly navigation.
 * @param {Segment[]} segments
 * @returns {Passage | undefined}
 */
function openingOf(segments) {
  for (const segment of segments) {
    const lines = splitSegment(segment).body.text.split(" · ");
    const first = lines.findIndex((line) => /[.!?](\s|$)|[。！？]/.test(line));
    if (first >= 0)
      return { text: lines.slice(first).join(" · "), matches: [], focus: 0, score: 0 };
  }
}

/**
 * At most `length` units around a passage's focus, and the places of the matches in them.
 * @param {Passage} passage
 * @param {number} length
 */
export function cutExcerpt({ text, matches, focus }, length) {
  const earliest = Math.max(
    0,
    Math.min(focus - Math.floor(length * LEAD_SHARE), text.length - length + 1),
  );
  const lead = text.slice(earliest, focus);
  const sentence = /[.!?] (?=\S|$)|[。！？]/.exec(lead);
  const skipped = sentence ? sentence.index + sentence[0].length : lead.indexOf(" ") + 1;
  const start =
    earliest === 0 || text.length <= length ? 0 : wholeCharacters(text, earliest + skipped);
  const opening = start && !sentence ? "…" : "";
  const excerpt = clip(opening + text.slice(start, start + length + 1), length);
  const shift = opening.length - start;
  /** @type {number[][]} */
  const marks = [];
  for (const match of matches) {
    const [from, to] = [match.start + shift, match.end + shift];
    const last = marks[marks.length - 1];
    if (match.start < start || to > excerpt.length) continue;
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else marks.push([from, to]);
  }
  return { excerpt, marks };
}
