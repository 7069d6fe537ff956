// `check --built URL`: what a host really sends.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { exampleSite } from "../browser/support/site.js";
import { injected } from "../browser/support/tools.js";
import { host } from "./support/host.js";
import { run } from "./support/programs.js";

const site = injected("");

/** Gives the exit status, and each diagnostic as `severity: message`. */
async function check(t, answer, { folder = site.out, path = "" } = {}) {
  const served = await host(t, folder);
  served.answer = answer;
  const { status, stdout } = await run(["check", "--built", served.url + path, "--json"]);
  const { ok, diagnostics } = JSON.parse(stdout);
  assert.equal(ok, status === 0);
  return { ok, said: diagnostics.map((it) => `${it.severity}: ${it.message}`).join("\n") };
}

async function fails(t, answer, expected, options) {
  const { ok, said } = await check(t, answer, options);
  assert.match(said, expected);
  assert.equal(ok, false, said);
}

const header = (name, value) => (_, response) => void response.setHeader(name, value);
const inHead = (tag) => (path, response, body) =>
  path.endsWith("/") && response.end(`${body}`.replace("<title>", `${tag}<title>`));

function token(origin, days) {
  const expiry = Math.round(Date.now() / 1000) + days * 86_400;
  const payload = Buffer.from(JSON.stringify({ origin, feature: "WebMCP", expiry }));
  const start = Buffer.alloc(69, 3);
  start.writeUInt32BE(payload.length, 65);
  return Buffer.concat([start, payload]).toString("base64");
}

test("a sound host passes, with a note if it does not compress", async (t) => {
  const plain = await check(t, undefined, { folder: exampleSite().out });
  assert.ok(plain.ok, plain.said);
  assert.match(plain.said, /note: the host does not compress .*runtime\.js/);

  const sound = await check(t, (_, response, body) => {
    const origin = `http://127.0.0.1:${response.socket.localPort}`;
    response.setHeader("origin-trial", token(origin, 90)).setHeader("content-encoding", "gzip");
    response.setHeader("content-security-policy", `default-src ${origin}`);
    response.setHeader("integrity-policy", "blocked-destinations=(style)");
    response.setHeader("integrity-policy-report-only", "blocked-destinations=(script)");
    response.end(gzipSync(body));
  });
  assert.ok(sound.ok, sound.said);
  assert.doesNotMatch(sound.said, /compress|token/);
});

test("policies that block the tools fail", async (t) => {
  for (const [name, value, expected] of [
    ["content-security-policy", ["img-src *", "connect-src 'none'"], /`connect-src`/],
    ["permissions-policy", "tools=()", /Permissions-Policy/],
    ["integrity-policy", "blocked-destinations=(style script)", /Integrity-Policy/],
    ["origin-agent-cluster", "?0", /Origin-Agent-Cluster/],
  ]) {
    await fails(t, header(name, value), expected);
  }
  const meta = '<meta http-equiv=Content-Security-Policy content="script-src &#39;none&#39;">';
  await fails(t, inHead(meta), /`script-src` in a <meta>/);
});

test("tokens are held to the origin at which the site really is", async (t) => {
  await fails(t, header("origin-trial", token("https://example.org:443", 90)), /site is at http/);
  const expired = `<meta http-equiv=origin-trial content="${token("http://127.0.0.1", -1)}">`;
  await fails(t, inHead(expired), /expired/);
});

test("a script or an index that does not load fails", async (t) => {
  const missing = (part) => (path, response) =>
    path.includes(part) && response.writeHead(404).end();
  for (const part of [
    "tools.js",
    "runtime.js",
    "kinds.js",
    "box.js",
    "misses.js",
    "results.js",
    "index.json",
    "/words",
    "/text",
  ]) {
    await fails(t, missing(part), new RegExp(`error: .*${RegExp.escape(part)}.*HTTP 404`));
  }
  await fails(t, missing("/phrases/"), /de\.json.*HTTP 404/, { folder: exampleSite().out });
  await fails(t, header("content-type", "text/plain"), /text\/plain.*tools\.js/);
  await fails(t, (path, response) => path.endsWith("/") && response.end("<h1>Hi"), /no script tag/);
  const forTheRoot = injected("", {}, ["--base-url", "/"]);
  const misplaced = { folder: forTheRoot.root, path: "public/" };
  await fails(t, undefined, /asks for http:\/\/[^/]+\/toolmatter\/tools\.js/, misplaced);
});
