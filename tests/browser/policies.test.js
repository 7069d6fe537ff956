// The verdict of `check` on a header, held against what Chromium does with it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { callTool, launch, serve, visit } from "./support/index.js";
import { injected } from "./support/tools.js";

const browser = await launch();
after(() => browser.close());

const site = injected("");
const CSP = "Content-Security-Policy";

for (const [name, value] of [
  [CSP, "default-src 'none'; script-src 'self'; connect-src 'self'"],
  [CSP, "default-src 'none'; script-src 'self'"],
  [CSP, "script-src 'none'; script-src-elem 'self'"],
  [CSP, "script-src 'self' 'nonce-abc'"],
  [CSP, "script-src 'self' 'nonce-abc' 'strict-dynamic'"],
  [CSP, "default-src ORIGIN/sub/toolmatter/"],
  [CSP, "default-src ORIGIN/sub/js/"],
  [CSP, "default-src 'self'; require-trusted-types-for 'script'"],
  [CSP, "sandbox allow-scripts"],
  ["Permissions-Policy", "camera=(), tools=()"],
  ["Permissions-Policy", "tools=(self)"],
  ["Permissions-Policy", 'tools=("ORIGIN")'],
  ["Origin-Agent-Cluster", "?0"],
]) {
  test(`${name}: ${value}`, async () => {
    const headers = {};
    const host = await serve(site.out, { base: "/sub/", headers });
    headers[name] = value.replace("ORIGIN", host.origin);
    site.write({ "public/_headers": `/*\n  ${name}: ${headers[name]}\n` });

    const page = await visit(browser, host.url);
    const answer = await callTool(page, "search_site", { query: "clay" }).catch(() => ({}));
    const { status, stderr } = site.run("check", "--built", "public", "--base-url", host.url);
    assert.equal(status, answer.total === 1 ? 0 : 1, stderr);
  });
}
