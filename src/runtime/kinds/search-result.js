// One result of a search: its card, and the sentences of its page that answer the query.

import { pickFields } from "../answers/budget.js";
import { LABEL_CHARS } from "../generated/constants.js";
import { urlOf } from "../text/address.js";
import { clip } from "../text/clip.js";
import { composeExcerpt, marksOf } from "../text/excerpt.js";
import { sectionsOf, toProse } from "../text/prose.js";
import { isWhole, rankSentences } from "../text/sentences.js";
import { nameKey } from "../text/words.js";

/** @import { Matcher, Section } from "../text/prose.js" */
/** @import { Sentence } from "../text/sentences.js" */

/** The author's description beats an equally good sentence, unless that one has an anchor. */
const DESCRIPTION_BONUS = 1.05;

/**
 * The sentences for an excerpt, the best first.
 * @param {Sentence[]} ranked
 * @param {Section} description
 * @param {boolean} [isTitleMatch]
 */
function chooseSentences(ranked, description, isTitleMatch) {
  const described = ranked.filter(({ section }) => section === description);
  const inText = ranked.filter(({ section }) => section !== description);
  const [own, other] = [described[0]?.score ?? 0, inText[0]?.score ?? 0];
  if (!own && !other) {
    // What precedes the first whole or long sentence is mostly navigation, or a card's labels.
    const first = inText.findIndex((it) => isWhole(it) || it.text.length > LABEL_CHARS);
    return described.length ? described : inText.slice(Math.max(0, first));
  }
  const isAsGood = inText[0]?.section.anchor ? own > other : own * DESCRIPTION_BONUS >= other;
  return own && (isAsGood || isTitleMatch) ? [...described, ...inText] : inText;
}

/**
 * Resolves to a function that makes the result with an excerpt of a given length.
 * @param {import("../answers/call.js").Call} call
 * @param {number[]} parts The parts to take the excerpt from.
 * @param {Matcher} matcher
 * @param {boolean} [isTitleMatch] Whether the page is best opened at its top.
 * @param {boolean} [isOtherLanguage]
 */
export async function loadResult(
  { site, tool, signal, highlight },
  parts,
  matcher,
  isTitleMatch,
  isOtherLanguage,
) {
  const inOrder = [...parts].sort((left, right) => left - right);
  const loaded = await Promise.all(inOrder.map((part) => site.pages.part(part, signal)));
  const { card } = loaded[0];
  const title = toProse(card.title);
  const description = { heading: title, body: toProse(card.description ?? ""), anchor: "" };
  const titleKey = nameKey(card.title);
  const sections = loaded.flatMap(sectionsOf).map((section) => {
    const key = nameKey(section.heading.text);
    return key && key !== titleKey ? section : { ...section, heading: title };
  });
  const ranked = rankSentences(
    [description, ...sections],
    matcher,
    ({ heading }) => heading === title,
  );
  // An item's text often repeats its title outside a heading, and the result shows that anyway.
  const isTitle = (/** @type {Sentence} */ { text }) => nameKey(text) === titleKey;
  const ofItem = ranked.filter((it) => card.itemOf && !isTitle(it));
  const sentences = chooseSentences(ofItem.length ? ofItem : ranked, description, isTitleMatch);
  const opening = ofItem
    .filter(({ section }) => section !== description && section.heading === title)
    .sort((left, right) => left.order - right.order);
  const matched = sentences[0]?.score && !isTitleMatch ? sentences[0].section : description;
  const url = urlOf(site.host.root, card, matched.anchor);
  const above = sentences[0]?.score ? sentences[0].section.heading : title;
  const section = above === title ? "" : clip(above.text, LABEL_CHARS);
  return (/** @type {number} */ length) => {
    const { excerpt, marks } = composeExcerpt(sentences, length, opening);
    const result = pickFields(tool.returns, { section, ...card, url, excerpt });
    if (!highlight) return result;
    const inTitle = marksOf(matcher(title.words), { start: 0, end: Infinity });
    return {
      ...(section && { section }),
      ...result,
      ...(isOtherLanguage && { isOtherLanguage }),
      title: card.title,
      url,
      excerpt,
      marks: { title: inTitle, excerpt: marks },
    };
  };
}
