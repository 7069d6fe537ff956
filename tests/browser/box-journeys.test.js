// What visitors do most with the search box, in Chromium.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { boxOf, journeysSite, markedOnPage, stateOfBox } from "./support/box.js";
import { launch, serve, visit } from "./support/index.js";
import { eventually } from "./support/tools.js";

const host = await serve(journeysSite().out);
const browser = await launch({ webmcp: false });
after(() => browser.close());
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
const open = async (path = "") => boxOf(await visit(browser, host.url + path));

/** Opens the ninth result, goes back, and says whether the page came from the cache. */
async function thereAndBack({ page, box, links, says, titles }) {
  await page.keyboard.press("/");
  await page.keyboard.type("celadon");
  await says("10 results.");
  await box.locator("[part=more]").click();
  await links.nth(9).waitFor();
  const before = await titles();
  await page.evaluate(() => Object.assign(window, { wasHere: true }) && undefined);
  await links.nth(8).click();
  await page.waitForURL(/glazes/);
  await page.evaluate(() => history.back());
  await eventually(() => page.evaluate(stateOfBox), { titles: before, focus: 8 });
  return page.evaluate(() => "wasHere" in window);
}

test("the list narrows towards a word, which gets no verdict until it is finished", async () => {
  const { page, input, says, titles } = await open();
  for (const [typed, summary] of [
    ["re", /^2 results\.$/],
    ["retri", /^1 result\.$/],
    ["retr", /^2 results\.$/],
    ["retrieva", /^1 result\.$/],
  ]) {
    await input.fill(typed);
    await says(summary);
    assert.ok((await titles()).includes("Notes"), typed);
  }
  await page.keyboard.type(" ");
  await says("Searched for “retrieval” instead of “retrieva”.");
});

test("typing goes on after Enter, from a space too", async () => {
  const { page, box, input } = await open();
  await input.pressSequentially("rust");
  await page.keyboard.press("Enter");
  await box.locator("a:focus").waitFor();
  await page.keyboard.type(" tide");
  assert.equal(await input.inputValue(), "rust tide");
});

test("a result shows its section and struck text, and its page shows the match", async () => {
  const { page, box, input, links, says } = await open();
  await input.fill("bury straw ");
  await says("1 result.");
  assert.equal(await box.locator("[part=section]").textContent(), "Smoke");
  assert.equal(await box.locator("s").textContent(), "wet leaves");
  assert.doesNotMatch(await links.textContent(), /~/);
  await links.click();
  await page.waitForURL(`${host.url}raku.html#smoke`);
  assert.deepEqual(await markedOnPage(page), ["Bury", "straw"]);
  await page.waitForFunction(
    () => document.getElementById("far").getBoundingClientRect().top < innerHeight,
  );
});

test("a result on this page is marked, and Back shows the list again", async () => {
  const { page, box, input, links } = await open();
  await input.fill("sundays");
  await links.click();
  assert.deepEqual(await markedOnPage(page), ["Sundays"]);
  assert.equal(await links.count(), 0);
  await page.evaluate(() => history.back());
  await box.locator("a:focus").waitFor();
});

for (const path of ["", "modal.html"]) {
  test(`Back shows the same list with the same focus on /${path}`, async () => {
    assert.equal(await thereAndBack(await open(path)), false);
  });
}

test("the dialog opens by button and by keys, and gives the focus back", async () => {
  const { page, box, says, focused } = await open("modal.html");
  const [opener, dialog] = [box.locator("[part=opener]"), box.locator("dialog")];
  await opener.click();
  await page.keyboard.type("sawdust");
  await says("1 result.");
  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "hidden" });
  assert.equal(await focused(), "opener");
  for (const [key, close] of [
    ["Control+k", () => page.keyboard.press("Control+k")],
    ["Meta+k", () => page.mouse.click(3, 300)],
    ["/", () => box.getByRole("button", { name: "Close" }).click()],
  ]) {
    await page.keyboard.press(key);
    await dialog.waitFor();
    assert.equal(await focused(), "input");
    await close();
    await dialog.waitFor({ state: "hidden" });
  }
});

test("it speaks the page's language", async () => {
  const { input, says } = await open("fr.html?q=celadon");
  await says("10 résultats.");
  assert.equal(await input.getAttribute("placeholder"), "Rechercher");
});

test("Back shows the same list out of Chromium's back/forward cache", async (t) => {
  const browser = await launch({ webmcp: false, backForwardCache: true });
  t.after(() => browser.close());
  const wasCached = await thereAndBack(await boxOf(await visit(browser, host.url)));
  assert.ok(wasCached);
});
