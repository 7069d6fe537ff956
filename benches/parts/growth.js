// How time, memory and the first answer grow with the number of pages.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { syntheticSite, word } from "../inputs/synthetic.js";
import { TOOLMATTER } from "../support/engines.js";
import { Network } from "../support/network.js";
import { run, settle, typical } from "../support/programs.js";
import { count, kilobytes, milliseconds, printTable, spent, times } from "../support/table.js";
import { typicalCost } from "./first-answer.js";

/** @typedef {import("../support/bench.js").Bench} Bench */

const SIZES = [1000, 10_000, 100_000];
/** One run on the largest site is long enough to be steady, and five would take gigabytes. */
const MOST_PAGES_REPEATED = 10_000;
/** Pairs of frequency ranks, from words on most pages to words on a few. */
const QUERIES = [
  [20, 300],
  [100, 2000],
  [500, 900],
  [1500, 4000],
  [50, 9000],
].map((ranks) => ranks.map(word).join(" "));

/** @param {Bench} bench */
export async function growth(bench) {
  const [byCommand, byAnswer] = /** @type {Record<string, string>[][]} */ ([[], []]);
  let before = { build: Number.NaN, inject: Number.NaN };
  for (const site of bench.chosen(SIZES.map((pages) => syntheticSite(bench, pages)))) {
    const { build, inject, injected } = measure(bench, site);
    const Pages = count(site.pages);
    byCommand.push({
      Pages,
      build: spent(build),
      "Growth of build": times(build.seconds / before.build),
      inject: spent(inject),
      "Growth of inject": times(inject.seconds / before.inject),
    });
    byAnswer.push({ Pages, ...(await firstAnswerOf(bench, injected)) });
    before = { build: build.seconds, inject: inject.seconds };
  }
  printTable("Growth", byCommand);
  printTable("The first five results as a site grows", byAnswer);
}

/**
 * @param {Bench} bench
 * @param {ReturnType<typeof syntheticSite>} site
 */
function measure(bench, site) {
  const { binary, runs } = bench.options;
  const [sources, built] = [site.sources(), site.built()];
  const [builds, injections] = /** @type {import("../support/programs.js").Cost[][]} */ ([[], []]);
  let injected = "";
  while (builds.length < (site.pages > MOST_PAGES_REPEATED ? 1 : runs)) {
    settle(bench);
    builds.push(run(sources, [binary, "build", "--out", bench.folder()]));
    settle(bench);
    injected = bench.copy(built);
    injections.push(run(injected, [binary, "inject", "."]));
  }
  return { build: typical(builds), inject: typical(injections), injected };
}

/**
 * @param {Bench} bench
 * @param {string} folder An injected site.
 */
async function firstAnswerOf(bench, folder) {
  await using network = await Network.start();
  const cost = await typicalCost(bench, await network.host(folder), TOOLMATTER, QUERIES);
  const added = readdirSync(join(folder, "toolmatter"), { recursive: true, withFileTypes: true });
  return {
    Bytes: kilobytes(cost.bytes),
    Time: milliseconds(cost.milliseconds),
    "Files added": count(added.filter((entry) => entry.isFile()).length),
  };
}
