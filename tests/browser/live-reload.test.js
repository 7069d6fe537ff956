// `serve` as an owner meets it: edit a file, and look at the page.

import assert from "node:assert/strict";
import { renameSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { html, launch, Site, visit } from "./support/index.js";
import { preview } from "./support/preview.js";

const browser = await launch({ webmcp: false });
after(() => browser.close());

const BROKEN = "---\ntitle: Kiln: <img src=x>\n---\n";

async function open(t, site, path, ...args) {
  const server = await preview(site, ...args);
  t.after(() => server.close());
  const page = await visit(browser, server.url + path);
  t.after(() => page.close());
  const shows = (text) => page.locator("main").getByText(text).first().waitFor();
  return { server, page, shows };
}

test("each save reloads the page, also by renaming, and the search follows", async (t) => {
  const site = new Site({ "content/kiln.md": "# Kiln\n\nClay" });
  const { page, shows } = await open(t, site, "kiln/", "--base-url", "https://example.org/sub/");
  site.write({ "content/kiln.md": "# Kiln\n\nStoneware" });
  await shows("Stoneware");
  site.write({ "saving.tmp": "# Kiln\n\nPorcelain" });
  renameSync(join(site.root, "saving.tmp"), join(site.root, "content/kiln.md"));
  await shows("Porcelain");

  await page.getByRole("searchbox").fill("porcelain");
  await page.locator("toolmatter-search a[href$='/sub/kiln/']").waitFor();
  assert.deepEqual(page.problems, []);
});

test("a build error shows as text over the last good site, until it is mended", async (t) => {
  const site = new Site({ "content/kiln.md": "# Kiln\n\nClay" });
  const { page, shows } = await open(t, site, "kiln/");
  const alert = page.getByRole("alert").filter({ hasText: "The build failed" });
  site.write({ "content/kiln.md": BROKEN });
  assert.match(await alert.innerText(), /kiln\.md:2[\s\S]*title: Kiln: <img src=x>/);
  await page.reload();
  await alert.waitFor();
  await shows("Clay");

  site.write({ "content/kiln.md": "# Kiln\n\nMended" });
  await shows("Mended");
  assert.equal(await alert.count(), 0);
});

test("a site that has never built shows its error, and then itself", async (t) => {
  const site = new Site({ "content/kiln.md": BROKEN });
  const { page, shows } = await open(t, site, "kiln/");
  assert.match(await page.getByRole("alert").innerText(), /kiln\.md:2/);
  site.write({ "content/kiln.md": "# Kiln\n\nMended" });
  await shows("Mended");
});

test("a built site reloads under a strict policy, also when its folder is replaced", async (t) => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'">`;
  const built = (text) => ({
    "public/index.html": html("Kiln", `<p>${text}</p>`).replace("<title>", `${policy}<title>`),
  });
  const site = new Site(built("Clay"));
  const { page, shows } = await open(t, site, "", "--built", "public");
  site.write(built("Stoneware"));
  await shows("Stoneware");
  site.write({ "toolmatter.yaml": "webmcp: [{ name: no description }]" });
  const position = await page.getByRole("alert").evaluate((it) => getComputedStyle(it).position);
  assert.equal(position, "fixed");
  assert.deepEqual(page.problems, []);

  site.remove("toolmatter.yaml").remove("public").write(built("Porcelain"));
  await shows("Porcelain");
  site.write(built("Celadon"));
  await shows("Celadon");
});

test("an open page follows a restart of the server", async (t) => {
  const site = new Site({ "content/kiln.md": "# Kiln\n\nClay" });
  const { server, shows } = await open(t, site, "kiln/");
  await server.close();
  site.write({ "content/kiln.md": "# Kiln\n\nStoneware" });
  const restarted = await preview(site, "--port", new URL(server.url).port);
  t.after(() => restarted.close());
  await shows("Stoneware");
});
