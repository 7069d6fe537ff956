// How much of what Chromium shows on built sites the tools give, and what they add to it.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { launch } from "../../tests/browser/support/chromium.js";
import { serve } from "../../tests/browser/support/host.js";
import { run } from "../support/programs.js";
import { count, percent, printTable } from "../support/table.js";
import { addressKey, readMarkdown, tally, words } from "../support/tally.js";
import { THEMES } from "../support/themes.js";
import { look } from "../support/visitor.js";

/** @import { Given, Tally } from "../support/tally.js" */
/** @import { Seen } from "../support/visitor.js" */
/** @import { Page } from "playwright-core" */

/**
 * An entry of `DATA/built.json`.
 * @typedef {object} Site
 * @property {string} name Its theme, if `THEMES` knows that. Otherwise all of `<main>` counts.
 * @property {string} folder Its built output, relative to `DATA`.
 * @property {string} [url] The address that it was built for.
 */

/** A larger site is sampled evenly, in the order of its files' names. */
const PAGES = 100;

/** @param {import("../support/bench.js").Bench} bench */
export async function coverage(bench) {
  const list = join(bench.options.data, "built.json");
  if (!existsSync(list)) return console.log(`\nCoverage is not measured: there is no ${list}.`);
  /** @type {Site[]} */
  const sites = JSON.parse(readFileSync(list, "utf8"));
  const browser = await launch({ webmcp: false });
  const rows = [];
  for (const site of bench.chosen(sites)) {
    const { pages, leftOut } = await measure(bench, browser, site);
    rows.push({
      Site: site.name,
      Pages: count(pages.length),
      "Left out": count(leftOut.length),
      ...columns(
        "Words",
        pages.map((page) => page.words),
      ),
      ...columns(
        "Links",
        pages.map((page) => page.links),
      ),
    });
    if (bench.options.verbose) printDifferences(site, pages, leftOut);
  }
  await browser.close();
  printTable("Coverage", rows);
}

/**
 * @param {import("../support/bench.js").Bench} bench
 * @param {import("playwright-core").Browser} browser
 * @param {Site} site
 */
async function measure(bench, browser, site) {
  const { url = "https://example.org/" } = site;
  const { selector = "main", furniture = ":not(*)" } = THEMES[site.name] ?? {};
  const { origin, pathname: base } = new URL(url);
  const folder = bench.copy(resolve(bench.options.data, site.folder));
  run(folder, [bench.options.binary, "inject", ".", "--no-content", "--base-url", url]);
  const host = await serve(folder, { base });
  const context = await browser.newContext({ serviceWorkers: "block" });
  await context.route("**/*", (route) => {
    return route.request().url().startsWith(`${host.origin}/`) ? route.continue() : route.abort();
  });
  await context.routeWebSocket(/./, (socket) => socket.close());
  const key = (/** @type {string} */ address) => addressKey(address, [host.origin, origin]);
  const [agent, visitor] = [await context.newPage(), await context.newPage()];
  await agent.goto(`${host.url}toolmatter/search.js`);
  const { titles, read } = await toolsOf(agent, key);

  const urlOf = (/** @type {string} */ file) => host.url + file.replace(/(^|\/)index\.html$/, "$1");
  const isListed = (/** @type {string} */ file) => key(urlOf(file)) in titles;
  const files = pageFiles(folder);
  const pages = [];
  for (const file of sample(files.filter(isListed))) {
    const given = await read(key(urlOf(file)));
    await visitor.goto(urlOf(file));
    const page = { furniture, titles, origin };
    const seen =
      (await visitor.evaluate(look, { ...page, selector })) ??
      (await visitor.evaluate(look, { ...page, selector: "main" })) ??
      (await visitor.evaluate(look, { ...page, selector: "body" }));
    if (seen && given) pages.push({ file, ...(await compare(seen, given, read, key)) });
  }
  await context.close();
  host.close();
  return { pages, leftOut: files.filter((file) => !isListed(file)) };
}

/**
 * The HTML files that are no redirects.
 * @param {string} folder
 */
function pageFiles(folder) {
  const isPage = (/** @type {string} */ file) =>
    file.endsWith(".html") &&
    statSync(join(folder, file)).isFile() &&
    !/http-equiv=["']?refresh/i.test(readFileSync(join(folder, file), "utf8"));
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(isPage).sort();
}

/** @param {string[]} files */
function sample(files) {
  const length = Math.min(PAGES, files.length);
  return Array.from({ length }, (_, index) => files[Math.floor((index * files.length) / length)]);
}

/**
 * The titles that `list_pages` gives, and a reader of whole pages. Both go by an address's key.
 * @param {Page} agent A tab that shows `search.js`.
 * @param {(address: string) => string} key
 */
async function toolsOf(agent, key) {
  /** @type {(tool: string, input: object) => Promise<any[]>} */
  const allAnswers = (tool, input) =>
    agent.evaluate(
      async ({ tool, input }) => {
        const { callTool } = await import(location.href);
        const answers = [await callTool(tool, input)];
        while (answers.at(-1).next_offset) {
          answers.push(await callTool(tool, { ...input, offset: answers.at(-1).next_offset }));
        }
        return answers;
      },
      { tool, input },
    );
  const listed = (await allAnswers("list_pages", {})).flatMap((answer) => answer.results);
  const cards = new Map(listed.map((card) => [key(card.url), card]));
  /** @type {Map<string, Given>} */
  const pages = new Map();
  const read = async (/** @type {string} */ path) => {
    const card = cards.get(path);
    if (card && !pages.has(path)) {
      const answers = await allAnswers("read_page", { page: card.url });
      const page = readMarkdown(answers.map((answer) => answer.markdown).join(""));
      const day = new Date(card.date ?? Number.NaN);
      const dates = /** @type {const} */ (["long", "medium"]).map((dateStyle) =>
        card.date ? day.toLocaleDateString("en", { dateStyle, timeZone: "UTC" }) : "",
      );
      const about = words([card.title, card.description, card.date, ...dates].join(" "));
      pages.set(path, { words: page.words, card: about, links: page.links.map(key) });
    }
    return pages.get(path);
  };
  return { titles: Object.fromEntries([...cards].map(([path, card]) => [path, card.title])), read };
}

/**
 * @param {Seen} seen
 * @param {Given} given
 * @param {(path: string) => Promise<Given | undefined>} read
 * @param {(address: string) => string} key
 * @returns {Promise<{words: Tally, links: Tally}>}
 */
async function compare(seen, given, read, key) {
  /** @type {Map<string, Set<string>>} */
  const teased = new Map();
  for (const path of new Set([...seen.lines, ...seen.links].flatMap((piece) => piece.teases))) {
    const page = await read(path);
    teased.set(path, new Set(page && [path, ...page.words, ...page.card, ...page.links]));
  }
  /** @type {(item: string, piece: {teases: string[]}) => boolean} */
  const isTeased = (item, { teases }) => teases.some((path) => teased.get(path)?.has(item));
  const [source, targets] = [new Set(words(seen.source)), new Set(seen.targets.map(key))];
  return {
    words: {
      ...tally(seen.lines, [...given.words, ...given.card], {
        split: words,
        isElsewhere: isTeased,
      }),
      added: given.words.filter((word) => !source.has(word)),
    },
    links: {
      ...tally(seen.links, [], {
        split: (address) => [key(address)],
        isElsewhere: (link, piece) => given.links.includes(link) || isTeased(link, piece),
      }),
      added: given.links.filter((link) => !targets.has(link)),
    },
  };
}

/**
 * @param {string} name
 * @param {Tally[]} tallies
 */
function columns(name, tallies) {
  const sum = (/** @type {(tally: Tally) => number} */ of) =>
    tallies.reduce((total, tally) => total + of(tally), 0);
  const [seen, lost] = [sum((it) => it.seen), sum((it) => it.lost.length)];
  const share = 1 - (lost + sum((it) => it.lostFurniture)) / (seen + sum((it) => it.furniture));
  return {
    [name]: count(seen),
    [`${name} given`]: percent(1 - lost / seen),
    [`${name} with furniture`]: percent(share),
    [`${name} added`]: count(sum((it) => it.added.length)),
  };
}

/**
 * @param {Site} site
 * @param {{file: string, words: Tally, links: Tally}[]} pages
 * @param {string[]} leftOut
 */
function printDifferences(site, pages, leftOut) {
  console.log(`\n${site.name}, left out: ${leftOut.join(" ") || "none"}`);
  for (const { file, words, links } of pages) {
    const lists = { lost: [...words.lost, ...links.lost], added: [...words.added, ...links.added] };
    for (const [label, items] of Object.entries(lists)) {
      if (items.length > 0) console.log(`  ${file}, ${items.length} ${label}: ${items.join(" ")}`);
    }
  }
}
