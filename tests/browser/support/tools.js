// What the tests of tools share.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { toolNames } from "./chromium.js";
import { html, Site } from "./site.js";

/**
 * Three pages and further `files`, injected with `declarations` as the entries of `webmcp`.
 * @param {string} declarations
 * @param {import("./site.js").Files} files
 * @param {string[]} args
 */
export function injected(declarations, files = {}, args = []) {
  return new Site({
    "toolmatter.yaml": declarations && `webmcp:${declarations}`,
    "public/index.html": html("Home", "<p>Welcome to the pottery."),
    "public/notes/kiln/index.html": html("Kiln", "<p>Clay is fired for pottery."),
    "public/notes/glaze/index.html": html("Glaze", "<p>Ash makes pottery shine."),
    ...files,
  }).inject(...args);
}

/**
 * What `host` was asked for, by its path below `toolmatter/`.
 * @param {{requests: string[]}} host
 */
export function fetchedForTools(host) {
  return host.requests.flatMap((path) => path.split("/toolmatter/").slice(1));
}

/**
 * Reads until the state has the expected values. Unlike a driver's own waiting, this follows a page
 * out of the back/forward cache.
 * @param {() => Promise<object>} read
 * @param {object} expected
 */
export async function eventually(read, expected) {
  for (let tries = 400; ; tries--) {
    try {
      const state = await read();
      assert.deepEqual(state, { ...state, ...expected });
      return state;
    } catch (error) {
      if (!tries) throw error;
      await pause(50);
    }
  }
}

/**
 * Waits until the page's tools are exactly `names`.
 * @param {import("playwright-core").Page} page
 * @param {string[]} names
 */
export function untilTools(page, names) {
  return eventually(async () => ({ names: await toolNames(page) }), { names });
}

/** An init script: `window.registrations` gets what the browser is given but does not show. */
export function recordRegistrations() {
  const { modelContext } = /** @type {any} */ (document);
  const register = modelContext.registerTool.bind(modelContext);
  /** @type {object[]} */
  const registrations = [];
  Object.assign(window, { registrations });
  modelContext.registerTool = (/** @type {object} */ tool, options = {}) => {
    registrations.push({ tool, options });
    return register(tool, options);
  };
}

/**
 * Starts a call without waiting for it. `outcome` gives the answer, or the name of the rejection.
 * @param {import("playwright-core").Page} page
 * @param {string} name
 * @param {object} input
 */
export async function startCall(page, name, input = {}) {
  const call = await page.evaluateHandle(
    async ({ name, input }) => {
      const { modelContext } = /** @type {any} */ (document);
      /** @type {{name: string}[]} */
      const tools = await modelContext.getTools();
      const tool = tools.find((tool) => tool.name === name);
      const controller = new AbortController();
      const answer = modelContext.executeTool(tool, input, { signal: controller.signal });
      const outcome = answer.then(JSON.parse, (/** @type {Error} */ error) => error.name);
      return { controller, outcome };
    },
    { name, input },
  );
  return {
    cancel: () => call.evaluate(({ controller }) => controller.abort()),
    outcome: () => call.evaluate(({ outcome }) => outcome),
  };
}

/**
 * Makes `host` hold back the requests that `matches`, until `release` is called.
 * @param {{intercept?: import("./host.js").Intercept}} host
 * @param {(path: string) => boolean} matches
 */
export function hold(host, matches) {
  const reached = Promise.withResolvers();
  const released = Promise.withResolvers();
  host.intercept = (path) => {
    if (!matches(path)) return undefined;
    reached.resolve(path);
    return released.promise;
  };
  return { reached: reached.promise, release: () => released.resolve(undefined) };
}

export const isHead = (/** @type {string} */ path) => path.endsWith("/index.json");
export const isRuntime = (/** @type {string} */ path) => path.endsWith("/runtime.js");

/**
 * Whether `path` is a part of the index other than its head.
 * @param {string} path
 */
export function isShard(path) {
  return path.includes("/toolmatter/") && !/\.js$|\/index\.json$/.test(path);
}
