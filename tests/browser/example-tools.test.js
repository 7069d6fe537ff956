// The example site's tools, in Chromium's own WebMCP.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { callTool, exampleSite, launch, listTools, serve, visit } from "./support/index.js";
import { startCall } from "./support/tools.js";

const browser = await launch();
after(() => browser.close());

const ON_EVERY_PAGE = [
  "define_term",
  "get_profile",
  "list_projects",
  "list_talks",
  "projekte_suchen",
  "read_page",
  "search_projects",
  "search_site",
];
const ABOUT_RAG = ["contract-answers", "maintenance-assistant", "support-evaluation"];
const STRICT_POLICY = { "content-security-policy": "default-src 'self'" };

for (const [where, base, headers] of [
  ["at the root", "/", {}],
  ["on a sub-path under default-src 'self'", "/people/ilka/", STRICT_POLICY],
]) {
  const site = exampleSite("--base-url", base);
  const host = await serve(site.out, { base, headers });

  describe(where, () => {
    test("the tools are listed by the load event, as read-only", async () => {
      const initScript = () =>
        addEventListener("load", () => {
          window.atLoad = document.modelContext.getTools();
        });
      const page = await visit(browser, `${host.url}blog/rank-fusion/`, { initScript });
      const names = await page.evaluate(async () => (await window.atLoad).map(({ name }) => name));
      assert.deepEqual(names.sort(), ON_EVERY_PAGE);
      for (const tool of await listTools(page)) assert.ok(tool.annotations.readOnlyHint, tool.name);
      assert.deepEqual(page.problems, []);
    });

    test("RAG finds the right case studies, at URLs that load", async () => {
      const page = await visit(browser, host.url);
      const { results } = await callTool(page, "search_projects", { query: "RAG" });
      assert.deepEqual(
        results.map(({ url }) => url.split("#")[0]).sort(),
        ABOUT_RAG.map((name) => `${host.url}projects/${name}/`),
      );
      for (const { title, url } of results) {
        assert.equal((await page.goto(url)).status(), 200);
        assert.equal(await page.locator("h1").innerText(), title);
        assert.equal(await page.locator(":target").count(), url.includes("#") ? 1 : 0);
      }
      assert.deepEqual(page.problems, []);
    });

    test("call, the tool and search.js give the same answer", async () => {
      const page = await visit(browser, host.url);
      for (const [tool, query, filters] of [
        ["search_projects", "RAG", {}],
        ["search_projects", "Has she built pipelines with Kubernetes?", { year_from: 2024 }],
        ["search_site", "Größe retreival chunk", {}],
      ]) {
        const input = { query, limit: 2, ...filters };
        const fromTool = await callTool(page, tool, input);
        const fromScript = await page.evaluate(
          async ([url, query, options]) => (await import(url)).search(query, options),
          [`${host.url}toolmatter/search.js`, query, { tool, limit: 2, filters }],
        );
        assert.ok(fromTool.results.length > 0, query);
        assert.deepEqual(fromScript, fromTool);
        const rootRelative = JSON.parse(JSON.stringify(fromTool).replaceAll(host.origin, ""));
        assert.deepEqual(site.call(tool, input), rootRelative);
      }
    });

    test("a script tool imports its module", async () => {
      const page = await visit(browser, `${host.url}about/`);
      const answer = await callTool(page, "estimate_cost", { service: "review", days_per_week: 2 });
      assert.deepEqual(answer.weeks, { from: 2, to: 3 });
      assert.deepEqual(page.problems, []);
    });
  });
}

const site = exampleSite();
const host = await serve(site.out);

test("Kubernetes gets no near miss, and URLs are on the serving origin", async () => {
  const page = await visit(browser, host.url);
  const nothing = await callTool(page, "search_projects", { query: "Kubernetes" });
  assert.deepEqual([nothing.total, nothing.results, nothing.unmatched], [0, [], ["kubernetes"]]);
  const { results } = await callTool(page, "projekte_suchen", { stichwort: "RAG" });
  assert.deepEqual(Object.keys(results[0]), ["titel", "url"]);
  assert.ok(results[0].url.startsWith(`${host.url}projekte/wissenssuche/`), results[0].url);
});

test("a whole question about RAG finds no page that merely shares its verb", async () => {
  const page = await visit(browser, host.url);
  const { results } = await callTool(page, "search_projects", {
    query: "Has she worked with RAG?",
  });
  assert.deepEqual(results.map(({ url }) => url.split("/")[4]).sort(), ABOUT_RAG);
});

test("Playwright's own client lists and calls every kind of tool", async () => {
  const page = await visit(browser, `${host.url}contact/`);
  const names = (await page.webmcp.tools()).map(({ name }) => name);
  assert.deepEqual(names.sort(), [...ON_EVERY_PAGE, "estimate_cost", "write_message"].sort());

  const call = (name, input) => page.webmcp.callTool(name, input);
  assert.equal((await call("search_projects", { query: "RAG" })).total, ABOUT_RAG.length);
  const { results } = await call("list_projects", { tags: "Rust", year_from: 2024 });
  assert.ok(results.length > 0);
  assert.ok(results.every(({ tags, year }) => tags.includes("Rust") && year >= 2024));
  assert.equal((await call("read_page", {})).title, "Contact");
  assert.equal((await call("define_term", { term: "RAG" })).url, `${host.url}glossary/rag/`);
  assert.equal((await call("get_profile", {})).name, "Ilka Marwede");
  assert.equal((await call("estimate_cost", { service: "review" })).service, "review");
  assert.match((await call("search_projects", {})).error, /query/);
});

test("an agent fills in the contact form, and a person sends it", async () => {
  const page = await visit(browser, `${host.url}contact/`);
  const input = { name: "Ada", email: "ada@example.org", message: "Hello" };
  await startCall(page, "write_message", input);
  await page.locator("#contact:tool-form-active").waitFor();
  assert.ok(!host.requests.includes("/contact/thanks/"));

  await page.locator("#contact button").click();
  await page.getByRole("heading", { name: "Thank you" }).waitFor();
  const sent = Object.fromEntries(new URL(page.url()).searchParams);
  assert.deepEqual(sent, { ...input, website: "" });
});

test("the example site passes its own check", () => {
  const { status, stderr } = site.run("check", `${import.meta.dirname}/../../example-site`);
  assert.equal(status, 0, stderr);
});
