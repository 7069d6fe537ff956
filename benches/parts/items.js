// Whether the cards of real portfolios are results of their own, with no configuration.

import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { launch } from "../../tests/browser/support/chromium.js";
import { serve } from "../../tests/browser/support/host.js";
import { run } from "../support/programs.js";
import { count, percent, printTable } from "../support/table.js";
import { readMarkdown, words } from "../support/tally.js";

/**
 * An entry of `DATA/portfolios.json`.
 * @typedef {object} Portfolio
 * @property {string} name
 * @property {string} folder Its built output, relative to `DATA`.
 * @property {{page: string, card: string, title: string | null}[]} lists The path of a page, the
 *   selector of its cards of one kind, and that of the title within each.
 *
 * @typedef {{page: string, title: string, text: string, html: string, links: string[]}} Card
 * @typedef {(tool: string, input: object) => Promise<any>} Call
 */

const WORDS_PER_CARD = 3;

/** @param {import("../support/bench.js").Bench} bench */
export async function items(bench) {
  const list = join(bench.options.data, "portfolios.json");
  if (!existsSync(list)) return console.log(`\nItems are not measured: there is no ${list}.`);
  /** @type {Portfolio[]} */
  const sites = JSON.parse(readFileSync(list, "utf8"));
  const browser = await launch({ webmcp: false });
  /** @type {{name: string, cards: number, titled: number, asked: number, found: number}[]} */
  const rows = [];
  for (const site of bench.chosen(sites)) {
    const folder = bench.copy(resolve(bench.options.data, site.folder));
    run(folder, [bench.options.binary, "inject", ".", "--no-content", "--base-url", "/"]);
    const host = await serve(folder);
    const tab = await browser.newPage();
    await tab.goto(`${host.url}toolmatter/search.js`);
    /** @type {Call} */
    const call = (tool, input) =>
      tab.evaluate(
        async ([tool, input]) => (await import(location.href)).callTool(tool, input),
        [tool, input],
      );
    const cards = [];
    for (const list of site.lists) cards.push(...(await tab.evaluate(cardsOf, list)));
    rows.push({
      name: site.name,
      cards: cards.length,
      ...(await judge(cards, call, bench.options.verbose)),
    });
    await tab.close();
    host.close();
  }
  await browser.close();
  const sum = (/** @type {"cards" | "titled" | "asked" | "found"} */ key) =>
    rows.reduce((total, row) => total + row[key], 0);
  const all = {
    name: "All",
    cards: sum("cards"),
    titled: sum("titled"),
    asked: sum("asked"),
    found: sum("found"),
  };
  printTable(
    "Items",
    [...rows, all].map(({ name, cards, titled, asked, found }) => ({
      Site: name,
      Cards: count(cards),
      "Found alone by title": percent(titled / cards),
      "Words of those": count(asked),
      "Found by the word": percent(found / asked),
    })),
  );
}

/**
 * Runs in the browser. The page's own scripts do not, since only its HTML is indexed.
 * @param {Portfolio["lists"][number]} list
 * @returns {Promise<Card[]>}
 */
async function cardsOf({ page, card, title }) {
  const parsed = new DOMParser().parseFromString(await (await fetch(page)).text(), "text/html");
  for (const unseen of parsed.querySelectorAll(
    "script, style, svg, video, button, [hidden], [style*=none]",
  ))
    unseen.textContent = "";
  for (const element of parsed.querySelectorAll("body *")) element.append(" ");
  for (const element of parsed.querySelectorAll("body *")) element.prepend(" ");
  return [...parsed.querySelectorAll(card)].map((element) => ({
    page,
    title: ((title && element.querySelector(title)) || element).textContent
      .replace(/\s+/g, " ")
      .trim(),
    text: element.textContent,
    html: element.outerHTML,
    links: [...element.querySelectorAll("a")].map(
      (link) => new URL(link.getAttribute("href") ?? "", location.origin + page).pathname,
    ),
  }));
}

/**
 * @param {Card[]} cards
 * @param {Call} call
 * @param {boolean} verbose
 */
async function judge(cards, call, verbose) {
  const tally = { titled: 0, asked: 0, found: 0 };
  /** @type {Map<string, string[]>} */
  const results = new Map();
  for (const card of cards) {
    const url = await findAlone(card, cards, call);
    if (!url && verbose) console.log(`  not by title: ${card.page} ${card.title.slice(0, 80)}`);
    if (!url) continue;
    tally.titled++;
    const long = [...new Set(words(card.text))].filter((word) => /^\p{L}{6,}$/u.test(word));
    const step = Math.ceil(long.length / WORDS_PER_CARD);
    for (const word of long.filter((_, index) => index % step === step - 1)) {
      if (!results.has(word)) results.set(word, await allResults(word, call));
      const isFound =
        results.get(word)?.includes(url) ||
        results.get(word)?.some((it) => it.startsWith(`${url}#`) && !it.includes(":~:"));
      if (!isFound && verbose) console.log(`  not by "${word}": ${card.title.slice(0, 80)}`);
      tally.asked++;
      tally.found += isFound ? 1 : 0;
    }
  }
  return tally;
}

/**
 * The address of the first result for the card's title that is the card with none of its
 * neighbours' words, or the page that the card is a teaser of.
 * @param {Card} card
 * @param {Card[]} cards
 * @param {Call} call
 */
async function findAlone(card, cards, call) {
  const key = (/** @type {string} */ url) =>
    new URL(url, "http://a").pathname.replace(/(\/index)?(\.html)?\/?$/, "");
  const [own, mentioned] = [words(card.text), new Set([...words(card.html), ...words(card.text)])];
  const at = cards.indexOf(card);
  const foreign = [cards[at - 1], cards[at + 1]]
    .flatMap((other) => words(other?.text ?? ""))
    .filter((word) => !mentioned.has(word));
  const namesakes = cards.filter((other) => other.title === card.title).length;
  const { results } = await call("search_site", {
    query: card.title,
    limit: Math.min(20, 4 + namesakes),
  });
  for (const { url } of results) {
    const isTeased =
      key(url) !== key(card.page) && card.links.some((link) => key(link) === key(url));
    if (isTeased && !url.includes(":~:")) return url.split("#")[0];
    const { markdown = "" } = await call("read_page", { page: url });
    const given = new Set(readMarkdown(markdown).words);
    const isWhole = own.filter((word) => given.has(word)).length >= own.length * 0.9;
    if (isWhole && !foreign.some((word) => given.has(word))) return url;
  }
}

/**
 * @param {string} query
 * @param {Call} call
 */
async function allResults(query, call) {
  const urls = [];
  for (let offset = 0; offset !== undefined;) {
    const answer = await call("search_site", { query, limit: 20, offset });
    urls.push(...answer.results.map((/** @type {{url: string}} */ { url }) => url));
    offset = answer.next_offset;
  }
  return urls;
}
