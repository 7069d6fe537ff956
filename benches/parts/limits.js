// How soon input past a limit is refused, and how awkward input below one grows.

import { html } from "../inputs/html.js";
import { word } from "../inputs/synthetic.js";
import { writeFiles } from "../support/bench.js";
import { run } from "../support/programs.js";
import { kilobytes, printTable, spent, times } from "../support/table.js";

/** @typedef {import("../support/bench.js").Bench} Bench */
/** @typedef {[path: string, text: string]} File */

const MIB = 1024 * 1024;
const CAPPED = ["bash", "-c", 'ulimit -v 2000000; exec "$@"', "bash"];

/** @type {(length: number, item: (number: number) => string) => string} */
const joined = (length, item) => Array.from({ length }, (_, number) => item(number)).join("");
/** @type {(text: string) => File} */
const source = (text) => ["content/page.md", text];
/** @type {(markup: string) => File} */
const page = (markup) => [
  "public/page.html",
  html({ title: "Page", text: "" }).replace("</main>", () => markup),
];
/** About 64 bytes. @type {(number: number) => string} */
const sentence = (number) => joined(10, (place) => `${word((number * 7919 + place) % 50_000)} `);

/** @type {Record<string, () => File>} */
const PAST_A_LIMIT = {
  "Markdown file": () => source("a".repeat(16 * MIB + 1)),
  "Front matter": () => source(`---\nnote: ${"a".repeat(MIB)}\n---\n`),
  "Front matter, by aliases": () =>
    source(`---\na: &a ${"a".repeat(100_000)}\nb: [${"*a,".repeat(30_000)}]\n---\n`),
  "HTML file": () => page("a".repeat(64 * MIB)),
  Tools: () =>
    source(`---\nwebmcp:\n${joined(201, (n) => `- {name: t${n}, description: Finds.}\n`)}---\n`),
};

/** Each makes a file that grows with `size`. @type {Record<string, (size: number) => File>} */
const AWKWARD = {
  "One HTML page": (size) => page(joined(size * 4 * 14_000, (n) => `<p>${sentence(n)}`)),
  "One HTML page of headings": (size) =>
    page(joined(size * 11_000, (n) => `<h2 id=h${n}>${word(n)}</h2>${sentence(n)}`)),
  "Nested HTML": (size) => page("<div><blockquote>word ".repeat(size * 20_000)),
  "One Markdown page": (size) => source(joined(size * 14_000, (n) => `${sentence(n)}\n\n`)),
  "One Markdown page of equal headings": (size) =>
    source("## Same\n\ntext\n\n".repeat(size * 10_000)),
  "Nested Markdown": (size) => source(`${"> ".repeat(size * 2000)}word`),
};

/** @param {Bench} bench */
export function limits(bench) {
  const capped = [...CAPPED, bench.options.binary];
  const refusals = Object.entries(PAST_A_LIMIT).map(([Limit, make]) => {
    const { folder, args } = siteOf(bench, make());
    return { Limit, Refused: spent(run(folder, [...capped, ...args], [1])) };
  });
  const { folder, args } = siteOf(bench, page(""));
  run(folder, [...capped, ...args]);
  const call = ["call", "public", "search_site", JSON.stringify({ query: "a".repeat(4001) })];
  refusals.push({ Limit: "Query", Refused: spent(run(folder, [...capped, ...call], [1])) });
  printTable("Refusals under a 2 GB cap", refusals);

  const rows = Object.entries(AWKWARD).map(([Input, make]) => {
    const sites = [1, 10].map((size) => siteOf(bench, make(size)));
    const [small, large] = sites.map(({ folder, args }) => run(folder, [...capped, ...args]));
    return {
      Input,
      Size: kilobytes(sites[1].bytes),
      Cost: spent(large),
      "Time against a tenth of it": times(large.seconds / small.seconds),
    };
  });
  printTable("Awkward input under a 2 GB cap", rows);
}

/**
 * A site of one file, and the command that reads it.
 * @param {Bench} bench
 * @param {File} file
 */
function siteOf(bench, [path, text]) {
  const folder = bench.folder();
  writeFiles(folder, [[path, text]]);
  const args = path.startsWith("public/") ? ["inject", "public"] : ["build"];
  return { folder, args, bytes: text.length };
}
