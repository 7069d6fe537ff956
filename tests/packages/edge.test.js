// `toolmatter/mcp` in Cloudflare's runtime, asked by the official clients.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { exampleSite, serve } from "../browser/support/index.js";
import { CLIENTS, connect, reply } from "../mcp/support/programs.js";
import { load, Project } from "./support.js";

const site = exampleSite("--base-url", "https://example.org/");

/** Starts a Worker. It can reach nothing but `folder` and, with `fetch`, loopback. */
async function worker(t, bindings, folder = site.out) {
  const project = new Project({
    "worker.js": 'import mcp from "toolmatter/mcp";\nexport default { fetch: mcp };',
    "config.capnp": `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  services = [
    (name = "main", worker = (
      modules = [(name = "worker", esModule = embed "bundle.js")],
      compatibilityDate = "2026-01-01",
      bindings = [${bindings}],
    )),
    (name = "files", disk = "${folder}"),
    (name = "internet", network = (allow = ["127.0.0.1/32"])),
  ],
  sockets = [(name = "http", http = (), service = "main")],
);`,
  });
  buildSync({
    entryPoints: [join(project.root, "worker.js")],
    outfile: join(project.root, "bundle.js"),
    bundle: true,
    format: "esm",
    conditions: ["workerd"],
  });
  const program = load("workerd").default;
  const command = (port) => [
    program,
    "serve",
    "config.capnp",
    `--socket-addr=http=127.0.0.1:${port}`,
  ];
  return new URL(await project.serve(t, command, "/mcp"));
}

const ASSETS = '(name = "ASSETS", service = "files")';

async function client(t, url, version = "version 2") {
  const { create, Http } = CLIENTS[version];
  const created = create();
  t.after(() => created.close());
  await created.connect(new Http(url));
  return created;
}

const CALLS = [
  ["search_projects", { query: "RAG" }],
  ["search_projects", { query: "Kubernetes retreival" }],
  ["search_projects", { query: "RAG", limit: 0 }],
  ["list_projects", {}],
  ["read_page", { page: "/about/" }],
];

for (const version of Object.keys(CLIENTS)) {
  test(`a client of ${version} gets what \`toolmatter mcp\` gives`, async (t) => {
    const url = await worker(t, `${ASSETS}, (name = "SITE_URL", text = "https://example.org")`);
    const edge = await client(t, url, version);
    const binary = await connect(t, site.out, { version });
    const outline = ({ tools }) => tools.map((it) => [it.name, it.inputSchema, it.outputSchema]);
    assert.deepEqual(outline(await edge.listTools()), outline(await binary.listTools()));

    const all = (on) => Promise.all(CALLS.map(([name, input]) => reply(on, name, input)));
    const replies = await all(edge);
    assert.deepEqual(replies, await all(binary));
    assert.deepEqual(
      replies.map((it) => "error" in it),
      [false, false, true, false, false],
    );
    await assert.rejects(edge.callTool({ name: "absent", arguments: {} }), { code: -32602 });
  });
}

test("with no settings, answers name the host that was asked, and a deploy shows at once", async (t) => {
  const own = new Project({ "content/kiln.md": "# Kiln\n\nClay." }).build();
  const url = await worker(t, ASSETS, own.out);
  const edge = await client(t, url);
  const found = async (query) => (await reply(edge, "search_site", { query })).results[0]?.url;
  assert.equal(await found("clay"), `${url.origin}/kiln/`);
  own.write({ "content/glaze.md": "# Glaze\n\nAsh." }).build();
  assert.equal(await found("ash"), `${url.origin}/glaze/`);
});

test("without a binding it fetches the files, and a host that fails gives an error", async (t) => {
  const host = await serve(site.out, { base: "/sub/" });
  const edge = await client(t, await worker(t, `(name = "SITE_URL", text = "${host.url}")`));
  const search = () => reply(edge, "search_projects", { query: "RAG" });
  assert.ok((await search()).results[0].url.startsWith(host.url));
  host.intercept = (path) => (path.endsWith("/index.json") ? undefined : 503);
  assert.match((await search()).error, /HTTP 503/);
  host.intercept = () => 404;
  assert.match((await search()).error, /index\.json failed to load \(HTTP 404\)/);
  await assert.rejects(edge.listTools(), /HTTP 404/);
});

test("a foreign origin and a request over 1 MiB are refused", async (t) => {
  const url = await worker(t, ASSETS);
  const accept = "application/json, text/event-stream";
  const status = async (origin, padding = "") => {
    const headers = { origin, accept, "content-type": "application/json" };
    const body = `{"jsonrpc": "2.0", "id": 1, "method": "tools/list"}${padding}`;
    return (await fetch(url, { method: "POST", headers, body })).status;
  };
  assert.equal(await status(url.origin), 200);
  assert.equal(await status("https://other.example"), 403);
  assert.equal(await status(url.origin, " ".repeat(1 << 20)), 413);
});
