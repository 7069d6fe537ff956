// What the official clients never send, and how the server starts and ends.

import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { injected } from "../browser/support/tools.js";
import { httpServer, run, start } from "./support/programs.js";

const site = injected("");
const message = (id, method, params) => JSON.stringify({ jsonrpc: "2.0", id, method, params });
const search = (id, query) =>
  message(id, "tools/call", { name: "search_site", arguments: { query } });
const OVERSIZED = "a".repeat(2 ** 20);
const hello = (protocolVersion) =>
  message(0, "initialize", {
    protocolVersion,
    capabilities: {},
    clientInfo: { name: "tests", version: "1" },
  });

async function post(url, body, headers = {}) {
  const accept = "application/json, text/event-stream";
  const options = {
    method: "POST",
    headers: { accept, "content-type": "application/json", ...headers },
  };
  const [response] = await once(request(url, options).end(body), "response");
  return { status: response.statusCode, text: (await response.toArray()).join("") };
}

test("stdout carries only messages, and all input is answered before the server ends", async () => {
  for (const revision of ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"]) {
    const { child, ended } = start(["mcp", site.out]);
    const initialized = message(undefined, "notifications/initialized");
    child.stdin.end(`${[hello(revision), initialized, search(1, "clay")].join("\r\n")}\n`);
    const { status, stdout } = await ended;
    const [first, second] = stdout.trim().split("\n").map(JSON.parse);
    assert.deepEqual([status, first.result.protocolVersion], [0, revision]);
    assert.equal(JSON.parse(second.result.content[0].text).total, 1);
  }
  const { child, ended } = start(["mcp", site.out]);
  child.stdin.end();
  assert.deepEqual(await ended, { status: 0, stdout: "", stderr: "" });
});

test("a broken or oversized line does not end the server", async (t) => {
  const { child } = start(["mcp", site.out]);
  t.after(() => child.kill());
  const lines = [hello("2025-11-25"), "{ not json", "[]", search(1, OVERSIZED), search(2, "clay")];
  child.stdin.write(`${lines.join("\n")}\n`);
  const replies = new Map();
  for await (const line of createInterface({ input: child.stdout })) {
    replies.set(JSON.parse(line).id, JSON.parse(line));
    if (replies.has(2)) break;
  }
  assert.ok(replies.get(1).error);
  assert.equal(replies.get(2).result.structuredContent.total, 1);
});

test("over HTTP, foreign origins and hosts, other paths and large requests are refused", async (t) => {
  const url = await httpServer(t, site.out);
  assert.match(url.href, /^http:\/\/127\.0\.0\.1:\d+\/mcp$/);
  const status = async (...args) => (await post(...args)).status;
  const body = search(1, "clay");
  for (const origin of ["https://foreign.example", "http://localhost.example", "null"]) {
    assert.equal(await status(url, body, { origin }), 403);
  }
  assert.equal(await status(url, body, { host: "foreign.example" }), 403);
  assert.equal(await status(new URL("/", url), body), 404);
  assert.equal(await status(url, search(1, OVERSIZED)), 413);
  assert.ok((await status(url, "{ not json")) >= 400);
  assert.equal(await status(url, body, { origin: "http://localhost:6274" }), 200);
});

test("--bind chooses the address", async (t) => {
  const url = await httpServer(t, site.out, "--bind", "127.0.0.2");
  assert.equal(url.hostname, "127.0.0.2");
  assert.match((await post(url, search(1, "clay"))).text, /Kiln/);
  const taken = await run(["mcp", site.out, "--http", url.port, "--bind", url.hostname]);
  assert.equal(taken.status, 1);
  assert.match(taken.stderr, /cannot listen on 127\.0\.0\.2/);
});

test("a folder without tools ends the server at once", async () => {
  const { status, stdout, stderr } = await run(["mcp", site.root]);
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /has no tools.*name the built site/s);
});
