// `inject` against Pagefind, on sites that other generators built.

import { builtSites } from "../inputs/built.js";
import { pagefind, runOnCopy, typical } from "../support/programs.js";
import { printTable, ratio, seconds, spent, times } from "../support/table.js";

/** @param {import("../support/bench.js").Bench} bench */
export function inject(bench) {
  const { binary, peers, runs } = bench.options;
  const rows = builtSites(bench).map(({ name, folder }) => {
    const [ourRuns, theirRuns] = /** @type {import("../support/programs.js").Cost[][]} */ ([
      [],
      [],
    ]);
    // Taking turns spreads the machine's moods over both.
    while (ourRuns.length < runs) {
      ourRuns.push(...runOnCopy(bench, folder(), [binary, "inject", "."]));
      if (peers) theirRuns.push(...runOnCopy(bench, folder(), pagefind(".")));
    }
    const [ours, theirs] = [typical(ourRuns), typical(theirRuns)];
    return {
      Site: name,
      toolmatter: spent(ours),
      Pagefind: spent(theirs),
      Speed: times(theirs.seconds / ours.seconds),
      Memory: ratio(ours.megabytes / theirs.megabytes),
      "Processor time": `${seconds(ours.cpu)} to ${seconds(theirs.cpu)}`,
    };
  });
  printTable("inject", rows);
}
