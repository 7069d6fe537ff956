// Fetching the runtime and the index from hosts that fail, cache and change.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { callTool, html, launch, serve, visit } from "./support/index.js";
import { fetchedForTools, injected, isHead, isShard, untilTools } from "./support/tools.js";

const browser = await launch();
after(() => browser.close());

const site = injected("");
const search = (page, query) => callTool(page, "search_site", { query });

test("nothing is fetched twice, however calls overlap", async () => {
  const host = await serve(site.out);
  const page = await visit(browser, host.url);
  await Promise.all([search(page, "clay"), search(page, "clay"), search(page, "ash pottery")]);
  const fetched = fetchedForTools(host);
  assert.deepEqual(fetched, [...new Set(fetched)]);
  await search(page, "clay");
  assert.deepEqual(fetchedForTools(host), fetched);
});

for (const [what, matches] of [
  ["a shard", isShard],
  ["the index head", isHead],
  ["the runtime", (path) => path.endsWith(".js")],
]) {
  test(`a failure to fetch ${what} is an error, and is not remembered`, async () => {
    // The status 200 stands for a host that answers every address with something.
    for (const fault of [503, 404, "drop", 200]) {
      const host = await serve(site.out);
      const page = await visit(browser, host.url);
      host.intercept = (path) => (matches(path) ? fault : undefined);
      for (let call = 0; call < 2; call++) {
        assert.deepEqual(Object.keys(await search(page, "clay")), ["error"], `${fault}`);
      }
      host.intercept = undefined;
      assert.equal((await search(page, "clay")).total, 1, `${fault}`);
    }
  });
}

test("a failure to fetch the code for reading is not remembered either", async () => {
  const host = await serve(site.out);
  const page = await visit(browser, host.url);
  await search(page, "clay");
  host.intercept = (path) => (path.endsWith(".js") ? 503 : undefined);
  assert.deepEqual(Object.keys(await callTool(page, "read_page")), ["error"]);
  host.intercept = undefined;
  assert.equal((await callTool(page, "read_page")).title, "Home");
});

/** Enough words that one query leaves most of the index unfetched. */
function manyPages(prefix) {
  const words = (page) => Array.from({ length: 150 }, (_, n) => `${prefix}${page}x${n}`).join(" ");
  const page = (n) => [`public/many/${n}.html`, html(`Page ${n}`, `<p>${words(n)}`)];
  return Object.fromEntries(Array.from({ length: 120 }, (_, n) => page(n)));
}

async function beforeAndAfterDeploy(first) {
  const site = injected("", manyPages("old"));
  const host = await serve(site.out, { strict: true, base: "/sub/" });
  const page = await visit(browser, host.url);
  await first?.(page);
  site.write({ ...manyPages("was"), "public/a-new.html": html("Zeppelin", "<p>New.") }).inject();
  return { host, page };
}

test("a tab that was open but idle during a deploy searches the new site", async () => {
  const { page } = await beforeAndAfterDeploy();
  assert.equal((await search(page, "zeppelin")).total, 1);
});

test("a tab that has used the old index recovers when a part of it is gone", async () => {
  const { host, page } = await beforeAndAfterDeploy((page) => search(page, "clay"));
  const answer = await callTool(page, "read_page", { page: "/many/77.html" });
  assert.match(answer.markdown ?? answer.error, /was77x0/);
  const { results } = await search(page, "zeppelin");
  assert.equal(results[0].url, `${host.url}a-new.html`);
});

test("a year-long cache does not hide a deploy from the next visit", async () => {
  const { host, page } = await beforeAndAfterDeploy((page) => search(page, "zeppelin"));
  await page.goto(`${host.url}notes/kiln/`);
  assert.equal((await search(page, "zeppelin")).total, 1);
  assert.equal(fetchedForTools(host).filter((path) => path === "tools.js").length, 1);
});

test("a cached script still works once the deploy has changed the tools", async () => {
  const tool = (name, kind = "search") =>
    `\n  - {name: ${name}, kind: ${kind}, description: Does.}`;
  const site = injected(tool("kept") + tool("dropped"));
  const host = await serve(site.out, { strict: true });
  const page = await visit(browser, host.url);
  site.write({ "toolmatter.yaml": `webmcp:${tool("added", "list")}${tool("kept")}` }).inject();
  await page.goto(`${host.url}notes/kiln/`);
  assert.match((await callTool(page, "dropped", { query: "clay" })).error, /dropped/);
  assert.equal((await callTool(page, "kept", { query: "clay" })).total, 1);
  await untilTools(page, ["added", "kept"]);
  assert.ok((await callTool(page, "added", {})).total > 0);
});

test("a tab recovers when the deploy has replaced the runtime", async () => {
  const site = injected("");
  const host = await serve(site.out, { strict: true });
  const page = await visit(browser, host.url);
  const head = JSON.parse(site.read("public/toolmatter/index.json"));
  const runtime = head.runtime.replace(/\.js$/, "-next.js");
  site.write({
    [`public/toolmatter/${runtime}`]: site.read(`public/toolmatter/${head.runtime}`),
    "public/toolmatter/index.json": JSON.stringify({ ...head, runtime }),
  });
  site.remove(`public/toolmatter/${head.runtime}`);
  assert.equal((await search(page, "clay")).total, 1);
});

test("a tab that has all it needs notices a deploy after a minute", async () => {
  const site = injected("");
  const page = await visit(browser, (await serve(site.out, { strict: true })).url);
  assert.equal((await search(page, "zeppelin")).total, 0);
  site.write({ "public/a-new.html": html("Zeppelin", "<p>New.") }).inject();
  await page.clock.setFixedTime(Date.now() + 61_000);
  assert.equal((await search(page, "zeppelin")).total, 1);
});

test("a search box that a router brings in later works", async () => {
  const page = await visit(browser, (await serve(site.out)).url);
  await page.evaluate(() => document.body.append(document.createElement("toolmatter-search")));
  await page.locator("toolmatter-search input").fill("clay");
  await page.locator("toolmatter-search a").first().waitFor();
  assert.equal(await page.locator("toolmatter-search a").count(), 1);
});
