// `build` against Hugo, alone and followed by Pagefind.

import { smallBlog, wholeBlog } from "../inputs/blog.js";
import { hugo, pagefind, runOnCopy, typical } from "../support/programs.js";
import { printTable, seconds, spent, times } from "../support/table.js";

/** @param {import("../support/bench.js").Bench} bench */
export function build(bench) {
  const { binary, peers, runs } = bench.options;
  const rows = bench.chosen([wholeBlog(bench), smallBlog(bench)]).map(({ name, sources }) => {
    const [ourRuns, theirRuns] = /** @type {import("../support/programs.js").Cost[][][]} */ ([
      [],
      [],
    ]);
    while (ourRuns.length < runs) {
      ourRuns.push(runOnCopy(bench, sources(), [binary, "build"]));
      if (peers) theirRuns.push(runOnCopy(bench, sources(), hugo(), pagefind("public")));
    }
    const ours = typical(ourRuns.flat());
    const [generating, indexing] = [0, 1].map((step) => typical(theirRuns.map((run) => run[step])));
    const both = generating.seconds + indexing.seconds;
    return {
      Site: name,
      toolmatter: spent(ours),
      Hugo: spent(generating),
      "Hugo and Pagefind": seconds(both),
      "Speed to Hugo": times(generating.seconds / ours.seconds),
      "Speed to both": times(both / ours.seconds),
      "Processor time": `${seconds(ours.cpu)} to ${seconds(generating.cpu)}`,
    };
  });
  printTable("build", rows);
}
