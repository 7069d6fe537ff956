// The other commands and tools, on a small, a real and a large site.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { smallBlog, wholeBlog } from "../inputs/blog.js";
import { syntheticSite, word } from "../inputs/synthetic.js";
import { coldCost, timedCall } from "../support/engines.js";
import { Network } from "../support/network.js";
import { run, typical } from "../support/programs.js";
import {
  fineMilliseconds,
  kilobytes,
  median,
  milliseconds,
  printTable,
  seconds,
} from "../support/table.js";

/** @typedef {import("../support/bench.js").Bench} Bench */

const TOOLS = `webmcp:
  - { name: search, description: Searches the posts., filters: [tags, date] }
  - { name: list, description: Lists the posts., kind: list, filters: [tags, date] }
  - { name: read, description: Reads a post., kind: read }
`;
const POLL_MILLISECONDS = 5;
const PATIENCE_MILLISECONDS = 120_000;

/** @param {Bench} bench */
export async function commands(bench) {
  const blogTerms = { query: "compiler release", tag: "inside-rust" };
  const sites = bench.chosen([
    { ...smallBlog(bench), ...blogTerms },
    { ...wholeBlog(bench), ...blogTerms },
    { ...syntheticSite(bench, 10_000), query: `${word(100)} ${word(2000)}`, tag: "topic3" },
  ]);
  const [byCommand, byTool] = /** @type {Record<string, string>[][]} */ ([[], []]);
  for (const { name, sources, query, tag } of sites) {
    const site = bench.copy(sources());
    appendFileSync(join(site, "toolmatter.yaml"), TOOLS);
    const post = readdirSync(join(site, "content/posts")).sort().at(-1)?.replace(/\.md$/, "") ?? "";
    run(site, [bench.options.binary, "build"]);
    byCommand.push({
      Site: name,
      "build, nothing changed": seconds(timeOf(bench, site, "build")),
      check: seconds(timeOf(bench, site, "check")),
      "serve, from a saved post to its page": seconds(await rebuildTime(bench, site, post)),
    });
    const filters = { tags: tag, date_from: "2020" };
    const rows = await toolRows(bench, site, {
      search: ["search", { query }],
      "filtered search": ["search", { query, ...filters }],
      "filters alone": ["search", { query: "", ...filters }],
      list: ["list", {}],
      "filtered list": ["list", filters],
      read: ["read", { page: `/posts/${post}/` }],
    });
    byTool.push(...rows.map((row) => ({ Site: name, ...row })));
  }
  printTable("Commands", byCommand);
  printTable("Tools", byTool);
}

/**
 * @param {Bench} bench
 * @param {string} site
 * @param {...string} args
 */
function timeOf(bench, site, ...args) {
  const { binary, runs } = bench.options;
  // The blog links to pages that its plain posts lack, and `check` fails on any warning.
  const statuses = args[0] === "check" ? [0, 1] : [0];
  return typical(Array.from({ length: runs }, () => run(site, [binary, ...args], statuses)))
    .seconds;
}

/**
 * @param {Bench} bench
 * @param {string} site
 * @param {Record<string, [string, object]>} calls A tool and its input, by label.
 */
async function toolRows(bench, site, calls) {
  await using network = await Network.start();
  const host = await network.host(join(site, "public"));
  const rows = [];
  for (const [label, [tool, input]] of Object.entries(calls)) {
    const cost = await coldCost(host, (page) => timedCall(page, tool, input));
    rows.push({
      Call: label,
      "First answer": `${kilobytes(cost.bytes)}, ${milliseconds(cost.milliseconds)}`,
      "Round trips": `${cost.trips}`,
      Repeated: fineMilliseconds(cost.repeated),
      "toolmatter call": seconds(
        timeOf(bench, site, "call", "public", tool, JSON.stringify(input)),
      ),
    });
  }
  return rows;
}

/**
 * Seconds from saving `post` until `serve` answers with its new text.
 * @param {Bench} bench
 * @param {string} site
 * @param {string} post
 */
async function rebuildTime(bench, site, post) {
  const server = spawn(bench.options.binary, ["serve", "--port", "0"], { cwd: site });
  try {
    let said = "";
    for (const stream of [server.stdout, server.stderr])
      stream.on("data", (text) => (said += text));
    const origin = await until(() => said.match(/http:\/\/(127\.0\.0\.1|localhost):\d+/)?.[0]);
    const shows = async (/** @type {string} */ text) =>
      (await (await fetch(`${origin}/posts/${post}/`)).text()).includes(text);
    await until(() => shows("<article"));
    /** @type {number[]} */
    const spans = [];
    while (spans.length < bench.options.runs) {
      const text = `Edit number ${spans.length}.`;
      const start = performance.now();
      appendFileSync(join(site, `content/posts/${post}.md`), `\n\n${text}\n`);
      await until(() => shows(text));
      spans.push((performance.now() - start) / 1000);
    }
    return median(spans);
  } finally {
    if (server.kill()) await once(server, "exit");
  }
}

/**
 * The first truthy value that `probe` gives.
 * @template T
 * @param {() => T | Promise<T>} probe
 */
async function until(probe) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MILLISECONDS;) {
    const value = await probe();
    if (value) return value;
    await sleep(POLL_MILLISECONDS);
  }
  throw new Error(`serve did not get there in time: ${probe}`);
}
