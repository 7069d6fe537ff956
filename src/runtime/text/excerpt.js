// Puts the best sentences that fit together as an excerpt.

import { LABEL_CHARS } from "../generated/constants.js";
import { clip, wholeCharacters } from "./clip.js";
import { isWhole } from "./sentences.js";

/** @import { Match, Span } from "./prose.js" */
/** @import { Sentence } from "./sentences.js" */

const GAP = " … ";
/** A sentence with less than this share of the best one's score is not worth its room. */
const LEAST_SCORE_SHARE = 0.2;
/** The share of the spare room that precedes the matches in a sentence that is cut. */
const LEAD_SHARE = 0.4;
/** A further sentence is cut to fit only if this much of it stays, and it is nearly as good. */
const CUT = { length: 80, scoreShare: 0.5 };
/** The most room for an item's facts, and the longest fact that ends with a dot, as in "Ltd.". */
const FACTS = { length: 140, abbreviated: 40 };
/** A sentence up to this long may stand within another by chance. */
const SHORT_LENGTH = 11;

/**
 * At most `length` units of a sentence, around the stretch with the most of the query.
 * @param {Sentence} sentence
 * @param {number} length
 * @returns {Span}
 */
function cutToFit({ prose: { text }, start, end, matches }, length) {
  let best = { from: start, to: start, score: 0 };
  matches.forEach(({ start: from }, first) => {
    const seen = new Set();
    for (let next = first, score = 0; matches[next]?.end <= from + length; next++) {
      const { term, end: to } = matches[next];
      score += seen.has(term) ? 0 : term.partWeight;
      seen.add(term);
      if (score > best.score) best = { from, to, score };
    }
  });
  const lead = Math.floor((length - (best.to - best.from)) * LEAD_SHARE);
  const earliest = Math.max(start, Math.min(best.from - lead, end - length));
  const space = text.slice(earliest - 1, best.from).indexOf(" ");
  const from =
    earliest === start ? start : space < 0 ? wholeCharacters(text, earliest + 1) : earliest + space;
  const rest = text.slice(from, Math.min(end, from + length + 1));
  return {
    start: from,
    end: from + (rest.length > length ? clip(rest, length).length - 1 : rest.length),
  };
}

/**
 * The `[start, end]` of each stretch of matches within `span`, moved by `shift`.
 * @param {Match[]} matches
 * @param {Span} span
 * @param {number} shift
 */
export function marksOf(matches, span, shift = 0) {
  /** @type {number[][]} */
  const marks = [];
  for (const { start, end } of matches) {
    const last = marks[marks.length - 1];
    if (start < span.start || end > span.end) continue;
    if (last && start + shift <= last[1]) last[1] = Math.max(last[1], end + shift);
    else marks.push([start + shift, end + shift]);
  }
  return marks;
}

/**
 * At most `length` units of the best of `ranked`, and the places of the matches in them. The best
 * one's section comes first. Any other starts with its heading, or its words would seem to be about
 * the first.
 * @param {Sentence[]} ranked
 * @param {number} length
 * @param {Sentence[]} opening What stands under an item's title, in order. The lines before its
 *   prose are always kept, since an employer, a period or a price tells one card from the next.
 */
export function composeExcerpt(ranked, length, opening) {
  let factsRoom = Math.min(FACTS.length, length / 2);
  const facts = opening.filter((it) => {
    const isProse = isWhole(it) && it.text.length > FACTS.abbreviated;
    factsRoom -= isProse ? length : it.text.length + GAP.length;
    return factsRoom > 0;
  });
  const [best] = ranked;
  const headingOf = (/** @type {Sentence} */ { section, prose }) =>
    section.heading.text === best.section.heading.text || prose === section.heading
      ? ""
      : clip(section.heading.text, LABEL_CHARS) + GAP;
  /** @type {{sentence: Sentence, span: Span, heading: string}[]} */
  const pieces = [];
  const headings = new Set([""]);
  let room = length + GAP.length;
  for (const sentence of new Set([...facts, ...ranked])) {
    const isFact = facts.includes(sentence);
    if (!isFact && sentence.score < best.score * LEAST_SCORE_SHARE) break;
    const heading = isFact ? "" : headingOf(sentence);
    const free = room - GAP.length - (headings.has(heading) ? 0 : heading.length);
    const fits = sentence.end - sentence.start <= free;
    const mayCut =
      sentence === best ||
      (free >= CUT.length &&
        sentence.matches.length &&
        sentence.score >= best.score * CUT.scoreShare);
    // Without a match, the sentences are the page's opening, which should have no gaps.
    if (!fits && !mayCut && !best.score) break;
    if (!fits && !mayCut) continue;
    // A description that a generator made of the page's opening holds several of its sentences.
    const { text } = sentence;
    const repeats = (/** @type {string} */ other) =>
      text.length > SHORT_LENGTH ? other.includes(text) : other === text;
    if (pieces.some((piece) => repeats(piece.sentence.text))) continue;
    const span = fits ? sentence : cutToFit(sentence, free - 2);
    pieces.push({ sentence, span, heading });
    headings.add(heading);
    room = fits ? free - (span.end - span.start) : 0;
  }
  pieces.sort(
    (left, right) =>
      +!!left.heading - +!!right.heading || left.sentence.order - right.sentence.order,
  );

  let excerpt = "";
  /** @type {number[][]} */
  const marks = [];
  pieces.forEach(({ sentence, span, heading }, index) => {
    const last = pieces[index - 1];
    const { text } = sentence.prose;
    const between =
      last?.sentence.prose === sentence.prose && text.slice(last.span.end, span.start);
    if (!last) excerpt += span.start > sentence.start ? "…" : "";
    else if (between !== false && /^( · | ?)$/.test(between)) excerpt += between;
    else excerpt += GAP + (heading === last.heading ? "" : heading);
    marks.push(...marksOf(sentence.matches, span, excerpt.length - span.start));
    excerpt += text.slice(span.start, span.end);
    if (!pieces[index + 1] && span.end < sentence.end) excerpt += "…";
  });
  return { excerpt, marks };
}
