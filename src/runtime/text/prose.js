// A page's text as excerpts need it: plain, in sections, sentences and words.

import { MID_CODE } from "../generated/constants.js";
import { headingLine, plainText } from "./markdown.js";
import { fold } from "./spelling.js";
import { splitWords, takesPosition } from "./words.js";

/**
 * @typedef {{start: number, end: number}} Span
 * @typedef {Span & {key: string, takesPosition: boolean}} Word
 * @typedef {{text: string, words: Word[], sentences: Span[]}} Prose
 * @typedef {{heading: Prose, body: Prose, anchor: string}} Section
 *
 * Terms are told apart by identity.
 * @typedef {Span & {term: {partWeight: number}}} Match
 * @typedef {(words: Word[]) => Match[]} Matcher Gives the matches in order.
 */

/** The dot of an initial, a title or an ordinal ends no sentence: J. Doe, Dr. Doe, 3. Mai. */
const SENTENCE_GAP =
  / · |(?<=[.!?।؟]["”“’»)]?)(?<!(?:^|[ .(])(?:\p{L}|\p{Lu}\p{Ll}|\d\d?|Mrs|Prof|vs|ca|bzw)\.) (?!\p{Ll})|(?<=[。！？][”」]?)(?![”」]) ?/gu;

/** @type {WeakMap<object, Section[]>} */
const sectionsByPart = new WeakMap();

/**
 * @param {string} text
 * @returns {Prose}
 */
export function toProse(text) {
  const sentences = [];
  let start = 0;
  for (const { 0: gap, index } of [...text.matchAll(SENTENCE_GAP), { 0: "", index: text.length }]) {
    if (index > start) sentences.push({ start, end: index });
    start = index + gap.length;
  }
  const words = splitWords(text).map((token) => ({
    key: fold(token.word),
    start: token.start,
    end: token.end,
    takesPosition: takesPosition(token),
  }));
  return { text, words, sentences };
}

/**
 * @param {{segments: import("../types.js").Segment[], heading: string}} part
 * @returns {Section[]}
 */
export function sectionsOf({ segments, heading: above }) {
  const sections =
    sectionsByPart.get(segments) ??
    segments.map(([start, anchor, markdown, isOfItems]) => {
      const own = start > 0 ? headingLine(markdown) : "";
      const body = toProse(plainText(markdown.slice(own.length), start === MID_CODE));
      above = own || above;
      const heading = toProse(plainText(above));
      // An item is a result of its own, so its words are no matches in its page.
      if (isOfItems) body.words = heading.words = [];
      return { heading, body, anchor };
    });
  sectionsByPart.set(segments, sections);
  return sections;
}
