// The search box and the tools on hosts that stall, vanish, change and move.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { boxOf, withBox } from "./support/box.js";
import { callTool, html, launch, Site, serve, visit } from "./support/index.js";
import { hold, isHead, isRuntime, isShard } from "./support/tools.js";

const browser = await launch();
after(() => browser.close());
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

const PAST_THE_LIMIT_MS = 11_000;

async function open() {
  const site = new Site({
    "public/index.html": withBox("Home"),
    "public/clay.html": html("Clay", "<p>Stoneware and porcelain.</p>"),
  }).inject();
  const host = await serve(site.out);
  const page = await visit(browser, host.url);
  await page.clock.install();
  return { site, host, ...(await boxOf(page)) };
}

for (const [what, matches] of [
  ["the head", isHead],
  ["a shard", isShard],
  ["the runtime", isRuntime],
]) {
  test(`a request for ${what} that is never answered ends in Try again`, async () => {
    const { host, page, box, input, says } = await open();
    const held = hold(host, matches);
    await input.fill("porcelain");
    await Promise.all([held.reached, says("Searching…")]);
    const call = callTool(page, "search_site", { query: "porcelain" });
    const failed = Promise.all([call, says("The search did not work.")]);
    const hurry = setInterval(() => page.clock.fastForward(PAST_THE_LIMIT_MS), 500);
    const [{ error }] = await failed.finally(() => clearInterval(hurry));
    assert.match(error, /no answer in time.*Try again/);
    host.intercept = undefined;
    await box.getByRole("button", { name: "Try again" }).click();
    await says("1 result.");
    assert.equal((await callTool(page, "search_site", { query: "porcelain" })).total, 1);
  });
}

test("what is loaded still answers while the head does not", async () => {
  const { host, page, input, says } = await open();
  await input.fill("porcelain bronze");
  await says("1 result. No page");
  const held = hold(host, isHead);
  await page.clock.fastForward(61_000);
  await input.fill("porcelain");
  await held.reached;
  assert.equal((await callTool(page, "search_site", { query: "porcelain" })).total, 1);
  await says(/^1 result\.$/);
});

for (const hasLoaded of [false, true]) {
  test(`offline ${hasLoaded ? "after" : "before"} its code loads, it says so and recovers`, async () => {
    const { page, input, panel, says, titles } = await open();
    if (hasLoaded) {
      await input.focus();
      await panel.waitFor({ state: "attached" });
    }
    await page.context().setOffline(true);
    await input.fill("porcelain");
    await says("You are offline.");
    assert.doesNotMatch(await panel.innerText(), /Error|fetch|json/);
    await page.context().setOffline(false);
    await says("1 result.");
    assert.deepEqual(await titles(), ["Clay"]);
  });
}

test("a page that was deployed a moment ago is found, by the box and by a tool", async () => {
  const { site, page, input, says } = await open();
  await input.fill("zeppelin");
  await says("No results");
  site.write({ "public/new.html": html("Zeppelin") }).inject();
  await page.clock.fastForward(1000);
  await input.fill("Zeppelin");
  await says("1 result.");
  site.write({ "public/newer.html": html("Dirigible") }).inject();
  await page.clock.fastForward(1000);
  assert.equal((await callTool(page, "search_site", { query: "dirigible" })).total, 1);
});

test("pages whose canonical links name a sub-path find the script wherever they are", async () => {
  const page = (title, path) =>
    withBox(title).replace(
      "</head>",
      `<link rel="canonical" href="https://example.org/sub/${path}"></head>`,
    );
  const site = new Site({
    "public/index.html": page("Home", ""),
    "public/a/kiln/index.html": page("Kiln", "a/kiln/"),
    "public/a/raku/index.html": page("Raku", "a/raku"),
  }).inject();
  for (const [base, path] of [
    ["/", ""],
    ["/", "a/kiln/"],
    ["/preview/7/", "a/kiln/"],
    ["/sub/", "a/raku"],
  ]) {
    const host = await serve(site.out, { base });
    const { links } = await boxOf(await visit(browser, `${host.url}${path}?q=kiln`));
    assert.equal(await links.getAttribute("href"), `${host.url}a/kiln/`);
  }
});
