// The round trips and the bytes of a first answer.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { exampleSite, html, launch, Site, serve, visit } from "./support/index.js";
import { firstAnswer } from "./support/round-trips.js";
import { fetchedForTools, hold, isHead, isShard, startCall } from "./support/tools.js";

const browser = await launch();
after(() => browser.close());

let state = 1;
/** A seeded whole number below `limit`. */
function below(limit) {
  state = (state * 48271) % 2147483647;
  return state % limit;
}

/** Made-up words from all over the alphabet. The first in the list are the most frequent. */
const WORDS = Array.from({ length: 20_000 }, () =>
  Array.from({ length: 7 }, (_, at) => (at % 2 ? "aeiou" : "abcdefghijklmnopqrstuvwxyz"))
    .map((letters) => letters[below(letters.length)])
    .join(""),
);
const filler = (length) =>
  Array.from({ length }, () => WORDS[Math.floor(WORDS.length ** (below(1e6) / 1e6))]).join(" ");

/** One page says `text`. The others spread its words' neighbours over many files. */
function siteSaying(language, text, pages) {
  const page = (title, body) => html(title, `<p>${body}.`, language);
  const others = Array.from({ length: pages }, (_, n) => [
    `public/${n}.html`,
    page(`Page ${n}`, filler(400)),
  ]);
  return new Site({
    "toolmatter.yaml": "webmcp: [{name: search, description: Finds., filters: [title]}]",
    "public/index.html": page("Home", text),
    ...Object.fromEntries(others),
  }).inject();
}

const ENGLISH = `We run Kubernetes and do Natural Language Processing, on an infrastructure that is
  250 mm wide. An occurrence of haemoglobin or oestrogen needs OAuth2, SBERT and a contract`;
const GERMAN =
  "Die Kundendatenbank dient der Verwaltung von Rechnungen, sagt Ada. Das Lager und die Software";

/** A query, what its answer says, and how it is asked. */
const GUESSES = {
  en: [
    ["ukbernetes", { corrected: { ukbernetes: "kubernetes" } }],
    ["kkubernetes", { corrected: { kkubernetes: "kubernetes" } }],
    ["ocurrence", { corrected: { ocurrence: "occurrence" } }],
    ["inrastructure", { corrected: { inrastructure: "infrastructure" } }],
    ["hemoglobin", { corrected: { hemoglobin: "haemoglobin" } }],
    ["estrogen", { corrected: { estrogen: "oestrogen" } }],
    ["oauth", { corrected: { oauth: "oauth2" } }],
    ["NLP", { corrected: { nlp: "natural language processing" } }],
    ["250mm", { total: 1 }],
    ["cubernetes", { corrected: { cubernetes: "kubernetes" } }, { typing: true }],
    ["cubernetes", { similar: { cubernetes: ["kubernetes"] } }],
    ["BERT", { similar: { bert: ["sbert"] } }],
    ["contract wubernetes", { total: 1, unmatched: ["wubernetes"] }],
    ["contract zeppelin.js", { total: 1, unmatched: ["zeppelin.js"] }],
    ["Has she worked with Terraform?", { total: 0, unmatched: ["terraform"] }],
  ],
  de: [
    ["Datenbank", { corrected: { datenbank: "kundendatenbank" } }],
    ["Datenbanken", { corrected: { datenbanken: "kundendatenbank" } }],
    ["Rechnungsverwaltung", { corrected: { rechnungsverwaltung: "rechnungen verwaltung" } }],
    ["Lagersoftware", { corrected: { lagersoftware: "lager software" } }],
    ["Ada Luftschiff", { total: 1, unmatched: ["luftschiff"] }],
  ],
};

for (const [size, pages, usual] of [
  ["small", 15, 2],
  ["large", 300, 3],
]) {
  for (const [language, text, known] of [
    ["en", ENGLISH, "kubernetes contract"],
    ["de", GERMAN, "Rechnungen Verwaltung"],
  ]) {
    test(`a ${size} site in ${language} takes ${usual} round trips, and one more to guess`, async () => {
      const { out } = siteSaying(language, text, pages);
      for (const query of [known, `"${known.split(" ")[0]}"`]) {
        const { answer, trips, log } = await firstAnswer(out, "search", { query });
        assert.deepEqual([answer.total, trips], [1, usual], log);
      }
      for (const [query, expected, options] of GUESSES[language]) {
        const { answer, trips, log } = await firstAnswer(out, "search", { query }, options);
        assert.deepEqual(answer, { ...answer, ...expected });
        assert.ok(trips <= usual + 1, `${query}\n${log}`);
      }
    });
  }
}

const example = exampleSite();

test("the example site answers in two round trips and 70 kB", async () => {
  for (const query of ["retrieval", "How large should a chunk be?", "Suche in Rechnungen"]) {
    const { answer, trips, bytes, log } = await firstAnswer(example.out, "search_site", { query });
    assert.ok(answer.total > 0 && trips === 2 && bytes <= 70_000, `${bytes} bytes in\n${log}`);
  }
});

test("a browser asks for the runtime with the head, and for all else at once", async () => {
  const host = await serve(example.out);
  const page = await visit(browser, host.url);
  const asked = (end) => page.waitForRequest((request) => request.url().endsWith(end));

  const head = hold(host, isHead);
  const runtime = asked("/runtime.js");
  const call = await startCall(page, "search_site", { query: "retrieval" });
  await Promise.all([head.reached, runtime]);

  const index = hold(host, isShard);
  const { log } = await firstAnswer(example.out, "search_site", { query: "retrieval" });
  const second = log.split("\n")[1].split(",");
  const requests = second.map(asked);
  head.release();
  await Promise.all(requests);
  index.release();
  assert.ok((await call.outcome()).total > 0);
  const fetched = fetchedForTools(host).filter((path) => isShard(`/toolmatter/${path}`));
  assert.deepEqual(fetched.sort(), second.filter((path) => !path.endsWith(".js")).sort());
});

test("filters on 10,000 pages take three round trips and 90 kB", async () => {
  const posts = Array.from({ length: 10_000 }, (_, n) => ({
    n,
    tag: `topic${below(20)}`,
    date: new Date(Date.UTC(2005, 0, 1 + below(7000))).toISOString().slice(0, 10),
    text: filler(20),
  }));
  const page = ({ n, tag, date, text }) => [
    `public/${n}.html`,
    html(`Post ${n}`, `<p>${text}.`).replace(
      "</head>",
      `<meta property=article:tag content=${tag}><meta name=date content=${date}></head>`,
    ),
  ];
  const tool = (kind) =>
    `{name: ${kind}, kind: ${kind}, description: Does., filters: [tags, date]}`;
  const { out } = new Site({
    "toolmatter.yaml": `webmcp: [${tool("search")}, ${tool("list")}]`,
    ...Object.fromEntries(posts.map(page)),
  }).inject();

  const filters = { tags: "topic3", date_from: "2020" };
  const passing = posts.filter(({ tag, date }) => tag === filters.tags && date >= "2020");
  for (const [name, input, expected] of [
    ["list", {}, passing],
    ["search", {}, passing],
    ["search", { query: WORDS[3] }, passing.filter(({ text }) => text.includes(WORDS[3]))],
  ]) {
    const { answer, trips, bytes, log } = await firstAnswer(out, name, { ...input, ...filters });
    assert.equal(answer.total, expected.length);
    assert.ok(trips === 3 && bytes <= 90_000, `${bytes} bytes in\n${log}`);
    const newest = expected
      .map(({ date }) => date)
      .sort()
      .reverse();
    const dates = answer.results.map(({ date }) => date);
    if (!input.query) assert.deepEqual(dates, newest.slice(0, dates.length));
  }
});
