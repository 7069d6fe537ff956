// What each feature costs `inject`, at a usual size and at ten times that.

import { execFileSync } from "node:child_process";
import { inject } from "../../packages/npm/index.js";
import { sourcesOf } from "../inputs/blog.js";
import { html } from "../inputs/html.js";
import { pdf } from "../inputs/pdf.js";
import { posts, syntheticSite, word } from "../inputs/synthetic.js";
import { writeFiles } from "../support/bench.js";
import { runOnCopy, settle, typical } from "../support/programs.js";
import { count, median, printTable, seconds, spent, times } from "../support/table.js";

/** @typedef {import("../support/bench.js").Bench} Bench */
/** @typedef {[path: string, text: string]} File */

/** @type {<T>(length: number, item: (number: number) => T) => T[]} */
const many = (length, item) => Array.from({ length }, (_, number) => item(number));
/** @type {(length: number, seed: number) => string} */
const words = (length, seed) =>
  many(length, (place) => word((seed * 7919 + place * 104_729) % 20_000)).join(" ");
/** @type {(markup: string) => File} */
const home = (markup) => [
  "public/index.html",
  html({ title: "Home", text: "" }).replace("</main>", () => `${markup}</main>`),
];
/** @type {(settings: object) => File} */
const config = (settings) => ["toolmatter.yaml", JSON.stringify(settings)];
/** Each post links to the one before it. @type {(size: number) => File[]} */
const pages = (size) =>
  [...posts(size)].map((post, number) => [
    `public/posts/${post.id}/index.html`,
    html(post).replace("</main>", `<a href="../post-${Math.max(number - 1, 0)}/">Older</a></main>`),
  ]);
/** @type {(size: number, file: string, write: (records: object[]) => string) => File[]} */
const records = (size, file, write) => [
  home(""),
  [
    file,
    write(
      many(size, (n) => ({ title: words(4, n), year: 1990 + (n % 30), text: words(30, n + size) })),
    ),
  ],
  config({
    webmcp: [
      {
        name: "find",
        description: "Finds talks.",
        items: { from: file, fields: { title: "title", year: "year", text: "text" } },
      },
    ],
  }),
];

/** Each with its usual size. @type {{name: string, usual: number, files: (size: number) => File[]}[]} */
const FEATURES = [
  { name: "Plain pages", usual: 500, files: (size) => [home(""), ...pages(size)] },
  {
    name: "Pages with their sources",
    usual: 500,
    files: (size) => [home(""), ...pages(size), ...sourcesOf(posts(size)), ["hugo.toml", ""]],
  },
  {
    name: "Pages, a tenth withheld",
    usual: 500,
    files: (size) => [home(""), ...pages(size), config({ withhold: ["/posts/*0"] })],
  },
  {
    name: "Pages, and a tenth as many groups of synonyms",
    usual: 500,
    files: (size) => [
      home(""),
      ...pages(size),
      config({ synonyms: many(size / 10, (n) => [word(n), `${word(n + 1)} ${word(n + 2)}`]) }),
    ],
  },
  {
    name: "Cards on one page",
    usual: 100,
    files: (size) => [
      home(
        many(
          size,
          (n) =>
            `<article><h3>${words(4, n)}</h3><time>2021</time><p>${words(30, n + size)}</article>`,
        ).join(""),
      ),
    ],
  },
  {
    name: "Records in JSON",
    usual: 3000,
    files: (size) => records(size, "talks.json", JSON.stringify),
  },
  {
    name: "Records in YAML",
    usual: 3000,
    files: (size) =>
      records(size, "talks.yml", (all) =>
        all
          .map(
            (one) =>
              `-${Object.entries(one)
                .map(([key, value]) => ` ${key}: ${value}\n`)
                .join(" ")}`,
          )
          .join(""),
      ),
  },
  {
    name: "PDFs of ten pages",
    usual: 10,
    files: (size) => [
      home(many(size, (n) => `<p><a href="papers/${n}.pdf">${words(4, n)}</a>`).join("")),
      ...many(
        size,
        (n) =>
          /** @type {File} */ ([
            `public/papers/${n}.pdf`,
            pdf(many(10, (page) => many(50, (line) => words(10, n * 500 + page * 50 + line)))),
          ]),
      ),
      config({ documents: ["/papers/*.pdf"] }),
    ],
  },
];

/** @param {Bench} bench */
export async function features(bench) {
  const { binary, runs } = bench.options;
  const rows = bench.chosen(FEATURES).map(({ name, usual, files }) => {
    const [small, large] = [usual, 10 * usual].map((size) => {
      const folder = `${name.replace(/\W+/g, "-").toLowerCase()}-${size}`;
      const input = bench.input(folder, (folder) => writeFiles(folder, files(size)));
      return typical(
        many(runs, () => runOnCopy(bench, input, [binary, "inject", "public"])).flat(),
      );
    });
    return {
      Input: name,
      Number: count(usual),
      Cost: spent(small),
      "Ten times as many": spent(large),
      Growth: times(large.seconds / small.seconds),
    };
  });
  printTable("Features", rows);
  for (const _ of bench.chosen([{ name: "plugin" }])) await plugin(bench);
}

/**
 * The npm plugins all call one function, from the generator's own process.
 * @param {Bench} bench
 */
async function plugin(bench) {
  const { binary, runs } = bench.options;
  process.env.TOOLMATTER_BINARY = binary;
  /** @type {((folder: string) => unknown)[]} */
  const ways = [
    (folder) => execFileSync(binary, ["inject", folder], { stdio: "ignore" }),
    (folder) => inject({ folder }),
  ];
  const rows = [];
  for (const size of [100, 1000]) {
    const taken = ways.map(() => /** @type {number[]} */ ([]));
    while (taken[0].length < runs) {
      for (const [number, way] of ways.entries()) {
        settle(bench);
        const [folder, start] = [bench.copy(syntheticSite(bench, size).built()), performance.now()];
        await way(folder);
        taken[number].push((performance.now() - start) / 1000);
      }
    }
    const [alone, through] = taken.map((all) => seconds(median(all)));
    rows.push({ Pages: count(size), "`inject` alone": alone, "Through a plugin": through });
  }
  printTable("Plugins", rows);
}
