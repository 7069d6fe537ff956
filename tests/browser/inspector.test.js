// The inspector of `serve`, in a browser with WebMCP and in one without.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { violations } from "./support/axe.js";
import { launch, repository, Site, visit } from "./support/index.js";
import { card, preview } from "./support/preview.js";

const example = new Site();
cpSync(join(repository, "example-site"), example.root, { recursive: true });
const server = await preview(example, "--base-url", "https://example.org/sub/");
after(() => server.close());

async function call(card) {
  await card.getByRole("button", { name: "Call" }).click();
  return JSON.parse(await card.locator(".answer pre").textContent());
}

for (const webmcp of [true, false]) {
  describe(webmcp ? "with WebMCP" : "without WebMCP", () => {
    let browser;
    before(async () => {
      browser = await launch({ webmcp });
    });
    after(() => browser.close());

    test("a tool shows its schema, and a call its answer, size and time", async () => {
      const page = await visit(browser, server.inspector);
      const tool = await card(page, "search_projects");
      assert.equal(await page.locator("#native").isVisible(), webmcp);
      assert.equal(await page.locator("#direct").isVisible(), !webmcp);
      assert.match(await tool.locator("summary").first().innerText(), /search read-only/);
      const schema = await tool
        .locator("details", { hasText: "Input" })
        .locator("pre")
        .textContent();
      assert.ok(JSON.parse(schema).properties.year_from);

      await tool.getByLabel("query").fill("Rust");
      await tool.getByLabel("tags").selectOption(["Data", "n8n"]);
      await tool.getByLabel("year_from").fill("2024");
      const answer = await call(tool);
      const paths = answer.results.map(({ url }) => new URL(url).pathname);
      assert.deepEqual(paths, ["/sub/projects/tide-gauge-pipeline/"]);
      const size = JSON.stringify(answer).length;
      assert.match(
        await tool.locator("output").innerText(),
        RegExp(`^${size} characters in \\d+ ms`),
      );

      await tool.getByLabel("limit").fill("many");
      assert.match((await call(tool)).error, /limit/);
      assert.deepEqual(page.problems, []);
    });

    test("it shows the tools of the chosen page, and runs them there", async () => {
      const page = await visit(browser, server.inspector);
      await page.locator("#others").getByText("estimate_cost").waitFor();
      assert.equal(await page.locator("#tool-estimate_cost").count(), 0);
      await page.getByLabel("Page", { exact: true }).first().fill("/about/");
      await page.getByRole("button", { name: "Open" }).click();

      const estimate = await card(page, "estimate_cost");
      await estimate.getByLabel("service").selectOption("review");
      assert.deepEqual((await call(estimate)).cost_eur, { from: 3520, to: 5280 });
      assert.equal((await call(await card(page, "read_page"))).title, "About");
    });

    test(`a form tool ${webmcp ? "fills in the page's form" : "says what it needs"}`, async () => {
      const page = await visit(browser, `${server.inspector}?page=/contact/`);
      const tool = await card(page, "write_message");
      if (!webmcp) return assert.match(await tool.innerText(), /only a browser with WebMCP/);
      await tool.getByLabel("email").fill("ada@example.org");
      await tool.getByRole("button", { name: "Call" }).click();
      const frame = page.frame("inspected");
      await frame.waitForFunction(() => document.forms.contact.email.value === "ada@example.org");
      await tool.getByRole("button", { name: "Cancel" }).click();
      await tool.getByText("The call failed").waitFor();
    });

    test("it follows a rebuild, keeps what was typed, and shows text as text", async (t) => {
      const hostile = "</script><img src=x onerror=alert(1)>";
      const declaring = (more) => ({
        "toolmatter.yaml": `webmcp: [{ name: find, description: Finds pages. }, ${more}]`,
      });
      const site = new Site({ "content/kiln.md": "# Kiln", ...declaring("") });
      const own = await preview(site);
      t.after(() => own.close());
      const page = await visit(browser, own.inspector);
      const query = (await card(page, "find")).getByLabel("query");
      await query.fill("kiln");

      const added = { name: "facts", kind: "data", description: hostile, data: { text: hostile } };
      site.write(declaring(JSON.stringify(added)));
      const facts = await card(page, "facts");
      assert.deepEqual(await call(facts), { text: hostile });
      assert.equal(await facts.locator("p").innerText(), hostile);
      assert.equal(await page.locator("img").count(), 0);
      assert.equal(await query.inputValue(), "kiln");
    });

    test("data with an error key is shown as an answer, and a refusal as a failure", async (t) => {
      const fit = "{ name: fit, kind: data, description: Fits., data: { mean: 3, error: 0.2 } }";
      const site = new Site({
        "content/kiln.md": "# Kiln",
        "toolmatter.yaml": `webmcp: [{ name: find, description: Finds pages. }, ${fit}]`,
      });
      const own = await preview(site);
      t.after(() => own.close());
      const page = await visit(browser, own.inspector);
      assert.deepEqual(await call(await card(page, "fit")), { mean: 3, error: 0.2 });
      assert.equal(await page.locator("#tool-fit .failed").count(), 0);
      await (await card(page, "find")).getByLabel("query").fill(" ");
      assert.match((await call(await card(page, "find"))).error, /query/);
      assert.equal(await page.locator("#tool-find .failed").count(), 1);
    });

    test("it fits a phone, and axe finds nothing in either colour scheme", async () => {
      for (const colorScheme of ["light", "dark"]) {
        const viewport = { width: 360, height: 740 };
        const page = await visit(browser, server.inspector, { colorScheme, viewport });
        await call(await card(page, "list_projects"));
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
        assert.deepEqual(await violations(page), []);
      }
    });

    if (!webmcp) return;
    test("a tool that the page registers by hand comes and goes", async () => {
      const page = await visit(browser, server.inspector);
      await card(page, "search_site");
      const frame = page.frame("inspected");
      await frame.evaluate(() => {
        window.life = new AbortController();
        const tool = { name: "own", description: "By hand.", execute: () => ({ own: true }) };
        return document.modelContext.registerTool(tool, { signal: window.life.signal });
      });
      const own = await card(page, "own");
      assert.deepEqual(await call(own), { own: true });
      await frame.evaluate(() => window.life.abort());
      await own.waitFor({ state: "detached" });
    });
  });
}
