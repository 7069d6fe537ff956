// Each real generator builds a site through its plugin, and Chromium calls the tools.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { callTool, launch, serve, visit } from "../browser/support/index.js";
import { untilTools } from "../browser/support/tools.js";
import { SITES } from "./sites.js";
import { Project } from "./support.js";

const browser = await launch();
after(() => browser.close());

const OPTIONS = { default_tools: true, ignore_selectors: [".none"], documents: ["/absent.pdf"] };
const TOOLS = ["list_pages", "read_page", "search_notes", "search_site"];
const titles = ({ results }) => results.map((result) => result.title).sort();

/** Follows the link to the page with the box, and says whether the document stayed. */
async function goToKiln(page) {
  await page.evaluate(() => Object.assign(window, { stayed: true }));
  await page.getByRole("link", { name: "To kiln" }).click();
  await page.locator("toolmatter-search input").waitFor();
  await untilTools(page, TOOLS);
  return page.evaluate(() => "stayed" in window);
}

/** The query holds the keys that the themes' own searches and pagers listen for. */
async function useBox(page) {
  const field = page.locator("toolmatter-search input");
  await field.pressSequentially("ash / shines from pot", { delay: 10 });
  assert.equal(await field.inputValue(), "ash / shines from pot");
  await page.locator("toolmatter-search").getByRole("link", { name: /Glaze/ }).click();
  await page.getByRole("heading", { name: /^Glaze/ }).waitFor();
}

for (const [name, site] of Object.entries(SITES)) {
  describe(name, () => {
    const project = new Project({
      ...site.files(JSON.stringify(OPTIONS)),
      "toolmatter.yaml": "withhold: [/members/, /staff/]",
    });
    let log;
    before(async () => {
      log = await project.output(site.build);
    });

    test("the build shows the summary and the warnings", () => {
      assert.match(log, /Injected \d+ pages/);
      assert.match(log, /warning: .*absent\.pdf[\s\S]*the plugin's options/);
      assert.doesNotMatch(log, /matched no built page/);
    });

    test("the tools know the generator's base URL", () => {
      const { stdout } = project.run("call", site.out, "search_site", '{"query": "stoneware"}');
      const root = `${site.host ?? "https://example.org"}/sub/`;
      assert.ok(JSON.parse(stdout).results[0].url.startsWith(`${root}kiln`), stdout);
    });

    test("the tools and the box work after a navigation", async () => {
      const host = await serve(join(project.root, site.out), { base: "/sub/" });
      if (name === "MkDocs") {
        // Material's router follows only the addresses in the sitemap.
        const sitemap = project.read("site/sitemap.xml");
        project.write({
          "site/sitemap.xml": sitemap.replaceAll("https://example.org", host.origin),
        });
      }
      const page = await visit(browser, host.url);
      await page.waitForLoadState("networkidle");
      assert.equal(await goToKiln(page), Boolean(site.routes));

      const found = await callTool(page, "search_notes", { query: "fired", clay: "porcelain" });
      assert.deepEqual(titles(found), ["Glaze"]);
      assert.ok(found.results[0].url.startsWith(`${host.url}glaze`));
      assert.match((await callTool(page, "read_page")).markdown, /fired for two days/);
      assert.deepEqual(titles(await callTool(page, "search_site", { query: "zirconium" })), []);
      await useBox(page);
      assert.deepEqual(page.problems, []);
    });

    if (name === "Docusaurus") {
      test("each language has tools of its own, from its own sources", () => {
        const search = (query) =>
          JSON.parse(
            project.run("call", `${site.out}/de`, "search_site", `{"query": "${query}"}`).stdout,
          );
        assert.match(search("stoneware").results[0].url, /^https:\/\/example.org\/sub\/de\/kiln/);
        assert.equal(search("zirconium").total, 0);
      });
    }

    if (site.develop) {
      test("the tools and the box work in the development server", async (t) => {
        const page = await visit(browser, "about:blank");
        page.setDefaultTimeout(120_000);
        const url = await project.serve(t, site.develop, "/sub/");
        await page.goto(url);
        await goToKiln(page);
        const found = await callTool(page, "search_notes", { query: "fired" });
        assert.deepEqual(titles(found), ["Glaze", "Kiln"]);
        await useBox(page);
        if (!site.rebuilds) return;

        const head = () => fetch(`${url}toolmatter/index.json`).then((it) => it.text());
        const earlier = await head();
        project.write({ "pages/glaze.md": `${project.read("pages/glaze.md")}Celadon is green.` });
        for (let now = earlier; now === earlier || !now.startsWith("{"); now = await head()) {
          await setTimeout(200);
        }
        const { stdout } = project.run("call", url, "search_site", '{"query": "celadon"}');
        assert.deepEqual(titles(JSON.parse(stdout)), ["Glaze"]);
      });
    }

    // Starlight has the plugin of Astro.
    if (name !== "Starlight") {
      test("an error fails the build", async () => {
        project.write(site.files(JSON.stringify({ withold: ["/members/"] })));
        const output = await project.output(site.build, { status: 1 });
        assert.match(output, /unknown key `withold`[\s\S]*did you mean `withhold`/);
      });
    }
  });
}
