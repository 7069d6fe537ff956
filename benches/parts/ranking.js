// How well each engine ranks: nDCG@10 with linear gain.

import { blogPosts } from "../inputs/blog.js";
import { idAt, judgedSets, siteOf } from "../inputs/judged.js";
import { PAGEFIND, TOOLMATTER } from "../support/engines.js";
import { Network } from "../support/network.js";
import { nodeRankers } from "../support/rankers.js";
import { count, mean, printTable, score } from "../support/table.js";

/** @typedef {import("../support/bench.js").Bench} Bench */
/** @typedef {import("../inputs/judged.js").Document} Document */
/** @typedef {import("../inputs/judged.js").Query} Query */
/** @typedef {import("../support/rankers.js").Ranker} Ranker */

const DEPTH = 10;
const TITLES_ASKED = 400;
const WORST_SHOWN = 10;

/** @param {Bench} bench */
export async function ranking(bench) {
  await using network = await Network.start();
  const rows = [];
  /** @type {Record<string, number>[]} */
  const all = [];
  for (const set of bench.chosen(judgedSets(bench))) {
    const queries = set.queries();
    const scores = await scoresOf(bench, await rankers(bench, network, set), queries);
    all.push(scores);
    rows.push({ Set: set.name, Queries: count(queries.length), ...cells(scores) });
  }
  if (all.length > 1) {
    const means = Object.keys(all[0]).map((name) => [name, mean(all.map((row) => row[name]))]);
    rows.push({ Set: "mean", Queries: "", ...cells(Object.fromEntries(means)) });
  }
  printTable("Judged collections, nDCG@10", rows);
}

/** @param {Bench} bench */
export async function titles(bench) {
  await using network = await Network.start();
  const blog = { name: "rust-blog-text", language: "en", documents: () => blogPosts(bench) };
  const rows = [];
  for (const set of bench.chosen([...judgedSets(bench), blog])) {
    const kinds = Object.entries(titleQueries(set.documents()));
    if (kinds[0][1].length === 0) continue;
    const engines = await rankers(bench, network, set);
    for (const [kind, queries] of kinds) {
      const scores = await scoresOf(bench, engines, queries);
      rows.push({ Set: set.name, Query: kind, Queries: count(queries.length), ...cells(scores) });
    }
  }
  printTable("Three words of a title, nDCG@10", rows);
}

/**
 * The three longest words of a title, last first; then the same with two letters swapped in the
 * middle of the longest. Only that page counts as right.
 * @param {Document[]} documents
 */
function titleQueries(documents) {
  const every = Math.ceil(documents.length / TITLES_ASKED);
  /** @type {{reordered: Query[], "with a typo": Query[]}} */
  const queries = { reordered: [], "with a typo": [] };
  for (const { id, title } of documents.filter((_, number) => number % every === 0)) {
    const words = [...new Set(title.toLowerCase().match(/\p{L}{4,}/gu))];
    const longest = words.toSorted((a, b) => b.length - a.length).slice(0, 3);
    if (longest.length < 3) continue;
    const reordered = words.filter((word) => longest.includes(word)).reverse();
    const mistyped = reordered.map((word) => (word === longest[0] ? swapped(word) : word));
    const grades = new Map([[id, 1]]);
    queries.reordered.push({ text: reordered.join(" "), grades });
    queries["with a typo"].push({ text: mistyped.join(" "), grades });
  }
  return queries;
}

/** @param {string} word */
function swapped(word) {
  const middle = word.length >> 1;
  const at = word[middle] === word[middle - 1] ? middle + 1 : middle;
  return word.slice(0, at - 1) + word[at] + word[at - 1] + word.slice(at + 1);
}

/**
 * @param {Bench} bench
 * @param {Network} network
 * @param {{name: string, language: string, documents: () => Document[]}} set
 * @returns {Promise<Record<string, Ranker>>}
 */
async function rankers(bench, network, set) {
  const documents = set.documents();
  /** @type {(engine: import("../support/engines.js").Engine) => Promise<Ranker>} */
  const inBrowser = async (engine) => {
    const host = await network.host(engine.index(bench, siteOf(bench, set, documents)));
    const page = await host.open();
    return async (query) =>
      (await engine.search(page, query, DEPTH)).urls.map((url) => idAt(documents, url));
  };
  const toolmatter = await inBrowser(TOOLMATTER);
  if (!bench.options.peers) return { toolmatter };
  const Pagefind = await inBrowser(PAGEFIND);
  return { toolmatter, ...nodeRankers(documents, set.language), Pagefind };
}

/**
 * @param {Bench} bench
 * @param {Record<string, Ranker>} engines
 * @param {Query[]} queries
 */
async function scoresOf(bench, engines, queries) {
  /** @type {Record<string, number>} */
  const scores = {};
  for (const [name, rank] of Object.entries(engines)) {
    const each = [];
    for (const { text, grades } of queries)
      each.push({ text, value: ndcg(await rank(text), grades) });
    scores[name] = mean(each.map(({ value }) => value));
    if (!bench.options.verbose || name !== "toolmatter") continue;
    for (const { text, value } of each.sort((a, b) => a.value - b.value).slice(0, WORST_SHOWN)) {
      console.error(score(value), text);
    }
  }
  return scores;
}

/**
 * @param {string[]} ranked
 * @param {Map<string, number>} grades
 */
function ndcg(ranked, grades) {
  const gain = (/** @type {number[]} */ list) =>
    list.slice(0, DEPTH).reduce((sum, grade, rank) => sum + grade / Math.log2(rank + 2), 0);
  const found = [...new Set(ranked)].map((id) => grades.get(id) ?? 0);
  return gain(found) / gain([...grades.values()].sort((a, b) => b - a));
}

/** @param {Record<string, number>} scores */
function cells(scores) {
  return Object.fromEntries(Object.entries(scores).map(([name, value]) => [name, score(value)]));
}
