// `toolmatter mcp` on the blog: how soon it is ready, how fast it answers, and how it bears a load.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { createInterface } from "node:readline";
import { builtSites } from "../inputs/built.js";
import { run } from "../support/programs.js";
import { count, fineMilliseconds, median, printTable } from "../support/table.js";

/** @import { Json } from "../../src/runtime/types.js" */

const CLIENTS = 50;
const CALLS_PER_RUN = 20_000;
const REVISION = "2026-07-28";
const META = {
  "io.modelcontextprotocol/protocolVersion": REVISION,
  "io.modelcontextprotocol/clientCapabilities": {},
};

/** @type {(method: string, params?: object) => string} */
const message = (method, params) =>
  JSON.stringify({ jsonrpc: "2.0", id: 1, method, params: { ...params, _meta: META } });
const search = (/** @type {string} */ query) => ({ name: "search_site", arguments: { query } });

/** @param {import("../support/bench.js").Bench} bench */
export async function mcp(bench) {
  const { binary, runs } = bench.options;
  const [times, loads] = /** @type {Record<string, string>[][]} */ ([[], []]);
  for (const { name, folder, queries } of builtSites(bench)) {
    const asked = Object.values(queries).flat();
    if (asked.length === 0) continue;
    const site = bench.copy(folder());
    run(site, [binary, "inject", "."]);
    times.push({ Site: name, ...(await overStdio(binary, site, asked, runs)) });
    if (name !== "rust-blog") continue;
    loads.push({ Site: name, ...(await underLoad(binary, site, runs * CALLS_PER_RUN)) });
  }
  printTable("mcp, one client on stdio", times);
  printTable(`mcp, ${CLIENTS} clients over HTTP`, loads);
}

/**
 * @param {string} binary
 * @param {string} site
 * @param {string[]} queries
 * @param {number} runs
 */
async function overStdio(binary, site, queries, runs) {
  const [ready, first, warm] = /** @type {number[][]} */ ([[], [], []]);
  while (ready.length < runs) {
    const started = performance.now();
    const server = spawn(binary, ["mcp", site], { stdio: ["pipe", "pipe", "inherit"] });
    const lines = createInterface({ input: server.stdout });
    /** @type {(text: string, since?: number) => Promise<number>} */
    const time = async (text, since = performance.now()) => {
      server.stdin.write(`${text}\n`);
      const [line] = await once(lines, "line");
      if (!isAnswer(JSON.parse(line))) throw new Error(line);
      return performance.now() - since;
    };
    ready.push(await time(message("tools/list"), started));
    for (let round = 0; round < 6; round++) {
      for (const query of queries) {
        const milliseconds = await time(message("tools/call", search(query)));
        (round ? warm : first).push(milliseconds);
      }
    }
    server.stdin.end();
    await once(server, "close");
  }
  return {
    "Start to the list of tools": fineMilliseconds(median(ready)),
    "A new search": fineMilliseconds(median(first)),
    "A warm search": fineMilliseconds(median(warm)),
    "Slowest in 20": fineMilliseconds(warm.sort((a, b) => a - b)[Math.floor(warm.length * 0.95)]),
  };
}

/** @param {Json} response */
const isAnswer = (response) => response.result && !response.result.isError;

/**
 * Clients search, read and list in turn. Each page is read, and searched for by the words of its
 * address, so that the whole index gets loaded.
 * @param {string} binary
 * @param {string} site
 * @param {number} calls
 */
async function underLoad(binary, site, calls) {
  const read = (/** @type {string} */ path) =>
    JSON.parse(readFileSync(`${site}/toolmatter/${path}`, "utf8"));
  /** @type {string[]} */
  const pages = read(read("index.json").manifest).tools[0].pages;
  /** @type {((turn: number) => {name: string, arguments: object})[]} */
  const kinds = [
    (turn) =>
      search(pages[turn % pages.length].replace(/^\/\w+|[\d-]{11}\/$|\W/g, " ").trim() || "rust"),
    (turn) => ({ name: "read_page", arguments: { page: pages[turn % pages.length] } }),
    (turn) => ({ name: "list_pages", arguments: { offset: turn % pages.length } }),
  ];

  const server = spawn(binary, ["mcp", site, "--http", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [url] = await once(createInterface({ input: server.stdout }), "line");
  const megabytes = () => {
    const status = readFileSync(`/proc/${server.pid}/status`, "utf8");
    return count((Number(status.match(/VmRSS:\s*(\d+)/)?.[1]) * 1024) / 1e6);
  };
  let [sent, failures] = [0, 0];
  /** @type {string[]} */
  const memory = [];
  async function client() {
    const agent = new Agent({ keepAlive: true });
    while (sent < calls) {
      const call = kinds[sent % kinds.length](Math.floor(sent / kinds.length));
      if (++sent % (calls / 5) === 0) memory.push(megabytes());
      if (!(await post(url, agent, call).then(isAnswer, () => false))) failures++;
    }
    agent.destroy();
  }
  const started = performance.now();
  await Promise.all(Array.from({ length: CLIENTS }, client));
  const seconds = (performance.now() - started) / 1000;
  server.kill();
  return {
    Calls: count(calls),
    Failures: count(failures),
    "Calls a second": count(calls / seconds),
    "Memory after each fifth": `${memory.join(", ")} MB`,
  };
}

/** @type {(url: string, agent: Agent, call: {name: string}) => Promise<Json>} */
async function post(url, agent, call) {
  const headers = {
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
    "mcp-protocol-version": REVISION,
    "mcp-method": "tools/call",
    "mcp-name": call.name,
  };
  const sending = request(url, { method: "POST", agent, headers }).end(message("tools/call", call));
  const [response] = await once(sending, "response");
  return JSON.parse(Buffer.concat(await response.toArray()).toString());
}
