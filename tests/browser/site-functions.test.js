// Tools that call the site's own code: `script` tools, and search through `engine`.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { callTool, findProgram, html, launch, Site, serve, visit } from "./support/index.js";
import { injected, startCall } from "./support/tools.js";

const browser = await launch();
after(() => browser.close());

const MODULE = `
export const echo = (input) => ({ got: input });
export const give = ({ value }) => value;
export function fail() { throw new Error("the oven is cold"); }
export const wait = (_, { signal }) => new Promise(() => { window.signal = signal; });
export async function find(query, { filters, signal }) {
  window.asked = { query, filters, hasSignal: signal instanceof AbortSignal };
  return window.found;
}
window.shop = { stock: 3, count() { return { stock: this.stock }; }, find: () => window.found };`;

const script = (name, run, parameters = "{type: object}") =>
  `\n  - {name: ${name}, kind: script, description: Runs., read_only: true, run: "${run}", parameters: ${parameters}}`;

const ORDER = `{type: object, required: [size], properties: {
    size: {enum: [small, large]}, count: {type: integer, minimum: 1, maximum: 9},
    gift: {type: boolean}, notes: {type: array, items: {type: string, maxLength: 5}}}}`;

const site = injected(
  [
    script("echo", "/js/own.js#echo", ORDER),
    script("give", "/js/own.js#give", "{type: object, properties: {value: {}}}"),
    ...["fail", "wait", "absent"].map((name) => script(name, `/js/own.js#${name}`)),
    script("count", "window.shop.count"),
    script("unset", "window.nowhere.run"),
    `
  - {name: by_export, description: Finds., engine: "/js/own.js#find", pages: /notes/**, filters: {colour: text}}
  - {name: by_global, description: Finds., engine: window.shop.find, returns: {name: label, url: url}}`,
  ].join(""),
  {
    "public/js/own.js": MODULE,
    "public/shop.html": html("Shop", "<p>Pots.<script type=module src=js/own.js></script>"),
  },
);
const host = await serve(site.out, {
  base: "/sub/",
  headers: { "content-security-policy": "default-src 'self'" },
});

test("a script gets valid input, with obvious intent made good", async () => {
  const page = await visit(browser, `${host.url}notes/kiln/`);
  const { got } = await callTool(page, "echo", { size: "small", count: "2", gift: "false" });
  assert.deepEqual(got, { size: "small", count: 2, gift: false });
  for (const [input, wanted] of [
    [{}, /size/],
    [{ size: "huge" }, /small.*large/],
    [{ size: "small", count: 10 }, /count.*9/],
    [{ size: "small", count: 1.5 }, /count/],
    [{ size: "small", notes: ["too long"] }, /notes.*5/],
  ]) {
    assert.match((await callTool(page, "echo", input)).error, wanted);
  }
});

test("whatever a script returns arrives as a JSON object within the budget", async () => {
  const page = await visit(browser, host.url);
  for (const value of ["text", 0, [1, 2], undefined, { long: "x".repeat(9000) }]) {
    const answer = await callTool(page, "give", { value });
    assert.equal(Object.getPrototypeOf(answer), Object.prototype);
    assert.ok(JSON.stringify(answer).length <= 1500);
  }
});

test("a function that throws or is missing gives an error that says so", async () => {
  const page = await visit(browser, host.url);
  assert.match((await callTool(page, "fail")).error, /the oven is cold/);
  assert.match((await callTool(page, "absent")).error, /absent/);
  assert.match((await callTool(page, "unset")).error, /nowhere\.run/);
});

test("a global is called as a method of its object", async () => {
  const page = await visit(browser, `${host.url}shop.html`);
  assert.deepEqual(await callTool(page, "count"), { stock: 3 });
});

test("a module that failed to load is tried again", async () => {
  const flaky = await serve(site.out);
  const page = await visit(browser, flaky.url);
  flaky.intercept = (path) => (path.endsWith("own.js") ? 503 : undefined);
  assert.match((await callTool(page, "echo", { size: "small" })).error, /own\.js/);
  flaky.intercept = undefined;
  assert.deepEqual(await callTool(page, "echo", { size: "small" }), { got: { size: "small" } });
});

test("cancelling aborts the signal that the function got", async () => {
  const page = await visit(browser, host.url);
  const call = await startCall(page, "wait");
  await page.waitForFunction(() => window.signal);
  await call.cancel();
  await page.waitForFunction(() => window.signal.aborted);
  assert.equal(await call.outcome(), "AbortError");
});

async function shopThatFinds(found) {
  const page = await visit(browser, `${host.url}shop.html`);
  await page.evaluate((found) => Object.assign(window, { found }) && null, found);
  return page;
}

test("an engine gets the query and filters, and pages outside the tool are dropped", async () => {
  const page = await shopThatFinds([
    { url: "/sub/shop.html", title: "Shop" },
    { url: "/sub/notes/kiln/#top", title: "Kiln", excerpt: "Clay", secret: 1 },
    { url: "https://partner.example/shop.html", title: "Partner" },
  ]);
  assert.deepEqual(await callTool(page, "by_export", { query: "pots", colour: "red" }), {
    total: 2,
    results: [
      { title: "Kiln", url: `${host.url}notes/kiln/#top`, excerpt: "Clay" },
      { title: "Partner", url: "https://partner.example/shop.html" },
    ],
  });
  const asked = await page.evaluate(() => window.asked);
  assert.deepEqual(
    [asked.query, [asked.filters.colour].flat(), asked.hasSignal],
    ["pots", ["red"], true],
  );
  assert.match((await callTool(page, "by_export", {})).error, /query/);
});

test("an engine's list is paged within the budget, for the tool and for search.js", async () => {
  const item = (_, n) => ({ url: `https://partner.example/${n}`, label: `Pot ${n} `.repeat(60) });
  const found = Array.from({ length: 12 }, item);
  const page = await shopThatFinds(found);
  const results = [];
  for (let offset = 0; offset !== undefined;) {
    const answer = await callTool(page, "by_global", { query: "pots", offset });
    assert.ok(JSON.stringify(answer).length <= 1500);
    const fromScript = await page.evaluate(
      async (offset) =>
        (await import("/sub/toolmatter/search.js")).search("pots", { tool: "by_global", offset }),
      offset,
    );
    assert.deepEqual(fromScript, answer);
    results.push(...answer.results);
    offset = answer.next_offset;
  }
  assert.deepEqual(
    results.map(({ url }) => url),
    found.map(({ url }) => url),
  );
  assert.match(results[0].name, /^Pot 0/);
});

test("an engine that gives no list is an error", async () => {
  const page = await shopThatFinds({ hits: [] });
  assert.match((await callTool(page, "by_global", { query: "pots" })).error, /list/);
});

test("real Pagefind answers, with its filters, and no word index is built", async () => {
  const pot = (name, colour) =>
    html(name, `<p>A stoneware pot &amp; lid, <span data-pagefind-filter=colour>${colour}</span>.`);
  const site = new Site({
    "toolmatter.yaml": `webmcp:
  - {name: find, description: Finds., engine: pagefind, pages: /pots/**, filters: [colour]}`,
    "public/index.html": html("Home", "<p>We sell stoneware."),
    "public/pots/jug/index.html": pot("Jug", "Red"),
    "public/pots/urn/index.html": pot("Urn", "Blue"),
    "public/pots/vase/index.html": pot("Vase", "Green"),
  });
  site.exec(findProgram("pagefind"), "--site", "public").inject();
  const host = await serve(site.out, { base: "/sub/" });
  const page = await visit(browser, `${host.url}pots/urn/`);
  const find = (input) => callTool(page, "find", { query: "stoneware", ...input });
  const titles = async (input) => (await find(input)).results.map(({ title }) => title).sort();

  assert.deepEqual(await titles({}), ["Jug", "Urn", "Vase"]);
  assert.deepEqual(await titles({ colour: ["red", "Green"] }), ["Jug", "Vase"]);
  assert.deepEqual(await titles({ colour: "Purple" }), []);
  const [urn] = (await find({ colour: "Blue" })).results;
  assert.equal(urn.url, `${host.url}pots/urn/`);
  assert.match(urn.excerpt, /A stoneware pot & lid/);
  assert.deepEqual(page.problems, []);
  assert.equal(JSON.parse(site.read("public/toolmatter/index.json")).wordRanges, undefined);
});

test("an engine's production URLs are checked and moved to the serving origin", async () => {
  const tool = `\n  - {name: find, description: Finds., engine: window.find, pages: /notes/**}`;
  const { url } = await serve(injected(tool).inject("--base-url", "https://example.org/").out);
  const page = await visit(browser, url);
  await page.evaluate(() => {
    const urls = [
      "https://example.org/",
      "https://example.org/notes/kiln/",
      "https://example.net/",
    ];
    window.find = () => urls.map((url) => ({ url }));
  });
  const { results } = await callTool(page, "find", { query: "clay" });
  assert.deepEqual(results, [{ url: `${url}notes/kiln/` }, { url: "https://example.net/" }]);
});
