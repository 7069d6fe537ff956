// How time, memory and the first answer grow with the number of pages.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { syntheticSite, word } from "../inputs/synthetic.js";
import { TOOLMATTER } from "../support/engines.js";
import { Network } from "../support/network.js";
import { runOnCopy, typical } from "../support/programs.js";
import { count, kilobytes, milliseconds, printTable, spent, times } from "../support/table.js";
import { typicalCost } from "./first-answer.js";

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

/** @param {import("../support/bench.js").Bench} bench */
export async function growth(bench) {
  const { binary, runs } = bench.options;
  const [byCommand, byAnswer] = /** @type {Record<string, string>[][]} */ ([[], []]);
  const before = { build: Number.NaN, inject: Number.NaN };
  for (const site of bench.chosen(SIZES.map((pages) => syntheticSite(bench, pages)))) {
    const measure = (/** @type {"build" | "inject"} */ command, /** @type {string} */ input) => {
      const length = site.pages > MOST_PAGES_REPEATED ? 1 : runs;
      const costs = Array.from({ length }, () => runOnCopy(bench, input, [binary, command, "."]));
      const cost = typical(costs.flat());
      const grown = cost.seconds / before[command];
      before[command] = cost.seconds;
      return {
        [command]: spent(cost),
        [`Growth of ${command}`]: times(grown),
      };
    };
    const Pages = count(site.pages);
    byCommand.push({
      Pages,
      ...measure("build", site.sources()),
      ...measure("inject", site.built()),
    });
    byAnswer.push({ Pages, ...(await firstAnswerOf(bench, site.built())) });
  }
  printTable("Growth", byCommand);
  printTable("The first five results as a site grows", byAnswer);
}

/**
 * @param {import("../support/bench.js").Bench} bench
 * @param {string} site
 */
async function firstAnswerOf(bench, site) {
  const folder = TOOLMATTER.index(bench, site);
  const network = await Network.start();
  const cost = await typicalCost(bench, await network.host(folder), TOOLMATTER, QUERIES);
  await network.close();
  const added = readdirSync(join(folder, "toolmatter"), { recursive: true, withFileTypes: true });
  return {
    Bytes: kilobytes(cost.bytes),
    Time: milliseconds(cost.milliseconds),
    "Files added": count(added.filter((entry) => entry.isFile()).length),
  };
}
