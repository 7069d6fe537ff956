// Ranks a page's sentences by how likely each is to answer a query.

import { rarity } from "./rarity.js";

/** @import { Match, Matcher, Prose, Section } from "./prose.js" */

/**
 * @typedef {object} Sentence
 * @property {Section} section
 * @property {Prose} prose The section's body, or its heading where it has no body.
 * @property {number} start
 * @property {number} end
 * @property {string} text
 * @property {Match[]} matches
 * @property {number} order Its place among all that were ranked.
 * @property {number} score
 */

/** A term in a nearby sentence counts this much. The one before counts most, as "It" refers to that. */
const CONTEXT = { before: 0.4, after: 0.25, further: 0.15 };
/** What a term in its heading adds to a section's first sentence, and to the later ones. */
const HEADING = { first: 1.2, later: 0.6 };
/** The share of a term's weight that comes from its rarity among these very sentences. */
const LOCAL_SHARE = 0.5;
/** A mere label or list item that has the same terms as a sentence says less. */
const FRAGMENT = 0.9;

/** @param {{text: string}} sentence */
export function isWhole({ text }) {
  return /[.!?।؟。！？]["”“’»」)]?$/.test(text.slice(-2));
}

/**
 * The sentences of `sections`, the best first. Among equals they keep their order.
 * @param {Section[]} sections
 * @param {Matcher} matcher
 * @param {(section: Section) => boolean} isTitled Whether a section's heading is the page's title.
 * @returns {Sentence[]}
 */
export function rankSentences(sections, matcher, isTitled) {
  const termsOf = (/** @type {Match[]} */ matches) => new Set(matches.map(({ term }) => term));
  const bySection = sections.map((section) => {
    const isBare = !section.body.text && !isTitled(section);
    const prose = isBare ? section.heading : section.body;
    const all = matcher(prose.words);
    const sentences = prose.sentences.map(({ start, end }) => {
      const matches = all.length
        ? all.filter((match) => match.start >= start && match.end <= end)
        : all;
      const text = prose.text.slice(start, end);
      const terms = termsOf(matches);
      return { section, prose, start, end, text, matches, terms, order: 0, score: 0 };
    });
    // A page's own title is shown anyway.
    return {
      sentences,
      inHeading: termsOf(isTitled(section) ? [] : matcher(section.heading.words)),
    };
  });
  const all = bySection.flatMap(({ sentences }) => sentences);
  const terms = new Set([
    ...all.flatMap(({ terms }) => [...terms]),
    ...bySection.flatMap(({ inHeading }) => [...inHeading]),
  ]);
  for (const term of terms) {
    const holders = all.filter((sentence) => sentence.terms.has(term)).length;
    const weight =
      term.partWeight ** (1 - LOCAL_SHARE) * rarity(holders, all.length + 2) ** LOCAL_SHARE;
    for (const { sentences, inHeading } of bySection) {
      const has = sentences.map(({ terms }) => terms.has(term));
      if (!has.includes(true) && !inHeading.has(term)) continue;
      sentences.forEach((sentence, index) => {
        const inText = has[index]
          ? 1
          : has[index - 1]
            ? CONTEXT.before
            : has[index + 1]
              ? CONTEXT.after
              : has[index - 2] || has[index + 2]
                ? CONTEXT.further
                : 0;
        const above = inHeading.has(term) ? (index ? HEADING.later : HEADING.first) : 0;
        sentence.score += weight * (Math.max(inText, above) + Math.min(inText, above) / 4);
      });
    }
  }
  all.forEach((sentence, order) => {
    sentence.order = order;
    if (sentence.score && !isWhole(sentence)) sentence.score *= FRAGMENT;
  });
  return all.sort((left, right) => right.score - left.score);
}
