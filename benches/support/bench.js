// What all parts share: the options, prepared inputs and fresh copies of them.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * @typedef {object} Options
 * @property {string} data
 * @property {string} binary
 * @property {string} inputs
 * @property {string} scratch
 * @property {RegExp} only
 * @property {boolean} peers
 * @property {number} runs
 * @property {boolean} verbose
 */

export class Bench {
  /** @param {Options} options */
  constructor(options) {
    this.options = options;
  }

  /**
   * Those of `items` that `--only` asks for.
   * @template {{name: string}} T
   * @param {T[]} items
   */
  chosen(items) {
    return items.filter(({ name }) => this.options.only.test(name));
  }

  /**
   * The folder of the input `name`, which `fill` makes the first time.
   * @param {string} name
   * @param {(folder: string) => void} fill
   */
  input(name, fill) {
    const folder = join(this.options.inputs, name);
    if (!existsSync(folder)) {
      const unfinished = mkdtempSync(`${folder}-`);
      fill(unfinished);
      renameSync(unfinished, folder);
    }
    return folder;
  }

  /** A new, empty folder. */
  folder() {
    return mkdtempSync(join(this.options.scratch, "site-"));
  }

  /**
   * A copy of `folder` that no program has touched, with its links resolved.
   * @param {string} folder
   */
  copy(folder) {
    const copy = this.folder();
    copyInto(folder, copy);
    return copy;
  }
}

/**
 * @param {string} from
 * @param {string} to
 */
export function copyInto(from, to) {
  execFileSync("cp", ["-RL", "--no-preserve=mode", `${from}/.`, to]);
}

/**
 * @param {string} folder
 * @param {Iterable<[string, string]>} files Paths with their text.
 */
export function writeFiles(folder, files) {
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}
