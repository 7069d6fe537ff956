// <toolmatter-search> in a plain injected site, on a sub-path and under a strict policy.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { gzipSync } from "node:zlib";
import { boxOf, withBox } from "./support/box.js";
import { exampleSite, html, launch, Site, serve, visit } from "./support/index.js";

const glazes = Array.from({ length: 8 }, (_, n) => [
  `public/glazes/${n}.html`,
  html(`Glaze ${n}`, "<p>A celadon glaze.</p>"),
]);
const HOSTILE = '&lt;img src=x onerror="alert(1)"&gt; Salt &amp;amp; Iron';

const site = new Site({
  "public/index.html": withBox("Home").replace("</main>", "<textarea></textarea></main>"),
  "public/scoped.html": withBox("Scoped", 'tool="find_kilns" placeholder="Find a kiln"'),
  "public/own.html": withBox("Own", 'tool="own_search"'),
  "public/wrong.html": withBox("Wrong", 'tool="find_kiln"'),
  "public/inline.html": withBox("Inline", "inline"),
  "public/kilns/anagama.html": html("Anagama kiln", "<p>Fired with wood, for stoneware.</p>"),
  "public/kilns/raku.html": html("Raku", '<h2 id="smoke">Smoke</h2><p>A kiln and sawdust.</p>'),
  "public/clay.html": html("Clay", "<p>Stoneware and porcelain.</p>"),
  "public/ja.html": html("設定", "<p>ファイアウォールの話</p>"),
  "public/salt.html": html(HOSTILE, "<p>Vapour &lt;/script&gt;&lt;b&gt;bold&lt;/b&gt;</p>"),
  ...Object.fromEntries(glazes),
  // An engine that answers "slow" only when told to, and takes no notice of cancelling.
  "public/own.js": `export async function find(query) {
    if (query === "slow") await new Promise((resolve) => { window.answerSlow = resolve; });
    if (query === "script") return [{ title: "Trap", url: "javascript:alert(1)" }];
    return [{ title: "About " + query, url: "https://example.org/" + query }];
  }`,
  "toolmatter.yaml": `webmcp:
  - { name: find_kilns, description: Finds kilns., pages: /kilns/**, returns: { name: title } }
  - { name: own_search, description: Finds anything., engine: "/own.js#find" }`,
}).inject("--base-url", "/sub/");

const headers = { "content-security-policy": "default-src 'self'" };
const host = await serve(site.out, { base: "/sub/", headers });
const browser = await launch({ webmcp: false });
after(() => browser.close());
afterEach(() => {
  host.intercept = undefined;
  return Promise.all(browser.contexts().map((context) => context.close()));
});

const open = async (path = "") => boxOf(await visit(browser, host.url + path));

test("until it is used, a page with the box costs two files and at most 8 kB", async () => {
  const example = exampleSite();
  const { url, requests } = await serve(example.out, { headers });
  const page = await visit(browser, url);
  await page.getByRole("searchbox").waitFor();
  await page.waitForLoadState("networkidle");
  const ours = requests.filter((path) => path.startsWith("/toolmatter/"));
  assert.equal(ours.length, 2, `${ours}`);
  const sizes = ours.map((path) => gzipSync(example.read(`public${path}`)).length);
  assert.ok(sizes[0] + sizes[1] <= 8000, `${sizes}`);
});

test("typing shows the results of search.js as links, with the match marked", async () => {
  const { page, box, input, links, says } = await open();
  await input.pressSequentially("stoneware");
  await says(/^2 results\.$/);
  const expected = await page.evaluate(async (url) => {
    const { search } = await import(url);
    return (await search("stoneware")).results.map((result) => result.url);
  }, `${host.url}toolmatter/search.js`);
  assert.deepEqual(await links.evaluateAll((all) => all.map((link) => link.href)), expected);
  assert.deepEqual((await box.locator("mark").allTextContents()).sort(), [
    "Stoneware",
    "stoneware",
  ]);

  await input.fill("sawdust");
  await says("1 result.");
  await links.click();
  await page.waitForURL(`${host.url}kilns/raku.html#smoke`);
  assert.deepEqual(page.problems, []);
});

test("the keyboard reaches the box, moves through the results and opens one", async () => {
  const { page, box, input, panel, says, focused } = await open();
  await page.keyboard.press("/");
  await page.keyboard.type("kiln");
  await says(/^2 results\.$/);
  const stops = [];
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", "s"]) {
    await page.keyboard.press(key);
    stops.push(await focused());
  }
  assert.deepEqual(stops, ["link", "link", "input", "link", "input"]);
  assert.equal(await input.inputValue(), "kilns");

  await page.keyboard.press("Escape");
  assert.equal(await panel.isVisible(), false);
  assert.equal(await input.inputValue(), "kilns");
  await page.keyboard.press("Escape");
  assert.equal(await input.inputValue(), "");

  await page.keyboard.type("anagama");
  await page.keyboard.press("Enter");
  await box.locator("a:focus").waitFor();
  await page.keyboard.press("Enter");
  await page.waitForURL(`${host.url}kilns/anagama.html`);
});

test("a slash in any field is only a slash, and the site's shortcuts hear no typing", async () => {
  const { page, input } = await open();
  await page.locator("textarea").pressSequentially("a/b");
  assert.equal(await page.locator("textarea").inputValue(), "a/b");
  await page.evaluate(() => document.addEventListener("keydown", (key) => key.preventDefault()));
  await input.pressSequentially("c/d");
  assert.equal(await input.inputValue(), "c/d");
});

test("leaving the box closes its results, and coming back shows them again", async () => {
  const { page, input, links, panel } = await open();
  await input.fill("porcelain");
  await links.waitFor();
  await page.locator("textarea").focus();
  assert.equal(await panel.isVisible(), false);
  await input.click();
  await links.waitFor();
  await page.mouse.click(5, 600);
  assert.equal(await panel.isVisible(), false);
});

test("inline results take room in the page and stay there", async () => {
  const { page, input, links, panel } = await open("inline.html");
  await input.fill("porcelain");
  await links.waitFor();
  await page.locator("h1").click();
  const [results, heading] = [await panel.boundingBox(), await page.locator("h1").boundingBox()];
  assert.ok(results.y + results.height <= heading.y);
});

test("more results are added once each, and the focus moves to the first of them", async () => {
  const { box, input, links, says, titles } = await open();
  await input.fill("celadon");
  await says("8 results.");
  assert.equal(await links.count(), 6);
  await box.getByRole("button", { name: "More results" }).click();
  await links.nth(6).and(box.locator(":focus")).waitFor();
  assert.deepEqual(
    (await titles()).sort(),
    glazes.map((_, n) => `Glaze ${n}`),
  );
  assert.equal(await box.getByRole("button").count(), 0);
});

test("it says when nothing matches, a word was corrected or a word is on no page", async () => {
  const { input, links, panel, says } = await open();
  await input.fill("<bronze>$&");
  await says("No results for “<bronze>$&”.");
  assert.equal(await links.count(), 0);
  await input.fill("porcelian");
  await says("Searched for “porcelain” instead of “porcelian”.");
  await input.fill("porcelain bronze");
  await says("1 result. No page mentions “bronze”.");
  assert.match(await panel.innerText(), /No page mentions “bronze”/);
  await input.fill("");
  await panel.waitFor({ state: "hidden" });
});

test("for a person, every guess is applied to a finished word", async () => {
  const { input, links, says } = await open();
  for (const [typed, used] of [
    ["porc", "porcelain"],
    ["porcelin", "porcelain"],
    ["sawdist", "sawdust"],
    ["sawduust", "sawdust"],
  ]) {
    await input.fill(`${typed} `);
    await says(`Searched for “${used}” instead of “${typed}”.`);
    assert.equal(await links.count(), 1);
  }
});

test("a word in katakana is marked as one", async () => {
  const { input, links, says } = await open();
  await input.fill("ファイアウォール");
  await says("1 result");
  assert.deepEqual(await links.locator("mark").allInnerTexts(), ["ファイアウォール"]);
});

for (const file of ["search.js", "index.json"]) {
  test(`a failure to load ${file} is an error, and trying again works`, async () => {
    const { box, input, says, titles } = await open();
    host.intercept = (path) => (path.endsWith(file) ? 503 : undefined);
    await input.fill("porcelain");
    await says("The search did not work.");
    host.intercept = undefined;
    await box.getByRole("button", { name: "Try again" }).click();
    await says("1 result.");
    assert.deepEqual(await titles(), ["Clay"]);
  });
}

test("a slow answer is announced, and never replaces a newer one", async () => {
  const { page, input, says, titles } = await open("own.html");
  await input.fill("slow");
  await says("Searching…");
  await page.waitForFunction(() => window.answerSlow);
  await input.fill("quick");
  await says("1 result.");
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 50, window.answerSlow())));
  assert.deepEqual(await titles(), ["About quick"]);
});

test("half-composed text is not reported as a failure, and keeps its keys", async () => {
  const { page, input, links, panel, says, focused } = await open();
  const devtools = await page.context().newCDPSession(page);
  const compose = (text) =>
    devtools.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await input.focus();
  await compose("raku");
  await links.waitFor();
  await input.dispatchEvent("keydown", { key: "ArrowDown", isComposing: true });
  assert.equal(await focused(), "input");
  await compose("かま");
  await panel.waitFor({ state: "hidden" });
  await devtools.send("Input.insertText", { text: "窯" });
  await says("No results for “窯”.");

  // Safari sends the Enter that ends a composition after that end.
  await input.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  assert.equal(page.url(), host.url);
});

test("a page's text stays text, and a script is never a link", async () => {
  const { box, input, says, titles } = await open();
  await input.fill("vapour");
  await says("1 result.");
  assert.deepEqual(await titles(), ['<img src=x onerror="alert(1)"> Salt &amp; Iron']);
  assert.match(await box.locator("[part=excerpt]").innerText(), /<\/script><b>bold<\/b>/);
  assert.equal(await box.locator("img, b").count(), 0);

  const own = await open("own.html");
  await own.input.fill("script");
  await own.says(/result/);
  assert.equal(await own.links.count(), 0);
});

test("?q= runs a search, and Enter makes such a link", async () => {
  const { page, input, says, titles } = await open("?q=porcelain+clay");
  await says("1 result.");
  assert.deepEqual(await titles(), ["Clay"]);
  await input.fill("");
  assert.equal(page.url(), host.url);
  await input.fill("c++ & raku");
  await input.press("Enter");
  assert.equal(new URL(page.url()).searchParams.get("q"), "c++ & raku");
});

test("`tool` narrows the search to that tool's pages, whatever it returns", async () => {
  const { input, says, titles } = await open("scoped.html");
  assert.equal(await input.getAttribute("placeholder"), "Find a kiln");
  await input.fill("stoneware");
  await says("1 result.");
  assert.deepEqual(await titles(), ["Anagama kiln"]);

  const wrong = await open("wrong.html");
  await wrong.input.fill("stoneware");
  await wrong.says("The search did not work.");
  assert.match(await wrong.panel.innerText(), /find_kilns/);
});
