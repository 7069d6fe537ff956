// Shows results. Whatever comes from a page or the visitor becomes a text node, never markup.

import { part } from "../part.js";
import { markOnArrival } from "./matches.js";

/** @import { Json } from "../../types.js" */

/** `~~struck~~`, of which an excerpt may have cut off the start or the end. */
const STRUCK = /(~~(?=\S)|^(?=…[^~]*[^\s~]~~(?![\p{L}\p{N}])))(.*?\S)(?:~~|(?<=…)$)/gu;

/**
 * The stretch of `text` from `from` to `to`, with its matches marked.
 * @param {string} text
 * @param {number[][]} marks in order
 * @param {number} from
 * @param {number} to
 */
function withMarks(text, marks, from, to) {
  const nodes = [];
  let done = from;
  for (const [start, end] of marks) {
    if (start < done || end > to) continue;
    nodes.push(text.slice(done, start), part("mark", "mark", text.slice(start, end)));
    done = end;
  }
  return [...nodes, text.slice(done, to)];
}

/**
 * @param {string} name
 * @param {string} text
 * @param {number[][]} marks
 */
function line(name, text, marks = []) {
  const span = Object.assign(part("span", name), { dir: "auto" });
  let done = 0;
  for (const { 0: whole, 1: opening, 2: struck, index } of text.matchAll(STRUCK)) {
    const start = index + opening.length;
    span.append(...withMarks(text, marks, done, index));
    span.append(part("s", "struck", ...withMarks(text, marks, start, start + struck.length)));
    done = index + whole.length;
  }
  span.append(...withMarks(text, marks, done, text.length));
  return span;
}

/**
 * The words of `text` that hold its matches.
 * @param {string} text
 * @param {number[][]} marks
 */
function markedWords(text, marks = []) {
  return marks.map(([start, end]) => {
    const [before, after] = [
      /\p{LC}*$/u.exec(text.slice(0, start)),
      /^\p{LC}*/u.exec(text.slice(end)),
    ];
    return `${before}${text.slice(start, end)}${after}`;
  });
}

/** @param {Record<string, Json>} result */
function resultItem({ url, title, section, excerpt, marks = {} }) {
  const link = part("a", "link", line("title", `${title || url}`, marks.title));
  const text = `${excerpt ?? ""}`;
  // Where the match is in a heading, the excerpt starts with that heading.
  if (typeof section === "string" && text !== section) link.append(line("section", section));
  link.append(line("excerpt", text, marks.excerpt));
  link.href = url;
  // A site's own engine may return any address, and one that runs a script must not be followed.
  if (!/^(https?|mailto|tel):$/.test(link.protocol)) link.removeAttribute("href");
  link.onclick = () => {
    const inTitle = markedWords(title, marks.title);
    const words = [...inTitle, ...markedWords(text, marks.excerpt)];
    markOnArrival(link, words, inTitle.length > 0 && !link.hash);
  };
  return part("li", "result", link);
}

/**
 * @param {HTMLElement} list
 * @param {Record<string, Json>[]} results
 * @param {import("../phrases.js").Say} say
 */
export function addResults(list, results, say) {
  for (const result of results) {
    if (result.isOtherLanguage && !list.querySelector("[part=languages]"))
      list.append(Object.assign(part("li", "languages", say("otherLanguages")), { dir: "auto" }));
    list.append(resultItem(result));
  }
}
