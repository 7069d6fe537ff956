// How the search box looks in sites that know nothing of it, and in the example site.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { violations } from "./support/axe.js";
import { exampleSite, html, launch, Site, serve, visit } from "./support/index.js";

const STYLES = {
  light: "",
  dark: ":root { color-scheme: dark }",
  "dark-unstated": "body { background: #111; color: #ddd }",
  clipping: "header { height: 3em; overflow: hidden; transform: scale(1); padding-left: 60% }",
  bottom: "header { position: fixed; bottom: 0; left: 0 }",
  custom: `toolmatter-search { --toolmatter-background: #fed; --toolmatter-accent: #036 }
    toolmatter-search::part(title) { font-style: italic }`,
};
const pages = Object.entries(STYLES).map(([name, style]) => [
  `public/${name}.html`,
  html(`Kiln ${name}`, `<p>A kiln at https://example.org/${"long".repeat(30)}</p>`)
    .replace("</head>", `<style>${style}</style></head>`)
    .replace("<main>", "<header><toolmatter-search></toolmatter-search></header><main>"),
]);
const host = await serve(new Site(Object.fromEntries(pages)).inject().out);
const browser = await launch({ webmcp: false });
after(() => browser.close());

async function searched(url, options) {
  const page = await visit(browser, url, { viewport: { width: 360, height: 640 }, ...options });
  await page.locator("toolmatter-search a").first().waitFor();
  return page;
}

for (const name of Object.keys(STYLES)) {
  test(`on a phone, results are legible and in view in a ${name} site`, async () => {
    const page = await searched(`${host.url}${name}.html?q=kiln`, { colorScheme: "dark" });
    const panel = page.locator("[part=panel]");
    const { x, y, width, height } = await panel.boundingBox();
    assert.ok(
      x >= 0 && y >= 0 && x + width <= 360 && y + height <= 640,
      `${[x, y, width, height]}`,
    );
    assert.ok(width >= 300 && height >= 200);
    assert.ok(await panel.evaluate((it) => it.scrollWidth <= it.clientWidth));
    assert.deepEqual(await violations(page), []);
    await page.locator("toolmatter-search a").nth(1).click();
    await page.waitForURL((url) => !url.search);
  });
}

test("the results are as light or dark as the page, whatever the visitor prefers", async () => {
  for (const [name, colorScheme, isDark] of [
    ["light", "dark", false],
    ["dark", "light", true],
    ["dark-unstated", "light", true],
  ]) {
    const page = await searched(`${host.url}${name}.html?q=kiln`, { colorScheme });
    const red = await page.locator("[part=panel]").evaluate((panel) => {
      const canvas = document.createElement("canvas").getContext("2d");
      canvas.fillStyle = getComputedStyle(panel).backgroundColor;
      canvas.fillRect(0, 0, 1, 1);
      return canvas.getImageData(0, 0, 1, 1).data[0];
    });
    assert.equal(red < 128, isDark, name);
  }
});

test("custom properties and parts restyle it", async () => {
  const page = await searched(`${host.url}custom.html?q=kiln`);
  const style = (part, property) =>
    page
      .locator(`[part=${part}]`)
      .first()
      .evaluate((element, property) => getComputedStyle(element)[property], property);
  assert.equal(await style("panel", "backgroundColor"), "rgb(255, 238, 221)");
  assert.equal(await style("title", "color"), "rgb(0, 51, 102)");
  assert.equal(await style("title", "fontStyle"), "italic");
});

test("axe finds nothing in the example site with results open", async () => {
  const example = await serve(exampleSite().out);
  for (const colorScheme of ["light", "dark"]) {
    const page = await searched(`${example.url}?q=search`, { colorScheme });
    assert.deepEqual(await violations(page), []);
    assert.deepEqual(page.problems, []);
  }
});
