// `serve` and its inspector show the site as it is now.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { renameSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { findProgram, launch, Site, visit } from "./support/index.js";
import { card, preview } from "./support/preview.js";

const browser = await launch();
after(() => browser.close());

const LAPTOP = { width: 1366, height: 768 };

async function inspect(t, site, { args = [], query = "", viewport = LAPTOP } = {}) {
  const server = await preview(site, ...args);
  t.after(() => server.close());
  const page = await visit(browser, server.inspector + query, { viewport });
  t.after(() => page.close());
  return { server, page, card: (name) => card(page, name) };
}

const press = (card, name) => card.getByRole("button", { name }).click();
const shows = (card, hasText) => card.locator(".answer:not(.stale)", { hasText }).waitFor();
const tools = (...all) => ({
  "toolmatter.yaml": JSON.stringify({
    default_tools: true,
    webmcp: all.map((tool) => ({ description: "Does its job.", ...tool })),
  }),
});

function hugoSite() {
  // Pages that still link to a removed post make it look like a part of the site.
  const layout = `<!doctype html><html lang="en"><title>{{ .Title }}</title><main><h1>{{ .Title }}</h1>
{{ .Content }}{{ with .Params.see }}<a href="{{ . }}">More</a>{{ end }}</main></html>`;
  const post = (name, more = "") => `---\ntitle: ${name}\n${more}\n---\nThe kiln fires ${name}.`;
  return new Site({
    "hugo.toml": 'baseURL = "/"',
    "layouts/_default/single.html": layout,
    "layouts/_default/list.html": layout,
    "content/_index.md": "---\ntitle: Home\nsee: /blog/clay/\n---\nWelcome to the studio.",
    "content/blog/clay.md": post("clay", "see: /blog/glaze/"),
    "content/blog/glaze.md": post("glaze"),
    "content/blog/slip.md": post("slip", "see: /blog/glaze/"),
  }).exec(findProgram("hugo"));
}

async function searching(t, site) {
  const { page, card } = await inspect(t, site, { args: ["--built", "public"] });
  const search = await card("search_site");
  await search.getByLabel("query").fill("kiln");
  await press(search, "Call");
  const finds = (...names) =>
    page.waitForFunction((expected) => {
      const answer = document.querySelector("#tool-search_site .answer:not(.stale)")?.textContent;
      const urls = [...(answer ?? "").matchAll(/"url": ".*\/blog\/(\w+)/g)];
      return `${urls.map(([, name]) => name).sort()}` === expected;
    }, `${names}`);
  await finds("clay", "glaze", "slip");
  return finds;
}

test("the tools follow Hugo's watch mode when a post is deleted or renamed", async (t) => {
  const site = hugoSite();
  const hugo = spawn(findProgram("hugo"), ["--watch"], { cwd: site.root });
  t.after(() => hugo.kill());
  await new Promise((resolve) =>
    hugo.stdout.on("data", (text) => /Ctrl\+C/.test(text) && resolve()),
  );
  const finds = await searching(t, site);
  site.remove("content/blog/clay.md");
  await finds("glaze", "slip");
  renameSync(join(site.root, "content/blog/glaze.md"), join(site.root, "content/blog/ash.md"));
  await finds("ash", "slip");
});

test("the tools of an injected folder follow when the generator runs again", async (t) => {
  const site = hugoSite().inject();
  const finds = await searching(t, site);
  site.write({ "content/blog/ash.md": "---\ntitle: Ash\n---\nFrom the kiln." });
  site.exec(findProgram("hugo"));
  await finds("ash", "clay", "glaze", "slip");
});

test("after a save, input stays, and only a read-only call is made again", async (t) => {
  const order = { name: "order", kind: "script", run: "/a.js#order", read_only: false };
  const site = new Site({
    "content/a.md": "---\ntags: [clay]\n---\n# Kiln",
    "static/a.js":
      "export const order = () => ({ n: localStorage.n = +(localStorage.n ?? 0) + 1 });",
    ...tools({ name: "find", filters: ["tags"] }, order),
  });
  const { page, card } = await inspect(t, site);
  const [find, ordering] = [await card("find"), await card("order")];
  await find.getByLabel("query").fill("kiln");
  await find.getByLabel("tags").selectOption("clay");
  await press(find, "Call");
  await shows(find, "Kiln");
  await press(ordering, "Call");
  await shows(ordering, '"n": 1');

  site.write({ "content/a.md": "---\ntags: [clay, glaze]\n---\n# Kiln two" });
  await shows(find, "Kiln two");
  await ordering.getByText("The site has changed").waitFor();
  assert.equal(await page.evaluate(() => localStorage.n), "1");
  assert.equal(await find.getByLabel("query").inputValue(), "kiln");
  assert.equal(await find.getByLabel("tags").inputValue(), "clay");
  await press(find, "Clear");
  assert.equal(await find.getByLabel("tags").inputValue(), "");
});

test("Enter in a form tool's card never sends the form, and a save keeps the input", async (t) => {
  const contact = (text) => ({
    "content/contact.md": `---\nlayout: contact\naction: /sent
webmcp: [{ name: write, kind: form, form: "#contact", description: Writes. }]\n---\n${text}`,
  });
  const site = new Site(contact("Hello"));
  const { page, card } = await inspect(t, site, { query: "?page=/contact/" });
  const [write, frame] = [await card("write"), page.frameLocator("#frame")];
  for (const name of ["name", "email", "message"])
    await write.getByLabel(name).fill("ada@example.org");
  await page.keyboard.press("Enter");
  await frame.getByText("Your assistant filled in").waitFor();
  for (const key of ["Enter", "Enter", "x"]) await page.keyboard.press(key);
  assert.equal(await write.getByLabel("message").inputValue(), "ada@example.orgx");

  site.write(contact("Changed"));
  await frame.getByText("Changed").waitFor();
  await write.getByText("The site has changed").waitFor();
  assert.equal(await write.getByLabel("name").inputValue(), "ada@example.org");
  assert.equal(await frame.getByLabel("Your name").inputValue(), "ada@example.org");
  await press(write, "Call");
  await frame.getByText("Your assistant filled in").waitFor();
  await frame.getByRole("button", { name: "Send" }).click();
  await frame.getByText("Page not found").waitFor();
});

test("warnings, a script's syntax error and a failed build show with their files", async (t) => {
  const site = new Site({
    "content/a.md": "[x](gone.md)",
    "static/a.js": 'import "./b.js";\nexport const quote = ( => 1;',
    "static/b.js": 'import "./c.js";\nexport const fine = await 1;',
    ...tools(
      { name: "quote", kind: "script", run: "/a.js#quote", read_only: true },
      { name: "fine", kind: "script", run: "/b.js#fine", read_only: true },
    ),
  });
  const { page } = await inspect(t, site, { viewport: { width: 400, height: 700 } });
  await page.getByText("2 warnings").waitFor();
  assert.match(await page.locator("#warnings").innerText(), /a\.md:1[\s\S]*static\/a\.js:2/);
  await page.evaluate(() => scrollTo(0, 200));
  site.write({ "content/a.md": "---\ntitle: a: b\n---" });
  await page.locator("#error", { hasText: "a.md:2" }).waitFor();
  const { y } = await page.locator("#error").boundingBox();
  assert.ok(y >= 0 && y < 300, `${y}`);
});

test("answers come into view and read well, and lists and paths are understood", async (t) => {
  const parameters = { properties: { days: { type: "array", items: { type: "number" } } } };
  const site = new Site({
    "content/kiln.md": `# Kiln\n\n${"A paragraph about firing.\n\n".repeat(900)}Last words.`,
    "static/a.js": "export const echo = (input) => input;",
    ...tools({ name: "echo", kind: "script", run: "/a.js#echo", read_only: true, parameters }),
  });
  const { page, card } = await inspect(t, site, { args: ["--base-url", "/sub/"] });
  const echo = await card("echo");
  await echo.getByLabel("days").fill("1, 2");
  await press(echo, "Call");
  await shows(echo, /\[\s+1,\s+2\s+]/);

  await page.locator("#address").fill("/sub/kiln/");
  await press(page, "Open");
  await page.waitForURL("**/?page=%2Fkiln%2F");
  const read = await card("read_page");
  await press(read, "Call");
  const text = read.locator(".markdown");
  assert.match(await text.innerText(), /firing\.\n\nA paragraph/);
  const { y, height } = await text.boundingBox();
  assert.ok(y > 0 && y + height <= LAPTOP.height, `${y} + ${height}`);
  while (!(await text.innerText()).includes("Last words.")) await press(read, "Next page");
  assert.equal(await read.getByRole("button", { name: "Next page" }).count(), 0);
});

test("eight windows load and reload, also once the first is closed", async (t) => {
  const site = new Site({ "content/kiln.md": "Clay" });
  const { server, page: first } = await inspect(t, site);
  const windows = [];
  for (let count = 0; count < 7; count++) {
    windows.push(await first.context().newPage());
    await windows.at(-1).goto(`${server.url}kiln/`);
  }
  await first.close();
  site.write({ "content/kiln.md": "Stoneware" });
  for (const page of windows) await page.locator("main").getByText("Stoneware").waitFor();
});
