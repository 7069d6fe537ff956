// A site at a URL, whose host and runtime may do anything.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Site } from "../browser/support/site.js";
import { injected, isHead, isRuntime, isShard } from "../browser/support/tools.js";
import { host } from "./support/host.js";
import { connect, reply, run } from "./support/programs.js";

const site = injected("");
const CLAY = { query: "clay" };
const call = (url, options) => run(["call", url, "search_site", JSON.stringify(CLAY)], options);
const gzipped = (response, bytes) => response.setHeader("content-encoding", "gzip").end(bytes);
const HUGE = Buffer.alloc(2 ** 25 + 1, " ");
const HUGE_GZIPPED = gzipSync(HUGE, { level: 1 });

/** Makes `served` send a runtime whose every call runs `body`. */
function replaceRuntime(served, body) {
  const script = `export const openSite = (head, host) => ({ async call(name, input) { ${body} } })`;
  served.answer = (path, response) => isRuntime(path) && response.end(script);
}

test("call and tools take a URL, and fetch each file once and only from toolmatter/", async (t) => {
  const served = await host(t, site.root);
  served.answer = (_, response, body) => body && gzipped(response, gzipSync(body));
  const root = `${served.url}public/`;
  for (const url of [root, root.slice(0, -1), `${root}index.html?from=mail#top`]) {
    served.requests.length = 0;
    assert.equal(JSON.parse((await call(url)).stdout).results[0].url, `${root}notes/kiln/`);
    assert.ok(served.requests.every((path) => path.startsWith("/public/toolmatter/")));
    assert.equal(new Set(served.requests).size, served.requests.length);
  }
  assert.equal((await run(["tools", root])).stdout, site.run("tools", "public").stdout);
});

test("answers name the address that a site has moved to", async (t) => {
  const [old, moved] = [await host(t, site.root), await host(t, site.out)];
  old.answer = (path, response) =>
    response.writeHead(301, { location: moved.url + path.slice(1) }).end();
  assert.equal(JSON.parse((await call(old.url)).stdout).results[0].url, `${moved.url}notes/kiln/`);
});

for (const [fault, answer, said] of [
  ["a 404", (response) => response.writeHead(404).end(), /HTTP 404/],
  ["a 503", (response) => response.writeHead(503).end("<h1>Busy</h1>"), /HTTP 503/],
  ["an HTML page", (response) => response.end("\n<!doctype html><h1>Oops"), /HTML page/],
  ["a login", (response) => response.writeHead(302, { location: "/login" }).end(), /\/login/],
  ["a dropped connection", (response) => !!response.socket.destroy(), /cannot fetch/],
  ["an oversized file", (response) => response.end(HUGE), /limit of 32 MiB/],
  ["a file that unpacks to too much", (response) => gzipped(response, HUGE_GZIPPED), /32 MiB/],
]) {
  test(`${fault} gives a clear error, and the server lives on`, async (t) => {
    const served = await host(t, site.out);
    const failAt = (matches) => {
      served.answer = (path, response) => matches(path) && answer(response);
    };
    failAt(isHead);
    const { status, stderr } = await call(served.url);
    assert.equal(status, 1);
    assert.match(stderr, said);

    const client = await connect(t, served.url, { version: "version 1" });
    await assert.rejects(client.listTools(), said);
    for (const matches of [isRuntime, isShard, (path) => path.includes("/words")]) {
      failAt(matches);
      assert.match((await reply(client, "search_site", CLAY)).error, said);
    }
    served.answer = undefined;
    assert.equal((await reply(client, "search_site", CLAY)).total, 1);
  });
}

test("a URL that is no toolmatter site is named as such", async (t) => {
  const served = await host(t, site.out);
  assert.match((await call(`${served.url}notes/`)).stderr, /HTTP 404.*give the root URL/s);
  served.answer = (_, response) => response.end('{"status": "fine"}');
  assert.match((await call(served.url)).stderr, /no toolmatter index/);
  assert.match((await call("ftp://127.0.0.1/")).stderr, /is not the URL of a site/);
});

test("cancelled calls free their runtimes, whether they wait or compute", async (t) => {
  const served = await host(t, site.out);
  replaceRuntime(
    served,
    `if (input.query === "wait") await host.load("never");
     if (input.query === "spin") for (await host.load("soon"); ; );
     return { total: 1, results: [] };`,
  );
  const sendRuntime = served.answer;
  for (const transport of ["stdio", "http"]) {
    const client = await connect(t, served.url, { transport });
    // More calls of each kind than there can be runtimes.
    for (const query of [...Array(9).fill("wait"), ...Array(9).fill("spin")]) {
      const controller = new AbortController();
      served.answer = (path, response) => {
        if (!/never|soon/.test(path)) return sendRuntime(path, response);
        if (path.endsWith("soon")) response.end("{}");
        setTimeout(() => controller.abort(), 10);
        return true;
      };
      await assert.rejects(reply(client, "search_site", { query }, { signal: controller.signal }));
      assert.ok(controller.signal.aborted);
    }
    assert.equal((await reply(client, "search_site", CLAY, { timeout: 7000 })).total, 1);
  }
});

test("a site's runtime reaches nothing but its folder, within limits", async (t) => {
  const served = await host(t, site.out);
  replaceRuntime(
    served,
    `if (input.hoard) for (const all = []; ; ) all.push(new Uint8Array(1 << 24));
     if (input.path) return { error: await host.load(input.path).catch((error) => error.message) };
     return { found: ["fetch", "require", "std", "os", "process"].filter((name) => name in globalThis) };`,
  );
  const client = await connect(t, served.url);
  for (const path of ["../index.html", "%2e%2e/index.html", "..\\index.html", "/", served.url]) {
    assert.match((await reply(client, "search_site", { path })).error, /^cannot read/);
  }
  assert.match((await reply(client, "search_site", { hoard: true })).error, /out of memory/);
  assert.deepEqual(await reply(client, "search_site", {}), { found: [] });
  assert.ok(served.requests.every((path) => /^\/toolmatter\/[\w/]+\.js(on)?$/.test(path)));
});

test("the proxy variables are honoured", async (t) => {
  const [served, proxy] = [await host(t, site.out), await host(t, site.out)];
  for (const name of ["HTTP_PROXY", "http_proxy", "ALL_PROXY"]) {
    assert.equal((await call(served.url, { env: { [name]: proxy.url } })).status, 0);
    assert.deepEqual(
      [served.requests, proxy.requests[0]],
      [[], `${served.url}toolmatter/index.json`],
    );
    proxy.requests.length = 0;
  }
  const env = { HTTP_PROXY: proxy.url, NO_PROXY: "127.0.0.1" };
  assert.equal((await call(served.url, { env })).status, 0);
  assert.deepEqual(proxy.requests, []);
});

test("https needs a certificate that the system trusts", async (t) => {
  const keys = new Site().exec(
    "openssl",
    ..."req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=tests".split(" "),
    ..."-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE".split(" "),
    ..."-keyout key.pem -out cert.pem".split(" "),
  );
  const certificate = join(keys.root, "cert.pem");
  const served = await host(t, site.out, {
    key: keys.read("key.pem"),
    cert: readFileSync(certificate),
  });
  assert.match((await call(served.url)).stderr, /certificate/);
  const { stdout } = await call(served.url, { env: { SSL_CERT_FILE: certificate } });
  assert.equal(JSON.parse(stdout).total, 1);
});
