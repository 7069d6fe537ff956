// The `toolmatter:call` event.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { callTool, html, launch, serve, visit } from "./support/index.js";
import { injected, isHead, isShard } from "./support/tools.js";

const browser = await launch();
after(() => browser.close());

const site = injected(
  `
  - { name: find, description: Searches the site. }
  - { name: spread, kind: data, description: Gives it., data: { mean: 3, error: small } }`,
  { "public/index.html": html("Home", "<toolmatter-search></toolmatter-search>") },
);

async function open() {
  const host = await serve(site.out);
  const initScript = () => {
    window.calls = [];
    document.addEventListener("toolmatter:call", ({ detail }) => window.calls.push(detail));
  };
  const page = await visit(browser, host.url, { initScript });
  async function nextEvent() {
    const { ms, ...detail } = await (
      await page.waitForFunction(() => window.calls.shift())
    ).jsonValue();
    assert.ok(ms >= 0);
    return detail;
  }
  return { host, page, nextEvent };
}

test("agents, the box and scripts each leave one event", async () => {
  const { page, nextEvent } = await open();
  const found = { total: 1, unmatched: [], error: undefined };

  const input = { query: "clay zeppelin" };
  await callTool(page, "find", input);
  const ofAgent = { tool: "find", source: "agent", input, ...found, unmatched: ["zeppelin"] };
  assert.deepEqual(await nextEvent(), ofAgent);

  await page.locator("toolmatter-search input").fill("clay");
  const ofBox = { tool: "search", source: "box", input: { query: "clay" }, ...found };
  assert.deepEqual(await nextEvent(), ofBox);

  await page.evaluate(async () => {
    const { search, callTool } = await import("/toolmatter/search.js");
    await search("ash", { signal: AbortSignal.abort() }).catch(() => {});
    await search("clay", { tool: "find" });
    await callTool("spread", {});
  });
  assert.deepEqual(await nextEvent(), { ...ofBox, tool: "find", source: "script" });
  const ofData = { tool: "spread", source: "script", input: {}, ...found, total: undefined };
  assert.deepEqual(await nextEvent(), ofData);
  assert.deepEqual(await page.evaluate(() => window.calls), []);
  assert.deepEqual(page.problems, []);
});

test("a call that fails says why, even if the runtime never loads", async () => {
  const { host, page, nextEvent } = await open();
  for (const matches of [isHead, isShard]) {
    host.intercept = (path) => (matches(path) ? 503 : undefined);
    const { error } = await callTool(page, "find", { query: "clay" });
    assert.match(error, /503/);
    assert.equal((await nextEvent()).error, error);
  }
});
