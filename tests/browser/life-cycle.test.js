// Unregistering, cancelling, and hosts that are less than Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { callTool, html, launch, serve, toolNames, visit } from "./support/index.js";
import { hold, injected, isHead, isShard, startCall, untilTools } from "./support/tools.js";

const browser = await launch();
after(() => browser.close());

const NAMES = ["list_pages", "read_page", "search_site"];
const CLAY = { query: "clay" };
const takenName = "<form toolname=search_site tooldescription=Mine><button>Go</button></form>";
const site = injected("", { "public/clash.html": html("Clash", takenName) });

async function open(path = "", options = {}) {
  const host = await serve(site.out, options);
  return { host, page: await visit(browser, host.url + path, options) };
}

const unregister = (page) =>
  page.evaluate(async () => (await import("/toolmatter/tools.js")).unregister());

for (const wereUnregistered of [true, false]) {
  const tools = wereUnregistered ? "unregistered tools" : "the tools that are there already";
  test(`a site registers ${tools} until its own signal aborts`, async () => {
    const { page } = await open();
    if (wereUnregistered) {
      await unregister(page);
      await untilTools(page, []);
      await page.evaluate(() => history.pushState(null, "", "/notes/kiln/"));
      assert.deepEqual(await toolNames(page), []);
    }
    await page.evaluate(async () => {
      window.controller = new AbortController();
      (await import("/toolmatter/tools.js")).register({ signal: window.controller.signal });
    });
    await untilTools(page, NAMES);
    assert.equal((await callTool(page, "search_site", CLAY)).total, 1);
    await page.evaluate(() => window.controller.abort());
    await untilTools(page, []);
    assert.deepEqual(page.problems, []);
  });
}

test("a running call finishes after the tools are unregistered", async () => {
  const { host, page } = await open();
  const shards = hold(host, isShard);
  const call = await startCall(page, "search_site", CLAY);
  await shards.reached;
  await unregister(page);
  shards.release();
  assert.equal((await call.outcome()).total, 1);
});

test("cancelling a call stops its fetches, and the next call works", async () => {
  const { host, page } = await open();
  const shards = hold(host, isShard);
  const call = await startCall(page, "search_site", CLAY);
  await shards.reached;
  const failed = page.waitForEvent("requestfailed");
  await call.cancel();
  assert.equal(await call.outcome(), "AbortError");
  assert.match((await failed).failure().errorText, /ABORTED/);

  shards.release();
  assert.equal((await callTool(page, "search_site", CLAY)).total, 1);
  assert.deepEqual(page.problems, []);
});

for (const [what, matches] of [
  ["a shard", isShard],
  ["the index head", isHead],
]) {
  test(`cancelling one call spares another that waits for ${what}`, async () => {
    const { host, page } = await open();
    const held = hold(host, matches);
    const cancelled = await startCall(page, "search_site", CLAY);
    await held.reached;
    const other = await startCall(page, "search_site", CLAY);
    await cancelled.cancel();
    assert.equal(await cancelled.outcome(), "AbortError");
    held.release();
    assert.equal((await other.outcome()).total, 1);
  });
}

test("one rejected registration does not stop the rest", async () => {
  const { page } = await open("clash.html");
  assert.deepEqual(await toolNames(page), NAMES);
  assert.equal((await callTool(page, "read_page")).title, "Clash");
  assert.equal(page.problems.filter((problem) => problem.includes("search_site")).length, 1);
});

test("a policy that forbids tools throws nothing at the page", async () => {
  const initScript = () => {
    window.thrown = [];
    addEventListener("unhandledrejection", ({ reason }) => window.thrown.push(`${reason}`));
    addEventListener("error", ({ message }) => window.thrown.push(message));
  };
  const { page } = await open("", { headers: { "permissions-policy": "tools=()" }, initScript });
  await page.waitForLoadState("networkidle");
  assert.deepEqual(await page.evaluate(() => window.thrown), []);
});

test("a host with only a synchronous registerTool is enough", async () => {
  const initScript = () => {
    window.tools = new Map();
    const registerTool = (tool) => {
      if (tool.name === "list_pages") throw new Error("refused");
      window.tools.set(tool.name, tool);
    };
    Object.defineProperty(document, "modelContext", { value: { registerTool } });
    delete window.navigation;
  };
  const { page } = await open("", { initScript });
  assert.deepEqual(await page.evaluate(() => [...window.tools.keys()]), [
    "search_site",
    "read_page",
  ]);
  const answers = await page.evaluate(() =>
    Promise.all([
      window.tools.get("search_site").execute({ query: "clay" }),
      window.tools.get("read_page").execute(),
    ]),
  );
  assert.deepEqual([answers[0].total, answers[1].title], [1, "Home"]);
});

test("the tools are there after going back", async () => {
  const { host, page } = await open();
  await page.evaluate(() =>
    dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true })),
  );
  assert.deepEqual(await toolNames(page), NAMES);
  await page.goto(`${host.url}notes/kiln/`);
  await page.goBack();
  assert.equal((await callTool(page, "read_page")).title, "Home");
});
