// The `read` kind: a page or a section as Markdown, in pieces that add up to the whole.

import { jsonLength } from "../answers/budget.js";
import { firstThatFit, listed, quoted, Refusal } from "../answers/refusal.js";
import { LOWEST_HEADING_LEVEL } from "../generated/constants.js";
import { percentDecoded, urlOf } from "../text/address.js";
import { clip, wholeCharacters } from "../text/clip.js";
import { headingLine, plainText, withAbsoluteLinks } from "../text/markdown.js";
import { nameKey } from "../text/words.js";
import { findPage } from "./find-page.js";

/** @import { ReadAnswer, Segment } from "../types.js" */
/** @typedef {{level: number, anchor: string, title: string, index: number}} Heading */

const READ_BUDGET = 8000;
/** The share of the budget that the list of sections may take. */
const SECTIONS_SHARE = 0.25;

/**
 * @param {Segment[]} segments
 * @returns {Heading[]}
 */
function headingsOf(segments) {
  return segments.flatMap(([level, anchor, markdown], index) =>
    level > 0 ? { level, anchor, index, title: plainText(headingLine(markdown)) } : [],
  );
}

/**
 * @param {Heading[]} headings
 * @param {string} name
 */
function findHeading(headings, name) {
  const id = percentDecoded(name.replace(/^#+\s*/, ""));
  const key = nameKey(id);
  const containing = headings.filter(
    ({ title }) => key && ` ${nameKey(title)} `.includes(` ${key} `),
  );
  const byId = headings.find(({ anchor }) => anchor === id);
  const byTitle = containing.find(({ title }) => nameKey(title) === key);
  return byId ?? byTitle ?? (containing.length === 1 ? containing[0] : undefined);
}

/**
 * The names by which to ask for each section, without the lowest levels if they do not fit.
 * @param {Heading[]} headings
 * @param {number} room
 */
function sectionNames(headings, room) {
  const seen = new Set();
  const named = headings.map(({ level, title, anchor }) => {
    // A repeated title is ambiguous, and a term may be a whole signature, so both go by their id.
    const goesById = (seen.has(title) || level > 6) && anchor;
    seen.add(title);
    return { level, name: goesById ? `#${anchor}` : title };
  });
  for (let lowest = LOWEST_HEADING_LEVEL; ; lowest--) {
    const names = named.filter(({ level }) => level <= lowest).map(({ name }) => name);
    if (jsonLength(names) <= room) return names;
    if (named.some(({ level }) => level < lowest)) continue;
    return firstThatFit(names, room);
  }
}

/**
 * How much of `text` fits `room` characters of JSON, ending at a paragraph where one is near.
 * @param {string} text
 * @param {number} room
 */
function pieceLength(text, room) {
  // JSON spends up to six characters on one, so cutting a sixth of the excess never cuts too much.
  let end = Math.min(text.length, Math.max(room, 2));
  for (let excess = 1; excess > 0 && end > 2; end -= Math.max(0, Math.ceil(excess / 6))) {
    excess = jsonLength(text.slice(0, wholeCharacters(text, end))) - 2 - room;
  }
  if (end === text.length) return end;
  const cuts = ["\n\n", "\n", " "].map(
    (gap) => text.lastIndexOf(gap, end - gap.length) + gap.length,
  );
  return cuts.find((cut) => cut > end * 0.6 && cut > 2) ?? wholeCharacters(text, Math.max(end, 2));
}

/** @type {(call: import("../answers/call.js").Call) => Promise<ReadAnswer>} */
export async function answerRead(call) {
  const { site, tool, input, signal } = call;
  const { offset = 0 } = input;
  const budget = tool.maxChars ?? READ_BUDGET;
  site.pages.expectText(signal);
  const { card, page } = await findPage(call);
  const segments = await site.pages.segments(page, signal);
  const headings = headingsOf(segments);
  const subheadings = headings.filter(
    ({ title }, index) => index > 0 || nameKey(title) !== nameKey(card.title),
  );

  // A search result's anchor leads to its section, unless the whole page is short anyway.
  const anchor = /^\S*\/\S*#(\S+)$/.exec(call.asked)?.[1];
  const isLong = segments.reduce((length, segment) => length + segment[2].length, 0) > budget * 0.8;
  const section = input.section?.trim() || (isLong && anchor);
  const heading = section ? findHeading(headings, section) : undefined;
  if (input.section?.trim() && !heading) {
    const names = listed(sectionNames(subheadings, 1000), 1000);
    throw new Refusal(
      `${quoted(card.title)} has no section ${quoted(section)}. ${names ? `Its sections are: ${names}.` : "It has none."}`,
    );
  }
  const end =
    heading &&
    headings.find(({ level, index }) => index > heading.index && level <= heading.level)?.index;
  const stored = segments
    .slice(heading?.index, end)
    .map((segment) => segment[2])
    .join("")
    .replace(/^(>? *\n)+/, "");
  const markdown = withAbsoluteLinks(
    stored,
    urlOf(site.host.root, { url: card.itemOf ?? card.url }),
  );
  if (offset > 0 && offset >= markdown.length) {
    throw new Refusal(
      `offset ${offset} is past the end, ${markdown.length}. Start at 0 and follow next_offset.`,
    );
  }

  const sections = heading || offset ? [] : sectionNames(subheadings, budget * SECTIONS_SHARE);
  /** @type {ReadAnswer} */
  const frame = {
    title: clip(card.title, budget >> 3),
    url: urlOf(site.host.root, card, heading?.anchor),
    markdown: "",
    ...(sections.length && { sections }),
  };
  const start = wholeCharacters(markdown, offset);
  const next =
    start +
    pieceLength(
      markdown.slice(start),
      budget - jsonLength({ ...frame, next_offset: markdown.length }),
    );
  return {
    ...frame,
    markdown: markdown.slice(start, next),
    ...(next < markdown.length && { next_offset: next }),
  };
}
