// The official clients, of both generations and over both transports.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { repository } from "../browser/support/programs.js";
import { exampleSite, html, Site } from "../browser/support/site.js";
import { injected } from "../browser/support/tools.js";
import { host } from "./support/host.js";
import { CLIENTS, connect, reply } from "./support/programs.js";

const CALLS = {
  search_site: { query: "How large should a chunk be?" },
  read_page: { page: "/projects/tide-gauge-pipeline/", section: "Results" },
  get_profile: {},
  define_term: { term: "RAG" },
  search_projects: { query: "Has she worked with Kubernetes?" },
  list_projects: { limit: 3 },
  list_talks: {},
  projekte_suchen: { stichwort: "Rechnungen" },
};

const before = exampleSite();
const answers = Object.entries(CALLS).map(([name, input]) => before.call(name, input));
const declared = JSON.parse(before.run("tools", "public", "--json").stdout).tools;

const later = new Site();
cpSync(join(repository, "example-site"), later.root, { recursive: true });
later.write({
  "content/blog/zeppelin.md": `---
title: Airships
webmcp: [{ name: get_hangar, kind: data, description: Gives the hangar., data: { hangar: 7 } }]
---
A zeppelin is slow.`,
});
later.remove("content/projects/clinic-rota.md").build("--out", join(later.root, "later"));

/** A copy of the example site, with a way to replace it by a later build. */
function deployable() {
  const site = new Site();
  cpSync(before.out, site.out, { recursive: true });
  const deploy = () =>
    cpSync(join(later.root, "later"), site.remove("public").out, { recursive: true });
  return { folder: site.out, deploy };
}

for (const version of Object.keys(CLIENTS)) {
  for (const transport of ["stdio", "http"]) {
    test(`${version} lists and calls the tools over ${transport}, through a deploy`, async (t) => {
      const { folder, deploy } = deployable();
      const client = await connect(t, folder, { version, transport });

      const { tools } = await client.listTools();
      const offered = declared.filter((tool) => !tool.needsBrowser);
      assert.deepEqual(new Set(tools.map((tool) => tool.name)), new Set(Object.keys(CALLS)));
      for (const [index, tool] of offered.entries()) {
        const same = ["name", "title", "description", "outputSchema"];
        if (tool.kind !== "read") same.push("inputSchema");
        for (const key of same) assert.deepEqual(tools[index][key], tool[key]);
        assert.equal(tools[index].annotations.readOnlyHint, true);
      }

      // Having listed the tools, the client holds each answer to its `outputSchema`.
      const calls = Object.entries(CALLS).map(([name, input]) => ({ name, arguments: input }));
      const results = await Promise.all(calls.map((call) => client.callTool(call)));
      for (const [index, { content, structuredContent, isError }] of results.entries()) {
        assert.ok(!isError);
        assert.deepEqual(structuredContent, answers[index]);
        assert.deepEqual(JSON.parse(content[0].text), answers[index]);
      }
      const refused = await client.callTool({ name: "search_site", arguments: { query: [] } });
      assert.equal(refused.isError, true);
      assert.match(refused.content[0].text, /query/);
      for (const name of ["search", "write_message"]) {
        await assert.rejects(client.callTool({ name }), { code: -32602, message: /search_site/ });
      }

      assert.equal((await reply(client, "search_site", { query: "zeppelin" })).total, 0);
      deploy();
      assert.equal((await reply(client, "search_site", { query: "zeppelin" })).total, 1);
      assert.ok((await reply(client, "read_page", { page: "/projects/clinic-rota/" })).error);
      assert.ok((await client.listTools()).tools.some((tool) => tool.name === "get_hangar"));
      assert.deepEqual(await reply(client, "get_hangar"), { hangar: 7 });
    });

    test(`${version} follows a deployed site over ${transport}`, async (t) => {
      const { folder, deploy } = deployable();
      const { url } = await host(t, folder);
      const client = await connect(t, url, { version, transport });
      const here = JSON.stringify(answers[0].results[0].url).replace("https://example.org/", url);
      const found = await reply(client, "search_site", CALLS.search_site);
      assert.equal(found.results[0].url, JSON.parse(here));
      deploy();
      assert.equal((await reply(client, "read_page", { page: "Airships" })).title, "Airships");
      assert.equal((await reply(client, "search_site", { query: "zeppelin" })).total, 1);
    });
  }
}

test("tools make sense with no page open", async (t) => {
  const site = injected(
    `
  - { name: read_any, kind: read, description: Reads., offer_on: /notes/** }
  - { name: read_kiln, kind: read, description: Reads., offer_on: /notes/kiln/ }
  - { name: suchen, description: Sucht., offer_on: /de/**, untrusted: true }
  - { name: spread, kind: data, description: Gives it., data: { mean: 3, error: 0.2 } }`,
    { "public/de/index.html": html("Ofen", "<p>Die Tassen.", "de") },
  );
  const client = await connect(t, site.out);
  const [any, kiln, suchen, spread] = (await client.listTools()).tools;
  assert.deepEqual([any.inputSchema.required, kiln.inputSchema.required], [["page"], undefined]);
  assert.match((await reply(client, "read_any", {})).error, /Give page/);
  assert.equal((await reply(client, "read_kiln", {})).title, "Kiln");

  const input = { query: "Wo sind die Tassen?" };
  const onItsPage = site.run("call", "public", "suchen", JSON.stringify(input), "--page", "/de/");
  assert.deepEqual(await reply(client, "suchen", input), JSON.parse(onItsPage.stdout));
  assert.deepEqual(
    [suchen.annotations.openWorldHint, spread.annotations.openWorldHint],
    [true, false],
  );
  assert.ok(!(await client.callTool({ name: "spread" })).isError);
});

test("the default tools do not speak of a current page", async (t) => {
  const client = await connect(t, injected("").out);
  const { tools } = await client.listTools();
  assert.equal(tools.length, 3);
  assert.doesNotMatch(JSON.stringify(tools), /current page/);
});
