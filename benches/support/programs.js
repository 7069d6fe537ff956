// The programs under test, and what one run of them costs.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { findProgram, repository } from "../../tests/browser/support/programs.js";
import { median } from "./table.js";

/** @typedef {string[]} Command A program and its arguments. */
/** @typedef {{seconds: number, cpu: number, megabytes: number}} Cost */

export const hugo = () => [findProgram("hugo"), "--quiet"];

/**
 * The native binary, without the start-up time of npm's wrapper.
 * @param {string} site
 */
export function pagefind(site) {
  const bin = join(repository, `node_modules/@pagefind/${process.platform}-${process.arch}/bin`);
  const binary = ["pagefind", "pagefind_extended"].map((name) => join(bin, name)).find(existsSync);
  if (!binary) throw new Error("Pagefind is not installed; run tests/install");
  return [binary, "--site", site];
}

/** @param {string} binary */
export function versions(binary) {
  const says = (/** @type {string} */ program, /** @type {string} */ flag) =>
    execFileSync(program, [flag], { encoding: "utf8" }).match(/\d+\.\d+\.\d+/)?.[0];
  return [
    `toolmatter ${says(binary, "--version")}`,
    `Pagefind ${says(pagefind("")[0], "--version")}`,
    `Hugo ${says(hugo()[0], "version")}`,
  ].join(", ");
}

/**
 * Runs a whole process in `folder`. The shell keeps the time, since Node is slow to fork.
 * @param {string} folder
 * @param {Command} command
 * @param {(number | null)[]} statuses The exit statuses that are no failure.
 * @returns {Cost}
 */
export function run(folder, command, statuses = [0]) {
  const script = 'TIMEFORMAT="%3R %3U %3S"; time command time -f %M "$@"';
  const { status, stderr } = spawnSync("bash", ["-c", script, "bash", ...command], {
    cwd: folder,
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
    maxBuffer: 2 ** 28,
  });
  if (!statuses.includes(status))
    throw new Error(`${command.join(" ")} failed:\n${stderr.slice(-4000)}`);
  const [kibibytes, seconds, user, system] = stderr.trim().split(/\s+/).slice(-4).map(Number);
  return { seconds, cpu: user + system, megabytes: (kibibytes * 1024) / 1e6 };
}

/**
 * Writes out the files of earlier runs, which the kernel would otherwise do while the clock runs.
 * @param {import("./bench.js").Bench} bench
 */
export function settle(bench) {
  execFileSync("sync", ["--file-system", bench.options.scratch]);
}

/**
 * Runs `commands` one after the other on a fresh copy of `input`, and gives the cost of each.
 * @param {import("./bench.js").Bench} bench
 * @param {string} input
 * @param {Command[]} commands
 */
export function runOnCopy(bench, input, ...commands) {
  settle(bench);
  // The copy is still only in memory, as the output of a generator that has just finished is.
  const copy = bench.copy(input);
  return commands.map((command) => run(copy, command));
}

/**
 * The median of each figure.
 * @param {Cost[]} costs
 * @returns {Cost}
 */
export function typical(costs) {
  const of = (/** @type {keyof Cost} */ figure) => median(costs.map((cost) => cost[figure]));
  return { seconds: of("seconds"), cpu: of("cpu"), megabytes: of("megabytes") };
}
