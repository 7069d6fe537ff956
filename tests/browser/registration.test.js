// What is registered, where, and with what.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { callTool, html, launch, listTools, serve, toolNames, visit } from "./support/index.js";
import { fetchedForTools, injected, recordRegistrations, untilTools } from "./support/tools.js";

const [browser, plainBrowser] = await Promise.all([launch(), launch({ webmcp: false })]);
after(() => Promise.all([browser.close(), plainBrowser.close()]));

const defaults = injected("");
const DEFAULT_NAMES = ["list_pages", "read_page", "search_site"];

test("without WebMCP only a small tools.js is fetched, and nothing goes wrong", async () => {
  const host = await serve(defaults.out);
  const page = await visit(plainBrowser, host.url);
  await page.waitForLoadState("networkidle");
  assert.equal(await page.evaluate(() => "modelContext" in document), false);
  assert.deepEqual(fetchedForTools(host), ["tools.js"]);
  assert.deepEqual(page.problems, []);
  assert.ok(gzipSync(defaults.read("public/toolmatter/tools.js")).length <= 3000);
});

test("with WebMCP the runtime and the index wait for the first call", async () => {
  const host = await serve(defaults.out);
  const page = await visit(browser, host.url);
  await page.waitForLoadState("networkidle");
  assert.deepEqual(await toolNames(page), DEFAULT_NAMES);
  assert.deepEqual(fetchedForTools(host), ["tools.js"]);
});

test("titles, hints and origins reach the browser", async () => {
  const script = "kind: script, description: Runs., run: window.run";
  const site = injected(`
  - {name: find, title: Find "it" </script>, description: Finds., untrusted: true}
  - {name: shared, kind: list, description: Lists., exposed_to: ["https://partner.example"]}
  - {name: facts, kind: data, description: Tells., data: {a: 1}}
  - {name: quote, ${script}, read_only: true}
  - {name: order, ${script}, read_only: false}
  - {name: recolour, ${script}, read_only: false, consequential: false}`);
  const host = await serve(site.out);
  const page = await visit(browser, host.url, { initScript: recordRegistrations });
  const tools = await listTools(page);
  const hints = ({ annotations }) => Object.keys(annotations ?? {}).filter((h) => annotations[h]);
  assert.deepEqual(Object.fromEntries(tools.map((tool) => [tool.name, hints(tool).sort()])), {
    find: ["readOnlyHint", "untrustedContentHint"],
    shared: ["readOnlyHint"],
    facts: ["readOnlyHint"],
    quote: ["readOnlyHint"],
    order: ["consequentialHint"],
    recolour: [],
  });
  assert.equal(tools.find(({ name }) => name === "find").title, 'Find "it" </script>');
  const exposed = await page.evaluate(() =>
    window.registrations.flatMap(({ tool, options }) =>
      (options.exposedTo ?? []).map((origin) => [tool.name, origin]),
    ),
  );
  assert.deepEqual(exposed, [["shared", "https://partner.example"]]);
});

const SCOPED = `
  - {name: everywhere, kind: read, description: Reads.}
  - {name: in_notes, description: Finds., offer_on: ["/notes/**", "!/notes/glaze"]}
  - {name: at_home, description: Finds., offer_on: /}`;

test("offer_on holds for every spelling of an address, on a sub-path", async () => {
  const site = injected(SCOPED, { "public/notes/öfen 2.html": html("Öfen", "<p>Warm.") });
  const host = await serve(site.out, { base: "/sub/" });
  const page = await visit(browser, host.url);
  for (const [path, names] of [
    ["", ["at_home", "everywhere"]],
    ["index.html?from=mail#top", ["at_home", "everywhere"]],
    ["notes/kiln/", ["everywhere", "in_notes"]],
    ["notes/kiln/index.html", ["everywhere", "in_notes"]],
    ["notes/%C3%B6fen%202", ["everywhere", "in_notes"]],
    ["notes/glaze/", ["everywhere"]],
  ]) {
    await page.goto(host.url + path);
    assert.deepEqual(await toolNames(page), names, path);
  }
});

test("a host may serve a path in lower case, and spell a plus sign either way", async () => {
  const declared = "\n  - {name: here, kind: read, description: Reads., offer_on: [/About, /c++]}";
  const site = injected(declared, {
    "public/About/index.html": html("About", "<p>Me."),
    "public/c++/index.html": html("Templates", "<p>Angles."),
  });
  const host = await serve(site.out, { base: "/a+b/" });
  const page = await visit(browser, `${host.url}About/`);
  for (const [path, title] of [
    ["/a+b/about/", "About"],
    ["/a+b/c++/", "Templates"],
    ["/a%2Bb/c%2B%2B/", "Templates"],
  ]) {
    await page.evaluate(() => history.replaceState(null, "", "/a+b/"));
    await untilTools(page, []);
    await page.evaluate((path) => history.replaceState(null, "", path), path);
    await untilTools(page, ["here"]);
    assert.equal((await callTool(page, "here")).title, title, path);
  }
});

test("tools and the current page follow client-side navigation", async () => {
  const host = await serve(injected(SCOPED).out, { base: "/sub/" });
  const page = await visit(browser, host.url);
  await page.evaluate(() => history.pushState(null, "", "/sub/notes/kiln/"));
  await untilTools(page, ["everywhere", "in_notes"]);
  assert.equal((await callTool(page, "everywhere")).title, "Kiln");
  assert.equal((await callTool(page, "in_notes", { query: "clay" })).total, 1);

  await page.evaluate(() => history.replaceState(null, "", "/sub/notes/glaze/"));
  await untilTools(page, ["everywhere"]);
  await page.evaluate(() => history.back());
  await untilTools(page, ["at_home", "everywhere"]);
  assert.deepEqual(page.problems, []);
});

for (const [known, args] of [
  ["known", ["--base-url", "/sub/"]],
  ["unknown", []],
]) {
  test(`<base href> does not mislead the script where the base path is ${known}`, async () => {
    const based = (href) =>
      html("Based", "<p>Slip.").replace("<title>", `<base href=${href}><title>`);
    const pages = { "public/a/b/up.html": based("../"), "public/a/b/root.html": based("/sub/") };
    const host = await serve(injected("", pages, args).out, { base: "/sub/" });
    for (const path of ["a/b/up.html", "a/b/root.html"]) {
      const page = await visit(browser, host.url + path);
      const { results } = await callTool(page, "search_site", { query: "clay" });
      assert.equal(results[0].url, `${host.url}notes/kiln/`);
    }
  });
}

test("the 404 page has the tools at any depth", async () => {
  const pages = { "public/404.html": html("Not found", "<p>Sorry.") };
  for (const [base, args] of [
    ["/", []],
    ["/sub/", ["--base-url", "https://example.org/sub/"]],
  ]) {
    const host = await serve(injected("", pages, args).out, { base });
    const page = await visit(browser, `${host.url}no/such/page`);
    assert.equal((await callTool(page, "search_site", { query: "clay" })).total, 1);
    assert.equal(typeof (await callTool(page, "read_page")).error, "string");
  }
});

test("a frame of another origin has tools only with allow=tools", async () => {
  const host = await serve(defaults.out);
  const frames = `<iframe name=plain src=${host.url}></iframe>
    <iframe name=allowed allow=tools src=${host.url}></iframe>`;
  const outer = await serve(injected("", { "public/frames.html": html("Frames", frames) }).out);
  const page = await visit(browser, `${outer.url}frames.html`);
  assert.deepEqual(await toolNames(page.frame("allowed")), DEFAULT_NAMES);
  await assert.rejects(toolNames(page.frame("plain")), /NotAllowed|permissions policy/i);
});
