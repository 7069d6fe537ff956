// Items as a visitor and a browser's agent meet them.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { callTool, html, launch, Site, serve, visit } from "./support/index.js";

const browser = await launch();
after(() => browser.close());

const job = (firm, work) =>
  `<div class="job" style="margin-bottom: 150vh"><h3>Engineer, first class</h3><p>${firm}</p><p>2020</p><p>${work}</p></div>`;
const home = html(
  "Ada",
  `<toolmatter-search></toolmatter-search><p><a href="cv.pdf">CV</a> <a href="mailto:ada@example.org">Write</a></p>
  <h2>Jobs</h2>${job("Harbour Works", "Cranes.")}${job("Ferry Line", "Turbines.")}${job("Buoy Yard", "Lamps.")}`,
);
const printer = await browser.newPage();
await printer.setContent(
  '<p>Ada’s first office was in Kiel.</p><p style="break-before: page">Her thesis on efficient dredging won a prize.</p>',
);
const site = new Site({
  "public/index.html": home,
  "public/cv.pdf": await printer.pdf(),
  "toolmatter.yaml": "documents: [/cv.pdf]",
}).inject();
const host = await serve(site.out, { base: "/sub/" });

test("a card's address scrolls to that card, not to its namesake", async () => {
  const page = await visit(browser, host.url);
  const { results } = await callTool(page, "search_site", { query: "turbines" });
  const opened = await visit(browser, results[0].url);
  await opened.waitForFunction(() => {
    const { top } = document.querySelectorAll(".job")[1].getBoundingClientRect();
    return top >= 0 && top < innerHeight;
  });
  const { markdown } = await callTool(opened, "read_page", { page: results[0].url });
  assert.match(markdown, /Ferry Line/);
  assert.doesNotMatch(markdown, /Harbour|Buoy/);
});

test("the search box offers cards, addresses and pages of a printed PDF", async () => {
  const page = await visit(browser, host.url);
  for (const [query, title, address] of [
    ["turbines", "Engineer", /\/sub\/#:~:text=Engineer/],
    ["email", "Write", /^mailto:ada@example.org$/],
    ["efficient", "CV", /\/sub\/cv\.pdf#page=2$/],
  ]) {
    await page.locator("toolmatter-search input").fill(query);
    const link = page.locator("toolmatter-search a", { hasText: title });
    assert.match(await link.getAttribute("href"), address);
  }
});
