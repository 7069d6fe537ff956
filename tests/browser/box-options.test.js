// The search box's attributes and words, and axe-core's view of each of its states.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { FIELD_PHRASES, RESULT_PHRASES } from "../../src/runtime/box/english.js";
import { violations } from "./support/axe.js";
import { boxOf, withBox } from "./support/box.js";
import { html, launch, repository, Site, serve, visit } from "./support/index.js";

const pots = Array.from({ length: 9 }, (_, n) => [
  [`public/pots/${n}.html`, html(`Pot ${n}`, "<h2>Body</h2><p>Thrown in <s>red</s> clay.</p>")],
  [
    `content/pots/${n}.md`,
    `---\ntitle: Pot ${n}\nglaze: ${n < 2 ? "Ash" : "Salt"}\nheight: ${n}\nsold: ${n === 1}\ndate: 2024-0${n + 1}-01\n---\n`,
  ],
]);
const FILTERED = 'tool="find_pots" filters data-label-glaze="Finish"';
const schemes = (page) =>
  page.replace("</head>", '<meta name="color-scheme" content="light dark"></head>');
const site = new Site({
  "public/index.html": schemes(withBox("Home", "", "<p>A zeppelin and a studio.</p>")),
  "public/filters.html": schemes(withBox("Filters", FILTERED)),
  "public/modal.html": schemes(withBox("Modal", `modal ${FILTERED}`)),
  "public/keys.html": withBox("Keys", 'hotkey="s" param="find"'),
  "public/off.html": withBox("Off", 'hotkey="none" param="none"'),
  "public/mixed.html": withBox("Mixed", 'languages="all"'),
  "public/own.html": withBox("Own", 'data-count="{count} finds" data-none="<b>{query}</b>?"'),
  "public/de.html": html("Studio", "<p>Das Studio ist ein Studio.</p>", "de"),
  "public/ar.html": withBox("بيت", "", "", "ar").replace("<html", '<html dir="rtl"'),
  "public/ru.html": withBox("Дом", "", "", "ru"),
  "public/tw.html": withBox("家", "", "", "zh_TW"),
  "public/cy.html": withBox("Cartref", "", "", "cy"),
  ...Object.fromEntries(pots.flat()),
  "toolmatter.yaml": `webmcp:
  - { name: find_pots, description: Finds pots., pages: /pots/**, filters: [glaze, height, sold, date] }`,
}).inject("--content", "content");
const host = await serve(site.out, {
  headers: { "content-security-policy": "default-src 'self'" },
});
const browser = await launch({ webmcp: false });
after(() => browser.close());
afterEach(() => {
  host.intercept = undefined;
  return Promise.all(browser.contexts().map((context) => context.close()));
});
const open = async (path, options) => boxOf(await visit(browser, host.url + path, options));

test("filters narrow the results, work without a query and come back with the list", async () => {
  const { page, box, input, links, says, titles } = await open("filters.html");
  await input.focus();
  await box.getByLabel("Finish").selectOption("Ash");
  await says("2 results.");
  await box.getByLabel("sold").selectOption("Yes");
  await says("1 result.");
  assert.deepEqual(await titles(), ["Pot 1"]);
  await box.getByLabel("sold").selectOption("All");
  await box.getByLabel("Finish").selectOption("Salt");
  await input.fill("clay");
  await says("7 results.");
  await box.getByLabel("height from").fill("4");
  await box.getByLabel("date to").fill("2024-07-15");
  await says("3 results.");
  await links.first().click();
  await page.waitForURL(/pots/);
  await page.goBack();
  await says("3 results.");
  assert.equal(await box.getByLabel("Finish").inputValue(), "Salt");
  assert.deepEqual(page.problems, []);
});

test("with `tool`, a missing word is said of that tool's pages", async () => {
  const { input, says } = await open("filters.html");
  await input.fill("clay zeppelin");
  await says("9 results. None of the pages searched here mentions “zeppelin”.");
  await input.fill("zeppelin");
  await says(/^None of the pages searched here mentions “zeppelin”\.$/);
});

test("`hotkey` and `param` replace / and q, or turn them off", async () => {
  const { page, input, says } = await open("keys.html?q=clay&find=zeppelin");
  await says("1 result.");
  await page.mouse.click(5, 600);
  for (const key of "/sclay") await page.keyboard.press(key);
  await page.keyboard.press("Enter");
  await page.waitForURL(`${host.url}keys.html?q=clay&find=clay`);
  assert.equal(await input.inputValue(), "clay");

  const off = await open("off.html?q=clay&none=clay");
  await off.page.keyboard.type("/a");
  assert.equal(await off.input.inputValue(), "");
  await off.input.fill("zeppelin");
  await off.input.press("Enter");
  await off.says("1 result.");
  assert.equal(off.page.url(), `${host.url}off.html?q=clay&none=clay`);
});

test("the page's language comes first, unless languages are mixed", async () => {
  for (const [path, expected] of [
    ["", ["Home", "In other languages", "Studio"]],
    ["mixed.html", ["Studio", "Home"]],
  ]) {
    const { box, says } = await open(`${path}?q=studio`);
    await says("2 results.");
    assert.deepEqual(
      await box.locator("[part=title],[part=languages]").allTextContents(),
      expected,
    );
  }
});

test("a page loads only its own language, with its plurals and direction", async () => {
  for (const [path, files, summary, direction] of [
    ["ar.html?q=clay", ["ar"], /^[9٩] نتائج\.$/, "rtl"],
    ["ar.html?q=studio", ["ar"], "نتيجتان.", "rtl"],
    ["ru.html?q=studio", ["ru"], "2 результата.", "ltr"],
    ["ru.html?q=clay", ["ru"], "9 результатов.", "ltr"],
    ["tw.html?q=clay", ["zh-hant"], "9 筆結果。", "ltr"],
    ["cy.html?q=clay", [], "9 results.", "ltr"],
  ]) {
    host.requests.length = 0;
    const { box, says } = await open(path);
    await says(summary);
    assert.equal(await box.locator(`[part=summary]:dir(${direction})`).count(), 1);
    assert.deepEqual(
      host.requests.flatMap((it) => /phrases\/(.*)\.json/.exec(it)?.[1] ?? []),
      files,
    );
  }
});

test("every translation has each phrase, with the same blanks", () => {
  const table = JSON.parse(readFileSync(`${repository}/src/runtime/box/translations.json`, "utf8"));
  assert.ok(Object.keys(table).length >= 20);
  const ENGLISH = { ...FIELD_PHRASES, ...RESULT_PHRASES };
  const blanks = (phrase) => (phrase.match(/{\w+}/g) ?? []).sort();
  for (const [language, phrases] of Object.entries(table)) {
    const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    for (const name of Object.keys({ ...ENGLISH, ...phrases })) {
      const form = /^count(.+)/.exec(name)?.[1].toLowerCase();
      if (form) assert.ok(!phrases[name] || forms.includes(form), `${language} ${name}`);
      else assert.deepEqual(blanks(phrases[name]), blanks(ENGLISH[name]), `${language} ${name}`);
    }
  }
});

test("an owner's words replace the box's, and stay text", async () => {
  const { input, says } = await open("own.html?q=zeppelin");
  await says("1 finds");
  await input.fill("bronze");
  await says("<b>bronze</b>?");
});

for (const colorScheme of ["light", "dark"]) {
  for (const path of ["", "filters.html", "modal.html"]) {
    test(`axe finds nothing in any state of /${path}, ${colorScheme}`, async () => {
      host.intercept = (path) => (path.endsWith("results.js") ? 503 : undefined);
      const { page, box, input, says } = await open(path, { colorScheme });
      const check = async (state) => assert.deepEqual(await violations(page), [], state);
      await check("unused");
      await page.keyboard.press("/");
      await input.fill("clay");
      await says("did not work");
      await check("without its code");

      const head = Promise.withResolvers();
      host.intercept = (path) => (path.endsWith("index.json") ? head.promise : undefined);
      await page.reload();
      await boxOf(page);
      await page.keyboard.press("/");
      await input.fill("clay studio");
      await says("Searching…");
      await check("searching");
      head.resolve(503);
      await says("did not work");
      await check("failed");

      host.intercept = undefined;
      await box.getByRole("button", { name: "Try again" }).click();
      await says(/\d results/);
      await check("results");
      await box.getByRole("button", { name: "More results" }).click();
      await box.getByRole("link").nth(8).waitFor();
      await check("more");
      await input.fill("bronze");
      await says("bronze");
      await check("none");
    });
  }
}
