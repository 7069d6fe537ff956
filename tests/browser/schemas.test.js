// The schemas that tools are registered with, held against real input and real answers.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { callTool, exampleSite, launch, serve, visit } from "./support/index.js";
import { injected, recordRegistrations } from "./support/tools.js";

const browser = await launch();
after(() => browser.close());

const ajv = new Ajv({ allowUnionTypes: true, strictRequired: false, validateFormats: false });

/** The browser does not show `outputSchema`, so it is taken from the registration. */
async function open(site, path) {
  const host = await serve(site.out);
  const page = await visit(browser, host.url + path, { initScript: recordRegistrations });
  const tools = await page.evaluate(() =>
    window.registrations.map(({ tool }) => JSON.parse(JSON.stringify(tool))),
  );
  return { page, tools: new Map(tools.map((tool) => [tool.name, tool])) };
}

function assertValid(schema, value) {
  assert.ok(ajv.validate(schema, value), `${ajv.errorsText()}: ${JSON.stringify(value)}`);
}

/** A schema without `additionalProperties` would pass keys that it never mentions. */
function assertDescribed(schema, answer) {
  assertValid(schema, answer);
  for (const key of Object.keys(answer))
    assert.ok(schema.properties[key], `${key} is not described`);
  for (const key of (answer.results ?? []).flatMap(Object.keys)) {
    assert.ok(schema.properties.results.items.properties[key], `results[].${key} is not described`);
  }
}

const example = await open(exampleSite(), "about/");

test("valid input fits inputSchema, and its answer outputSchema", async () => {
  for (const [name, input] of [
    ["search_site", { query: "retreival with Kubernetes", limit: 1 }],
    ["search_site", { query: "zeppelin" }],
    ["search_projects", { query: "RAG", tags: ["RAG", "Rust"], year_from: 2020 }],
    ["projekte_suchen", { stichwort: "RAG", tags: "RAG" }],
    ["list_projects", { limit: 2, offset: 1 }],
    ["list_projects", { year_from: 2025, year_to: 2024 }],
    ["read_page", {}],
    ["read_page", { page: "/projects/tide-gauge-pipeline/", section: "Results" }],
    ["define_term", { term: "RAG" }],
  ]) {
    const { inputSchema, outputSchema } = example.tools.get(name);
    assertValid(inputSchema, input);
    assertDescribed(outputSchema, await callTool(example.page, name, input));
  }
});

test("every outputSchema covers the error shape", async () => {
  for (const { name, outputSchema } of example.tools.values()) {
    const answer = await callTool(example.page, name, { limit: "many", service: "lunch" });
    if (name !== "get_profile") assert.equal(typeof answer.error, "string", name);
    assertValid(outputSchema, { error: "It failed." });
    assertValid(outputSchema, answer);
  }
});

test("data and script answers fit their outputSchema", async () => {
  for (const [name, input] of [
    ["get_profile", {}],
    ["estimate_cost", { service: "review" }],
  ]) {
    assertValid(example.tools.get(name).outputSchema, await callTool(example.page, name, input));
  }
});

test("the schemas refuse what is wrong", () => {
  const { inputSchema, outputSchema } = example.tools.get("search_projects");
  for (const input of [{}, { query: "a", limit: 21 }, { query: "a", year_from: "soon" }]) {
    assert.equal(ajv.validate(inputSchema, input), false, JSON.stringify(input));
  }
  for (const answer of [
    { total: "many", results: [] },
    { total: 1, results: [{ url: 7 }] },
  ]) {
    assert.equal(ajv.validate(outputSchema, answer), false, JSON.stringify(answer));
  }
});

test("returned fields of any shape fit outputSchema", async () => {
  const site = injected(
    "\n  - {name: all, kind: list, description: Lists., returns: [url, size, crew, fired, done]}",
    {
      "content/notes/kiln.md": "---\nsize: 3\ncrew: [Ada]\nfired: 2024-05-06\ndone: true\n---\n",
      "content/notes/glaze.md": "---\nsize: large\ncrew: {lead: Bo}\nfired:\n---\n",
    },
    ["--content", "content"],
  );
  const { page, tools } = await open(site, "");
  const answer = await callTool(page, "all");
  assert.equal(answer.total, 3);
  assertDescribed(tools.get("all").outputSchema, answer);
});
