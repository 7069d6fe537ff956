// Declared forms, as Chromium turns them into tools.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { callTool, html, launch, listTools, serve, visit } from "./support/index.js";
import { injected, startCall } from "./support/tools.js";

const browser = await launch();
after(() => browser.close());

const CONTACT = `<style>.trap { display: none }</style>
<form method=post action=/sent.html>
  <label>Your name <input name=name></label>
  <label for=mail>Mail</label><input id=mail name=email type=email>
  <input name=phone aria-label="Phone &amp; fax">
  <span id=town>Your town</span><input name=town aria-labelledby=town>
  <textarea name=message placeholder='Say "hello"'></textarea>
  <input name=token type=hidden value=abc>
  <p class=trap><label>Website <input name=website tabindex=-1 autocomplete=off></label></p>
  <input name=_gotcha style="display:none">
  <p hidden><input name=fax></p>
  <button>Send</button>
</form>`;
const QUOTE = "<form action=/sent.html><input name=pots type=number><button>Go</button></form>";
const ORDER = `<form>
  <fieldset><legend>Pot size</legend>
    <label><input type=radio name=size value=s>Small</label>
    <label><input type=radio name=size value=l>Large</label></fieldset>
  <fieldset>
    <label><input type=checkbox name=extras value=lid>Lid</label>
    <label><input type=checkbox name=extras value=box>Box</label></fieldset>
  <label><input type=checkbox name=gift>Gift</label>
  <div class="hidden md:block"><label>Count <input type=number name=count></label></div>
  <div hidden><label>Town <input name=town required></label></div>
  <button>Go</button>
</form>`;
const MODULE = `export const echo = (input) => input;
export async function quote(input, { signal }) {
  if (Number(input.pots) === 0) throw new Error("no pots, no price");
  return { price: input.pots * 3, hasSignal: signal instanceof AbortSignal };
}`;

const form = (name, keys) =>
  `\n  - {name: ${name}, kind: form, form: form, offer_on: /${name}, ${keys}}`;
const site = injected(
  form(
    "contact",
    `title: Write, description: 'Fills "it" in & waits: é', fields: {email: Reply address}`,
  ) +
    form("auto", "description: Quotes., autosubmit: true, run: '/js/quote.js#quote'") +
    form("manual", "description: Quotes., run: '/js/quote.js#quote'") +
    form(
      "order",
      "description: Orders., autosubmit: true, run: '/js/quote.js#echo', fields: {extras: Add-ons}",
    ) +
    form("plain", "description: Quotes., autosubmit: true"),
  {
    "public/contact.html": html("Contact", CONTACT),
    "public/auto.html": html("Auto", QUOTE),
    "public/manual.html": html("Manual", QUOTE),
    "public/order.html": html("Order", ORDER),
    "public/plain.html": html("Plain", QUOTE),
    "public/sent.html": html("Sent", "<p>Thanks."),
    "public/js/quote.js": MODULE,
  },
);
const host = await serve(site.out);

test("the browser makes a tool whose every field is described", async () => {
  const [tool, ...others] = await listTools(await visit(browser, `${host.url}contact.html`));
  assert.deepEqual(others, []);
  assert.deepEqual(
    [tool.name, tool.title, tool.description],
    ["contact", "Write", 'Fills "it" in & waits: é'],
  );
  const { website, _gotcha, fax, ...fields } = tool.inputSchema.properties;
  const described = Object.entries(fields).map(([name, field]) => [name, field.description]);
  assert.deepEqual(Object.fromEntries(described), {
    name: "Your name",
    email: "Reply address",
    phone: "Phone & fax",
    town: "Your town",
    message: 'Say "hello"',
  });
  for (const trap of [website, _gotcha, fax]) assert.match(trap.description, /empty/i);
});

test("groups are described, and fields that people do see are no traps", async () => {
  const [tool] = await listTools(await visit(browser, `${host.url}order.html`));
  const descriptions = Object.values(tool.inputSchema.properties).map((field) => field.description);
  assert.deepEqual(descriptions, ["Pot size", "Add-ons", "Gift", "Count", "Town"]);
});

test("run gets values of the types that the agent was shown", async () => {
  const page = await visit(browser, `${host.url}order.html`);
  const input = { size: "l", extras: ["lid"], gift: true, count: 3, town: "Ulm" };
  assert.deepEqual(await callTool(page, "order", input), input);
});

test("cancelling leaves the form unsent", async () => {
  const page = await visit(browser, `${host.url}contact.html`);
  const call = await startCall(page, "contact", { name: "Ada" });
  await page.locator("form:tool-form-active").waitFor();
  assert.equal(await page.inputValue("[name=name]"), "Ada");
  await call.cancel();
  assert.equal(await call.outcome(), "AbortError");
  assert.equal(page.url(), `${host.url}contact.html`);
});

test("run answers an agent's submission without leaving the page", async () => {
  const page = await visit(browser, `${host.url}auto.html`);
  assert.deepEqual(await callTool(page, "auto", { pots: 4 }), { price: 12, hasSignal: true });
  assert.match((await callTool(page, "auto", { pots: 0 })).error, /no pots, no price/);
  assert.equal(page.url(), `${host.url}auto.html`);
});

test("without autosubmit, run waits for the person and gets their corrections", async () => {
  const page = await visit(browser, `${host.url}manual.html`);
  const call = await startCall(page, "manual", { pots: 4 });
  await page.locator("form:tool-form-active").waitFor();
  await page.fill("[name=pots]", "5");
  await page.click("button");
  assert.equal((await call.outcome()).price, 15);
});

test("a person's own submission does what it always did", async () => {
  const page = await visit(browser, `${host.url}auto.html`);
  await page.fill("[name=pots]", "2");
  await page.click("button");
  await page.waitForURL(`${host.url}sent.html?pots=2`);
});

test("autosubmit without run submits as the form always did", async () => {
  const page = await visit(browser, `${host.url}plain.html`);
  await startCall(page, "plain", { pots: 7 }).catch(() => {});
  await page.waitForURL(`${host.url}sent.html?pots=7`);
});

test("run works for a form that a client-side router brought in", async () => {
  const page = await visit(browser, host.url);
  await page.evaluate(async () => {
    const text = await (await fetch("/auto.html")).text();
    history.pushState(null, "", "/auto.html");
    document.body.replaceWith(new DOMParser().parseFromString(text, "text/html").body);
  });
  await page.waitForFunction(async () => (await document.modelContext.getTools()).length > 0);
  assert.equal((await callTool(page, "auto", { pots: 1 })).price, 3);
});
