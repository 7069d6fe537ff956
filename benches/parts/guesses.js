// Whether guesses turn a real word that a site lacks into results, and whether they mend typos.

import { readFileSync } from "node:fs";
import snowball from "snowball-stemmers";
import { blogPosts } from "../inputs/blog.js";
import { judgedSets, siteOf } from "../inputs/judged.js";
import { openInNode } from "../support/in-node.js";
import { count, printTable, score } from "../support/table.js";

/** @typedef {import("../support/bench.js").Bench} Bench */
/** @typedef {Awaited<ReturnType<typeof openInNode>>} Search */

/** From Debian's `wamerican`. */
const DICTIONARY = "/usr/share/dict/american-english";
const WORDS_ASKED = 4000;
const WORDS_MISTYPED = 600;

/** Each makes a typo at a place in a word. @type {Record<string, (word: string, at: number) => string>} */
const SLIPS = {
  Swapped: (word, at) => word.slice(0, at) + (word[at + 1] ?? "") + word[at] + word.slice(at + 2),
  Wrong: (word, at) => `${word.slice(0, at)}k${word.slice(at + 1)}`,
  Missing: (word, at) => word.slice(0, at) + word.slice(at + 1),
  Added: (word, at) => `${word.slice(0, at)}k${word.slice(at)}`,
};

/** @param {Bench} bench */
export async function guesses(bench) {
  const blog = { name: "rust-blog-text", language: "en", documents: () => blogPosts(bench) };
  const dictionary = readFileSync(DICTIONARY, "utf8").match(/^[a-z]+$/gm) ?? [];
  const english = snowball.newStemmer("english");
  const [falseResults, typos] = /** @type {Record<string, string>[][]} */ ([[], []]);
  for (const set of bench.chosen([...judgedSets(bench), blog])) {
    if (set.language !== "en") continue;
    const documents = set.documents();
    const search = await openInNode(bench, siteOf(bench, set, documents));
    const text = documents.map(({ title, text }) => `${title}\n${text}`).join("\n");
    const held = new Set(text.toLowerCase().match(/\p{L}+/gu));
    const stems = new Set(held.values().map((word) => english.stem(word)));
    const lacking = dictionary.filter((word) => !stems.has(english.stem(word)));
    const asked = spread(lacking, WORDS_ASKED);
    falseResults.push({
      Set: set.name,
      Words: count(asked.length),
      "Give results": score(await shareWithResults(bench, search, asked)),
    });
    const words = dictionary.filter((word) => word.length > 4 && held.has(word));
    for (const typing of [false, true]) {
      const row = { Set: set.name, Caller: typing ? "typing" : "tool" };
      for (const [kind, slip] of Object.entries(SLIPS)) {
        const pairs = spread(words, WORDS_MISTYPED)
          .map((word, number) => ({ word, typo: slip(word, number % word.length) }))
          .filter(({ typo }) => !held.has(typo));
        let mended = 0;
        for (const { word, typo } of pairs) {
          // The space says that the word is finished.
          const used = (await search(`${typo} `, { typing })).corrected?.[typo] ?? "";
          mended += +(english.stem(used) === english.stem(word));
        }
        Object.assign(row, { [kind]: score(mended / pairs.length) });
      }
      typos.push(row);
    }
  }
  printTable("Real words whose stem no page has", falseResults);
  printTable("Typos of one letter that are mended", typos);
}

/**
 * @param {Bench} bench
 * @param {Search} search
 * @param {string[]} words
 */
async function shareWithResults(bench, search, words) {
  let found = 0;
  for (const word of words) {
    const { total, corrected } = await search(word);
    found += +(total > 0);
    if (bench.options.verbose && total) console.error(word, corrected?.[word] ?? "");
  }
  return found / words.length;
}

/**
 * At most `most` of `words`, evenly spread.
 * @param {string[]} words
 * @param {number} most
 */
function spread(words, most) {
  const every = Math.ceil(words.length / most);
  return words.filter((_, number) => number % every === 0);
}
