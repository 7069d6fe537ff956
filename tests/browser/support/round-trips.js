// Counts what a first answer costs. The site's own runtime runs in Node, and gets the files that it
// has asked for only once it can do nothing more without them.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as untilIdle } from "node:timers/promises";
import { gzipSync } from "node:zlib";

/**
 * @param {string} site A built folder.
 * @param {string} tool
 * @param {object} input
 * @param {import("../../../src/runtime/types.js").CallOptions} [options]
 */
export async function firstAnswer(site, tool, input, options) {
  const read = (/** @type {string} */ path) => readFileSync(join(site, "toolmatter", path), "utf8");
  const head = JSON.parse(read("index.json"));
  const scripts = ["runtime.js", "kinds.js", "misses.js"].map(async (name) => {
    const path = head.runtime.replace("runtime.js", name);
    return /** @type {const} */ ([path, await import(join(site, "toolmatter", path))]);
  });
  const modules = new Map(await Promise.all(scripts));

  /** The page has `tools.js`, which asks for the other two at once. */
  const trips = [["tools.js", "index.json", head.runtime]];
  /** @type {Map<string, (value?: unknown) => void>} */
  const waiting = new Map();
  /** @type {(path: string) => Promise<unknown>} */
  const arrival = (path) => new Promise((arrive) => waiting.set(path, arrive));
  const opened = modules.get(head.runtime).openSite(head, {
    root: "https://example.org/",
    load: (/** @type {string} */ path) => arrival(path).then(() => read(path)),
    importModule: (/** @type {string} */ path) => arrival(path).then(() => modules.get(path)),
  });
  const answering = opened.call(tool, input, { language: head.language, ...options });
  for (;;) {
    const answer = await Promise.race([answering, untilIdle()]);
    const files = trips.flat();
    if (answer) {
      const sizes = [...files, ...waiting.keys()].map((path) => gzipSync(read(path)).length);
      const bytes = sizes.reduce((sum, size) => sum + size);
      return { answer, trips: trips.length, bytes, log: trips.join("\n") };
    }
    const arriving = [...waiting];
    waiting.clear();
    trips.push(arriving.map(([path]) => path));
    for (const [, arrive] of arriving) arrive();
  }
}
