// Marks a result's matches on the page that it opens. Highlights change nothing in that page's
// DOM, so they cannot upset its framework.

import { leaveNote } from "../../page/handover.js";
import { caselessKey, percentDecoded } from "../../text/address.js";
import { sheetOf } from "../part.js";
import { MARK_COLOUR } from "./style.js";

/** @typedef {{page: string, words: string[], mayScroll: boolean}} Matches */

const HIGHLIGHT = "toolmatter";
const NOT_CONTENT = "nav,script,style,noscript,textarea";
/** A match further down the window than this share of it is scrolled to. */
const IN_VIEW = 0.7;

const style = sheetOf([`@layer{::highlight(${HIGHLIGHT}){background:${MARK_COLOUR}}}`]);

/**
 * Has `words` marked on the page that `link` is about to open.
 * @param {HTMLAnchorElement} link
 * @param {string[]} words
 * @param {boolean} isTitleMatch Such a page is best opened at its top.
 */
export function markOnArrival(link, words, isTitleMatch) {
  if (link.origin !== location.origin || !words.length) return;
  // The browser scrolls to a text fragment by itself.
  const mayScroll = !isTitleMatch && !link.href.includes(":~:");
  const matches = { page: caselessKey(link.pathname), words, mayScroll };
  const staysHere =
    link.hash && link.pathname + link.search === location.pathname + location.search;
  if (staysHere) setTimeout(markMatches, 0, matches);
  else leaveNote("matches", matches);
}

/** @param {string[]} words */
function findRanges(words) {
  const escaped = words.map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  // Only letters that have a case bound a word, since the other scripts often write no spaces.
  const pattern = RegExp(`(?<!\\p{LC})(${escaped.join("|")})(?!\\p{LC})`, "giu");
  const content = document.querySelector("main,[role=main]") ?? document.body;
  const texts = document.createTreeWalker(content, NodeFilter.SHOW_TEXT);
  const ranges = [];
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    for (const { 0: word, index } of node.nodeValue?.matchAll(pattern) ?? []) {
      if (node.parentElement?.closest(NOT_CONTENT)) break;
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      ranges.push(range);
    }
  }
  return ranges;
}

/** Scrolls to the first match in the linked section, if that is too long to show it. @param {Range[]} ranges */
function reveal(ranges) {
  const start = document.getElementById(percentDecoded(location.hash.slice(1))) ?? document.body;
  const first = ranges.find(
    (range) => range.comparePoint(start, 0) < 0 && range.getClientRects()[0],
  );
  const depth =
    (first?.getBoundingClientRect().top ?? -Infinity) - start.getBoundingClientRect().top;
  if (depth > innerHeight * IN_VIEW)
    first?.startContainer.parentElement?.scrollIntoView({ block: "center" });
}

/** @param {Matches} matches */
export function markMatches({ page, words, mayScroll }) {
  if (page !== caselessKey(location.pathname) || !CSS.highlights) return;
  const ranges = findRanges(words);
  if (!document.adoptedStyleSheets.includes(style)) document.adoptedStyleSheets.push(style);
  CSS.highlights.set(HIGHLIGHT, new Highlight(...ranges));
  addEventListener("keydown", ({ key }) => key === "Escape" && CSS.highlights.delete(HIGHLIGHT));
  if (mayScroll) reveal(ranges);
}
