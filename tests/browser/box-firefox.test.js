// What visitors do most with the search box, in Firefox.

import { after, test } from "node:test";
import { journeysSite, stateOfBox } from "./support/box.js";
import { launchFirefox } from "./support/firefox.js";
import { serve } from "./support/index.js";
import { eventually } from "./support/tools.js";

const host = await serve(journeysSite().out);
const browser = await launchFirefox();
after(() => browser.close());

async function open(t, path = "") {
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.goto(host.url + path);
  const shows = (expected) => eventually(() => page.evaluate(stateOfBox), expected);
  await shows({ isReady: true });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  return { page, shows, press, type: (text) => page.keyboard.type(text) };
}

test("the list narrows towards a word, and typing goes on after Enter", async (t) => {
  const { shows, press, type } = await open(t);
  await type("/re");
  await shows({ status: "2 results." });
  await type("trieval");
  await press("Enter");
  await shows({ status: "1 result.", titles: ["Notes"], focus: 0 });
  await type(" tide");
  await shows({ query: "retrieval tide", focus: -1 });
  await press("Escape");
  await shows({ titles: [] });
});

test("a result's page shows the match", async (t) => {
  const { page, shows, press } = await open(t, "?q=bury");
  await shows({ titles: ["Raku"] });
  await press("ArrowDown", "Enter");
  const read = () => ({
    marked: [...CSS.highlights.get("toolmatter")].map(String),
    isInView: document.getElementById("far").getBoundingClientRect().top < innerHeight,
  });
  await eventually(() => page.evaluate(read), { marked: ["Bury"], isInView: true });
});

for (const path of ["", "modal.html"]) {
  test(`Back shows the same list with the same focus on /${path}`, async (t) => {
    const { page, shows, press, type } = await open(t, path);
    await type("/celadon");
    await shows({ status: "10 results." });
    await press("ArrowUp", "Enter");
    await shows({ focus: 6 });
    await press("ArrowDown", "ArrowDown");
    const { titles } = await shows({ focus: 8 });
    await press("Enter");
    await eventually(() => page.evaluate(() => ({ title: document.title })), { title: titles[8] });
    await page.evaluate(() => history.back());
    await shows({ titles, focus: 8, query: "celadon" });
  });
}

test("Ctrl-K opens the dialog, and Escape closes it", async (t) => {
  const { page, shows, press, type } = await open(t, "modal.html");
  await page.keyboard.down("Control");
  await press("k");
  await page.keyboard.up("Control");
  await type("sawdust");
  await shows({ titles: ["Raku"] });
  await press("Escape");
  await shows({ titles: [], query: "sawdust" });
});

test("it speaks the page's language", async (t) => {
  await (await open(t, "fr.html?q=celadon")).shows({ status: "10 résultats." });
});
