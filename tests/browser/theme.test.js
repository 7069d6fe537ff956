// The built-in theme, on every page of the example site.

import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { after, test } from "node:test";
import { violations } from "./support/axe.js";
import { exampleSite, launch, Site, serve, visit } from "./support/index.js";
import { startCall } from "./support/tools.js";

const PHONE = { width: 360, height: 740 };
const headers = { "Content-Security-Policy": "default-src 'self'" };

const plain = await launch({ webmcp: false });
const withAgent = await launch();
const site = exampleSite("--base-url", "/sub/");
const host = await serve(site.out, { base: "/sub/", headers });
after(() => Promise.all([plain.close(), withAgent.close()]));

const pages = globSync("**/*.html", { cwd: site.out })
  .filter((file) => !site.read(`public/${file}`).includes('"refresh"'))
  .map((file) => file.replace(/index\.html$/, ""));

/** @param {import("playwright-core").Page} page */
const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

for (const [colorScheme, viewport] of /** @type {const} */ ([
  ["light", { width: 1280, height: 800 }],
  ["dark", PHONE],
])) {
  test(`every page is accessible and fits at ${viewport.width} px in ${colorScheme}`, async () => {
    assert.ok(pages.length > 30);
    const page = await visit(plain, host.url, { colorScheme, viewport });
    for (const path of pages) {
      await page.goto(host.url + path);
      await page.getByRole("search").waitFor();
      assert.deepEqual(await violations(page), [], path);
      assert.equal(await overflow(page), 0, path);
    }
    assert.deepEqual(page.problems, []);
  });

  test(`every Markdown feature is accessible and fits in ${colorScheme}`, async () => {
    const long = "W".repeat(120);
    const markdown = [
      `---\ntitle: ${long}\ntags: [${long}]\ndate: 2024-01-01\ndraft: true\n---`,
      `## ${long}\n- [x] a[^1]\n- [ ] \`${long}\`\n\n[^1]: b`,
      `| a | b |\n|--:|---|\n| ${long} | c |`,
      `\`\`\`rust\n#[a] fn b(c: D) { "${long}"; 1 } // e\n\`\`\``,
      `$a^2$\n\n$$\\frac{1}{2} ${"+ x ".repeat(90)}$$`,
      `<table><tr><th>a</th></tr><tr><td>${long}</td></tr></table>`,
      "> [!NOTE]\n> [a](/)\n\n> [!CAUTION]\n> [b](/)",
    ];
    const features = new Site({ "content/a.md": markdown.join("\n\n") }).build("--drafts");
    const { url } = await serve(features.out, { headers });
    for (const path of ["", "tags/", "a/"]) {
      const page = await visit(plain, url + path, { colorScheme, viewport });
      assert.deepEqual(await violations(page), [], path);
      assert.equal(await overflow(page), 0, path);
      assert.deepEqual(page.problems, []);
    }
  });
}

test("the search box takes the room that was kept for it", async () => {
  for (const viewport of [PHONE, { width: 1280, height: 800 }]) {
    const page = await visit(plain, host.url, { viewport });
    await page.getByRole("search").waitFor();
    const boxes = () =>
      Promise.all(["toolmatter-search", "h1"].map((it) => page.locator(it).boundingBox()));
    const loaded = await boxes();
    await page.route("**/*.js", (route) => route.abort());
    await page.reload();
    assert.deepEqual(await boxes(), loaded);
  }
});

test("without JavaScript the pages read and link as before", async () => {
  const page = await visit(plain, host.url, { javaScriptEnabled: false, viewport: PHONE });
  await page.getByRole("link", { name: "See my work" }).click();
  await page.locator(".cards h2 a").first().click();
  assert.ok((await page.locator(".prose").innerText()).length > 500);
  assert.equal(await page.locator("toolmatter-search").isVisible(), false);
});

test("without WebMCP the contact page fetches no script of the form tool's", async () => {
  /** @param {string} path */
  const scripts = async (path) => {
    host.requests.length = 0;
    const page = await visit(plain, host.url + path);
    await page.getByRole("search").waitFor();
    return host.requests.filter((request) => request.endsWith(".js")).sort();
  };
  const elsewhere = await scripts("about/");
  assert.ok(elsewhere.every((request) => request.includes("/toolmatter/")));
  assert.deepEqual(await scripts("contact/"), ["/sub/theme/contact.js", ...elsewhere]);
});

test("the visitor is told when an agent fills in the form, and when it stops", async () => {
  const page = await visit(withAgent, `${host.url}contact/`);
  const input = { name: "Ada", email: "ada@example.org", message: "Hello" };
  const call = await startCall(page, "write_message", input);
  const outline = () =>
    page.locator("#contact").evaluate((it) => getComputedStyle(it).outlineStyle);
  await page.getByText("Your assistant filled in this form").waitFor();
  assert.equal(await outline(), "solid");
  assert.deepEqual(await violations(page), []);
  await call.cancel();
  await page.getByText("Nothing was sent").waitFor();
  assert.equal(await outline(), "none");
});

test("the feed and the sitemap are well-formed XML", async () => {
  const text = "A \\b <b> & ]]>";
  const built = new Site({
    "content/a&b.md": `---\ntitle: "${text}"\ndate: 2024-01-01\n---\n&nbsp;<br>`,
  });
  built.build("--base-url", "https://example.org/a&b/");
  const page = await visit(plain, "about:blank");
  const read = (/** @type {string} */ file, /** @type {string} */ selector) =>
    page.evaluate(
      ([xml = "", selector = ""]) => {
        const parsed = new DOMParser().parseFromString(xml, "application/xml");
        return (parsed.querySelector("parsererror") ?? parsed.querySelector(selector))?.textContent;
      },
      [built.read(`public/${file}`), selector],
    );
  assert.equal(await read("feed.xml", "entry title"), "A  <b> & ]]>");
  assert.equal(await read("sitemap.xml", "loc"), "https://example.org/a&b/");
});
