// Pages with a search box, and the parts of one.

import { html, Site } from "./site.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {string} title */
export function withBox(title, attributes = "", body = "", language = "en") {
  const box = `<header><toolmatter-search ${attributes}></toolmatter-search></header>`;
  return html(title, body, language).replace("<main>", `${box}<main>`);
}

/** Waits until the page's box has its words. @param {Page} page */
export async function boxOf(page) {
  const box = page.locator("toolmatter-search");
  const input = box.locator("[part=input][placeholder]");
  await input.waitFor({ state: "attached" });
  return {
    page,
    box,
    input,
    links: box.getByRole("link"),
    panel: box.locator("[part=panel]"),
    /** @param {string | RegExp} text */
    says: (text) => box.getByRole("status").filter({ hasText: text }).waitFor(),
    titles: () => box.locator("[part=title]").allTextContents(),
    focused: () => box.locator(":focus").first().getAttribute("part"),
  };
}

/** The texts that are marked on the page, once there are any. @param {Page} page */
export async function markedOnPage(page) {
  await page.waitForFunction(() => CSS.highlights.has("toolmatter"));
  return page.evaluate(() => [...(CSS.highlights.get("toolmatter") ?? [])].map(String));
}

/** Runs in a page. `titles` are those that can be seen, and `focus` is a place among them. */
export function stateOfBox() {
  const root = document.querySelector("toolmatter-search")?.shadowRoot;
  const links = [...(root?.querySelectorAll("a") ?? [])].filter((link) => link.checkVisibility());
  return {
    isReady: !!root?.querySelector("input")?.placeholder,
    query: root?.querySelector("input")?.value,
    status: root?.querySelector("[role=status]")?.textContent,
    titles: links.map((link) => link.firstChild?.textContent),
    focus: links.findIndex((link) => link.matches(":focus")),
  };
}

/** The site on which every browser is tried. */
export function journeysSite() {
  const glazes = Array.from({ length: 10 }, (_, n) => [
    `public/glazes/${n}.html`,
    html(`Glaze ${n}`, "<p>A celadon glaze.</p>"),
  ]);
  return new Site({
    "public/index.html": withBox("Home", "", '<h2 id="hours">Hours</h2><p>Open on Sundays.</p>'),
    "public/modal.html": withBox("Modal", "modal"),
    "public/fr.html": withBox("Accueil", "", "", "fr-CA"),
    "public/retrieval.html": html("Notes", "<p>Retrieval from a tide table, in Rust.</p>"),
    "public/retry.html": html("Errors", "<p>Indeed, we retry.</p>"),
    "public/raku.html": html(
      "Raku",
      `<p>Sawdust first.</p><h2 id="smoke">Smoke</h2><p style="margin-bottom: 300vh">Wait.</p>
    <p id="far">Bury it in sawdust and straw, not <del>wet leaves</del> or strawberries.</p>`,
    ),
    ...Object.fromEntries(glazes),
  }).inject();
}
