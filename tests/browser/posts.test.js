// What a reader sees of posts in the built-in theme.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { violations } from "./support/axe.js";
import { launch, Site, serve, visit } from "./support/index.js";

const browser = await launch({ webmcp: false });
after(() => browser.close());

/** @param {Record<string, string>} files @param {object} options */
async function open(files, options = {}) {
  const host = await serve(new Site(files).build().out);
  return { host, page: await visit(browser, `${host.url}a/`, options) };
}

test("any one accent is readable in both schemes, and tags take it too", async () => {
  const post = "---\ntags: [clay]\n---\n[a](/) <a class='button primary' href='/'>b</a>";
  const backgrounds = new Set();
  for (const accent of ["#7a1f1f", "navy", "#ffd400", "#00ff00", "cyan"]) {
    const { page } = await open({
      "content/a.md": `${post}\n\n> [!NOTE]\n> [c](/)`,
      "theme/custom.css": `:root { --accent: ${accent}; }`,
    });
    for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
      await page.emulateMedia({ colorScheme });
      assert.deepEqual(await violations(page), [], `${accent} in ${colorScheme}`);
      const tag = page.locator(".chips a");
      backgrounds.add(await tag.evaluate((it) => getComputedStyle(it).backgroundColor));
    }
  }
  assert.equal(backgrounds.size, 10);
});

test("a wide table keeps low rows and scrolls in its own box, also if it is HTML", async () => {
  const cells = [...Array(9).fill("Stoneware"), "It was fired slowly for two days. ".repeat(3)];
  const row = `| ${cells.join(" | ")} |\n`;
  const markdown = `${"| h ".repeat(10)}|\n${"|---".repeat(10)}|\n${row}`;
  const html = `<table><tr><td>${cells.join("<td>")}</table>`;
  for (const width of [360, 1280]) {
    const viewport = { width, height: 800 };
    const { page } = await open({ "content/a.md": `${markdown}\n${html}` }, { viewport });
    const boxes = await page
      .locator(".table")
      .evaluateAll((all) => all.map((it) => it.scrollWidth > it.clientWidth && it.clientHeight));
    assert.equal(boxes.filter((height) => height && height < 160).length, 2, `${boxes}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  }
});

test("a drawing has its room before it loads, and light paper in the dark", async () => {
  const svg = (inside = "") =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 600">${inside}</svg>`;
  const files = {
    "content/a.md": "![a](a.svg) ![b](b.svg)",
    "content/a.svg": svg(),
    "content/b.svg": svg("<style>@media (prefers-color-scheme: dark) {}</style>"),
  };
  const { host, page } = await open(files, { colorScheme: "dark" });
  const papers = await page
    .locator(".prose img")
    .evaluateAll((all) => all.map((it) => getComputedStyle(it).backgroundColor));
  assert.deepEqual(papers, ["rgb(244, 243, 239)", "rgba(0, 0, 0, 0)"]);

  host.intercept = (path) => (path.endsWith("a.svg") ? new Promise(() => {}) : undefined);
  const waiting = await browser.newPage();
  await waiting.goto(page.url(), { waitUntil: "domcontentloaded" });
  await waiting.waitForFunction(() => document.querySelector("img")?.height === 336);
  host.close();
});

test("pressing Send again while a slow service answers sends no second message", async () => {
  const { host, page } = await open({
    "content/a.md": "---\nlayout: contact\naction: /service\n---",
  });
  for (const field of await page.locator("#contact [required]").all())
    await field.fill("ada@example.org");
  host.intercept = () => new Promise((resolve) => setTimeout(resolve, 1500, 200));
  await page.evaluate(() => {
    const press = () => document.getElementById("contact")?.querySelector("button")?.click();
    for (const delay of [0, 300, 600]) setTimeout(press, delay);
  });
  await page.waitForURL("**/service");
  assert.equal(host.requests.filter((path) => path === "/service").length, 1);
});
