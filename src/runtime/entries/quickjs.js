// The host of a site's runtime in QuickJS. It is part of the binary, and no site gets it.

import { callTool, listTools } from "../outside/mcp.js";
import { messageOf, openOutside } from "../outside/site.js";

/** @import { Json } from "../types.js" */

/**
 * The files that are waited for. Rust takes them whenever no script can run, and reads them at once.
 * @type {{path: string, resolve(text: string): void, fail(message: string): void}[]}
 */
const wanted = [];
/** QuickJS never frees a module, so each is made once. @type {Map<string, Json>} */
const modules = new Map();
/** @type {import("../outside/site.js").AskLatest} */
let askLatest;

export const takeWanted = (/** @type {number} */ most) => wanted.splice(0, most);

/** @type {(path: string) => Promise<string>} */
const load = (path) =>
  new Promise((resolve, reject) => {
    wanted.push({ path: String(path), resolve, fail: (message) => reject(Error(message)) });
  });

/**
 * @param {{head: string, root: string | null, freshMilliseconds: number}} site
 * @param {(path: string, source: string) => [evaluated: Promise<void>, exports: Json]} evaluate
 */
export async function open({ head, root, freshMilliseconds }, evaluate) {
  /** @param {string} path */
  async function importModule(path) {
    if (!modules.has(path)) {
      const [evaluated, exports] = evaluate(path, await load(path));
      await evaluated;
      modules.set(path, exports);
    }
    return modules.get(path);
  }
  const files = { load, importModule, root: root ?? undefined, freshMilliseconds };
  askLatest = await openOutside(files, head);
}

/** What Rust may ask. @type {Record<string, (request: Json) => Promise<Json>>} */
export const methods = {
  attempt: ({ tool, input, page }) =>
    askLatest((deploy) => deploy.call(tool, input, { page: page ?? undefined })).then(
      (answer) => ({ answer }),
      (error) => ({ failure: messageOf(error) }),
    ),
  "tools/list": () => listTools(askLatest),
  "tools/call": (request) => callTool(askLatest, request),
};
