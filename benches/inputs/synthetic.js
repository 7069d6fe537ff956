// Any number of made-up posts. Word frequencies follow Zipf's law, so the vocabulary keeps
// growing with the site, as it does in real text.

import { writeFiles } from "../support/bench.js";
import { sourcesOf } from "./blog.js";
import { html } from "./html.js";

const VOCABULARY = 500_000;
const SYLLABLES = [..."bdfgklmnprstvz"].flatMap((start) => [..."aeiou"].map((end) => start + end));
const FIRST_DAY = Date.UTC(2005, 0, 1);
const DAY = 86_400_000;

/**
 * The word of frequency rank `rank`. Common words are short.
 * @param {number} rank
 */
export function word(rank) {
  let text = "";
  for (let rest = rank + SYLLABLES.length; rest > 0; rest = Math.floor(rest / SYLLABLES.length)) {
    text += SYLLABLES[rest % SYLLABLES.length];
  }
  return text;
}

/**
 * Posts of 300 words, the same in every run.
 * @param {number} count
 * @returns {Generator<import("./blog.js").Post>}
 */
export function* posts(count) {
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const words = (/** @type {number} */ length) =>
    Array.from({ length }, () => word(Math.floor(VOCABULARY ** random()))).join(" ");
  for (let number = 0; number < count; number++) {
    yield {
      id: `post-${number}`,
      title: words(5),
      date: new Date(FIRST_DAY + Math.floor(random() * 7000) * DAY).toISOString().slice(0, 10),
      tags: [`topic${number % 20}`],
      text: Array.from({ length: 5 }, () => `${words(60)}.`).join("\n\n"),
    };
  }
}

/**
 * @param {import("../support/bench.js").Bench} bench
 * @param {number} pages
 */
export function syntheticSite(bench, pages) {
  const name = `synthetic-${pages}`;
  const sources = () => bench.input(name, (folder) => writeFiles(folder, sourcesOf(posts(pages))));
  const built = () =>
    bench.input(`${name}-html`, (folder) => {
      writeFiles(folder, [["index.html", html({ title: "Home", text: "" })]]);
      for (const post of posts(pages)) writeFiles(folder, [[`${post.id}/index.html`, html(post)]]);
    });
  return { name, pages, sources, built };
}
