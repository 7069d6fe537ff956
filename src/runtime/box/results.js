// Shows an answer. Whatever comes from a page or the visitor becomes a text node, never markup.

import { fill } from "./phrases.js";

/** @import { Json, ResultsAnswer } from "../types.js" */

/**
 * An element that a site can style as `::part(name)`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} name
 * @param {(Node | string)[]} children
 */
export function part(tag, name, ...children) {
  const element = document.createElement(tag);
  element.part.add(name);
  element.append(...children);
  return element;
}

/**
 * @param {string} name
 * @param {string} text
 * @param {number[][]} ranges in order
 */
function marked(name, text = "", ranges = []) {
  const span = part("span", name);
  span.dir = "auto";
  let done = 0;
  for (const [start = 0, end = 0] of ranges) {
    if (start < done) continue;
    span.append(text.slice(done, start), part("mark", "mark", text.slice(start, end)));
    done = end;
  }
  span.append(text.slice(done));
  return span;
}

/** @param {Record<string, Json>} result */
export function resultItem({ url, title, excerpt, marks }) {
  const link = part(
    "a",
    "link",
    marked("title", `${title || url}`, marks?.title),
    marked("excerpt", `${excerpt ?? ""}`, marks?.excerpt),
  );
  link.href = url;
  // A site's own engine may return any address, and one that runs a script must not be followed.
  if (!/^(https?|mailto|tel):$/.test(link.protocol)) link.removeAttribute("href");
  return part("li", "result", link);
}

/**
 * How many pages were found, and which of the visitor's words they do not hold as typed.
 * @param {ResultsAnswer} answer
 * @param {string} query
 * @param {import("./phrases.js").Phrases} phrases
 */
export function summarise({ total, unmatched, corrected = {} }, query, phrases) {
  if (!total) return fill(phrases.none, query);
  return [
    fill(total > 1 ? phrases.many : phrases.one, total),
    ...Object.entries(corrected).map(([typed, used]) => fill(phrases.corrected, used, typed)),
    ...(unmatched?.length ? [fill(phrases.unmatched, unmatched.join(", "))] : []),
  ].join(" ");
}
