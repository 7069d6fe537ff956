// The bytes and the time until the first five results, and the time of a repeated query.

import { join } from "node:path";
import { repository } from "../../tests/browser/support/programs.js";
import { builtSites, EXAMPLE_QUERIES } from "../inputs/built.js";
import { coldCost, PAGEFIND, PAGEFIND_ENTRY, TOOLMATTER } from "../support/engines.js";
import { Network } from "../support/network.js";
import { run } from "../support/programs.js";
import {
  count,
  fineMilliseconds,
  kilobytes,
  median,
  milliseconds,
  printTable,
  ratio,
} from "../support/table.js";

/** @typedef {import("../support/bench.js").Bench} Bench */
/** @typedef {import("playwright-core").Page} Page */

const RESULTS = 5;

/** @param {Bench} bench */
export async function firstAnswer(bench) {
  await using network = await Network.start();
  const [byBytes, byTime, byRepeat] = /** @type {Record<string, string>[][]} */ ([[], [], []]);
  for (const { name, folder, queries } of builtSites(bench)) {
    if (Object.keys(queries).length === 0) continue;
    const ourHost = await network.host(TOOLMATTER.index(bench, folder()));
    const theirHost = bench.options.peers && (await network.host(PAGEFIND.index(bench, folder())));
    for (const [kind, asked] of Object.entries(queries)) {
      const ours = await typicalCost(bench, ourHost, TOOLMATTER, asked);
      const theirs = await typicalCost(bench, theirHost, PAGEFIND, asked);
      const preloaded = await typicalCost(bench, theirHost, PAGEFIND, asked, preloadPagefind);
      const label = { Site: name, Queries: kind };
      byBytes.push({
        ...label,
        toolmatter: `${kilobytes(ours.bytes)} in ${count(ours.requests)}`,
        Pagefind: `${kilobytes(theirs.bytes)} in ${count(theirs.requests)}`,
        Ratio: ratio(ours.bytes / theirs.bytes),
      });
      byTime.push({
        ...label,
        toolmatter: milliseconds(ours.milliseconds),
        "Round trips": `${ours.trips}, at most ${ours.mostTrips}`,
        "Pagefind, preloaded": milliseconds(preloaded.milliseconds),
        Ratio: ratio(ours.milliseconds / preloaded.milliseconds),
        "Pagefind, imported on first use": milliseconds(theirs.milliseconds),
      });
      byRepeat.push({
        ...label,
        toolmatter: fineMilliseconds(ours.repeated),
        Pagefind: fineMilliseconds(theirs.repeated),
        Ratio: ratio(ours.repeated / theirs.repeated),
      });
    }
  }
  const small = await onExampleSite(bench, network);
  printTable("Bytes and requests for the first five results", byBytes);
  printTable("Time to the first five results at a 100 ms round trip", byTime);
  printTable("A repeated query", byRepeat);
  printTable("The first five results on a small site", small);
}

/**
 * @param {Bench} bench
 * @param {Network} network
 */
async function onExampleSite(bench, network) {
  const rows = [];
  for (const { name } of bench.chosen([{ name: "example-site" }])) {
    const folder = bench.folder();
    run(folder, [bench.options.binary, "build", join(repository, name), "--out", "public"]);
    const host = await network.host(join(folder, "public"));
    for (const [kind, asked] of Object.entries(EXAMPLE_QUERIES)) {
      const cost = await typicalCost(bench, host, TOOLMATTER, asked);
      rows.push({
        Site: name,
        Queries: kind,
        Bytes: `${kilobytes(cost.bytes)} in ${count(cost.requests)}`,
        Time: milliseconds(cost.milliseconds),
        "Round trips": `${cost.trips}, at most ${cost.mostTrips}`,
      });
    }
  }
  return rows;
}

/** @param {Page} page */
function preloadPagefind(page) {
  return page.evaluate(async (entry) => void (await import(entry)), PAGEFIND_ENTRY);
}

/**
 * The medians over `queries`; all NaN without a host.
 * @param {Bench} bench
 * @param {import("../support/network.js").Host | false} host
 * @param {import("../support/engines.js").Engine} engine
 * @param {string[]} queries
 * @param {(page: Page) => Promise<unknown>} [prepare]
 */
export async function typicalCost(bench, host, engine, queries, prepare) {
  /** @type {Awaited<ReturnType<typeof coldCost>>[]} */
  const costs = [];
  for (const query of queries) {
    if (!host) break;
    const cost = await coldCost(host, (page) => engine.search(page, query, RESULTS), prepare);
    costs.push(cost);
    if (!bench.options.verbose) continue;
    console.error(`${query}: ${kilobytes(cost.bytes)}, ${milliseconds(cost.milliseconds)}`);
    for (const { path, bytes } of cost.transfers) console.error(`  ${kilobytes(bytes)} ${path}`);
  }
  const of = (/** @type {"bytes" | "requests" | "trips" | "milliseconds" | "repeated"} */ figure) =>
    median(costs.map((cost) => cost[figure]));
  return {
    bytes: of("bytes"),
    requests: of("requests"),
    trips: of("trips"),
    mostTrips: Math.max(...costs.map(({ trips }) => trips)),
    milliseconds: of("milliseconds"),
    repeated: of("repeated"),
  };
}
