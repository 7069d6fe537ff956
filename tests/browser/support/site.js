// Temporary sites, built or injected by the real binary.

import { spawnSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempDisposableSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { repository, toolmatterBinary } from "./programs.js";

/** @typedef {Record<string, string | Uint8Array>} Files Contents by path. */

const scratch = mkdtempDisposableSync(join(tmpdir(), "toolmatter-"));
process.on("exit", scratch.remove);

/** A folder that lasts as long as the process. Commands run in `root`; `out` is the built site. */
export class Site {
  root = mkdtempSync(join(scratch.path, "site-"));
  out = join(this.root, "public");

  /** @param {Files} files */
  constructor(files = {}) {
    this.write(files);
  }

  /** @param {Files} files */
  write(files) {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.root, path)), { recursive: true });
      writeFileSync(join(this.root, path), content);
    }
    return this;
  }

  /** @param {string} path */
  read(path) {
    return readFileSync(join(this.root, path), "utf8");
  }

  /** @param {string} path */
  remove(path) {
    rmSync(join(this.root, path), { recursive: true });
    return this;
  }

  /**
   * Runs the binary, whatever comes of it.
   * @param {...string} args
   */
  run(...args) {
    const run = spawnSync(toolmatterBinary(), args, { cwd: this.root, encoding: "utf8" });
    if (run.error)
      throw new Error("cannot run toolmatter; try `cargo build`", { cause: run.error });
    return run;
  }

  /**
   * Runs any program, which must succeed.
   * @param {string} program
   * @param {...string} args
   */
  exec(program, ...args) {
    const run = spawnSync(program, args, { cwd: this.root, encoding: "utf8" });
    if (run.status !== 0)
      throw new Error(`${program} ${args.join(" ")}: ${run.error ?? run.stderr}`);
    return this;
  }

  /** @param {...string} args */
  build(...args) {
    return this.exec(toolmatterBinary(), "build", ...args);
  }

  /** @param {...string} args */
  inject(...args) {
    return this.exec(toolmatterBinary(), "inject", "public", ...args);
  }

  /**
   * The answer that `toolmatter call` prints.
   * @param {string} tool
   * @param {object} input
   */
  call(tool, input = {}) {
    const { stdout, stderr } = this.run("call", "public", tool, JSON.stringify(input));
    if (!stdout) throw new Error(stderr);
    return JSON.parse(stdout);
  }
}

/**
 * The example site, built outside the checkout.
 * @param {...string} args
 */
export function exampleSite(...args) {
  const site = new Site();
  return site.build(join(repository, "example-site"), "--out", site.out, ...args);
}

/**
 * A whole HTML page; `body` follows its heading.
 * @param {string} title
 */
export function html(title, body = "", language = "en") {
  const head = `<head><meta charset="utf-8"><title>${title}</title></head>`;
  return `<!doctype html><html lang="${language}">${head}<body><main><h1>${title}</h1>${body}</main></body></html>`;
}
