// Runs toolmatter beside its peers and prints Markdown tables.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { toolmatterBinary } from "../tests/browser/support/programs.js";
import { answers } from "./parts/answers.js";
import { build } from "./parts/build.js";
import { commands } from "./parts/commands.js";
import { coverage } from "./parts/coverage.js";
import { features } from "./parts/features.js";
import { firstAnswer } from "./parts/first-answer.js";
import { growth } from "./parts/growth.js";
import { guesses } from "./parts/guesses.js";
import { inject } from "./parts/inject.js";
import { items } from "./parts/items.js";
import { limits } from "./parts/limits.js";
import { mcp } from "./parts/mcp.js";
import { ranking, titles } from "./parts/ranking.js";
import { Bench } from "./support/bench.js";
import { versions } from "./support/programs.js";

/** @type {Record<string, (bench: Bench) => Promise<void> | void>} */
const PARTS = {
  ranking,
  titles,
  answers,
  guesses,
  "first-answer": firstAnswer,
  inject,
  build,
  growth,
  features,
  commands,
  mcp,
  limits,
  coverage,
  items,
};

const USAGE = `Usage: benches/run DATA [PART...] [options]

DATA holds judged/NAME/{docs.jsonl,queries.jsonl,qrels.tsv}, answers/NAME.json,
sites/rust-blog/content/, built.json and portfolios.json.
PART is one of ${Object.keys(PARTS).join(", ")}. Default: all.

  --binary FILE  Measure this binary instead of building one
  --inputs DIR   Keep prepared inputs here, and reuse them
  --only REGEX   Only the collections and sites whose names match
  --no-peers     Only toolmatter
  --runs N       Runs behind each median (default 5)
  --verbose      Also print each query's requests, the queries that rank worst, and the words
                 and links that are lost or added`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    binary: { type: "string", default: toolmatterBinary("dist") },
    inputs: { type: "string" },
    only: { type: "string", default: "" },
    "no-peers": { type: "boolean", default: false },
    runs: { type: "string", default: "5" },
    verbose: { type: "boolean", default: false },
    help: { type: "boolean", default: false },
  },
});
const [data, ...chosen] = positionals;
if (values.help || !data || chosen.some((part) => !(part in PARTS)) || !(+values.runs >= 1)) {
  console.error(USAGE);
  process.exit(values.help ? 0 : 2);
}

// Nothing is deleted before the end: ext4 is slow to create files just after deleting many.
const scratch = mkdtempSync(join(tmpdir(), "toolmatter-bench-"));
process.on("exit", () => execFileSync("rm", ["-rf", scratch]));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const bench = new Bench({
  data: resolve(data),
  binary: resolve(values.binary),
  inputs: resolve(values.inputs ?? join(scratch, "inputs")),
  scratch,
  only: new RegExp(values.only),
  peers: !values["no-peers"],
  runs: Number(values.runs),
  verbose: values.verbose,
});
mkdirSync(bench.options.inputs, { recursive: true });

console.log(`${cpus().length} cores of ${cpus()[0]?.model}; ${versions(bench.options.binary)}`);
for (const part of chosen.length > 0 ? chosen : Object.keys(PARTS)) await PARTS[part](bench);
