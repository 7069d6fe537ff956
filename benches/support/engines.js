// The search engines that run in the browser, behind one interface.

import { pagefind, run } from "./programs.js";
import { median } from "./table.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{urls: string[], milliseconds: number}} Outcome */

/**
 * @typedef {object} Engine
 * @property {(bench: import("./bench.js").Bench, site: string) => string} index Indexes a copy.
 * @property {(page: Page, query: string, limit: number) => Promise<Outcome>} search Gets the
 *   first results with their titles and excerpts, timed inside the page.
 */

/** The `search_site` tool, called through the browser's own WebMCP. @type {Engine} */
export const TOOLMATTER = {
  index: (bench, site) => indexed(bench.copy(site), [bench.options.binary, "inject", "."]),
  async search(page, query, limit) {
    const outcome = { urls: /** @type {string[]} */ ([]), milliseconds: 0 };
    // The answer budget may move the last results to a further page.
    for (let offset = 0; offset !== undefined && outcome.urls.length < limit;) {
      const input = { query, limit: limit - outcome.urls.length, offset };
      const { answer, milliseconds } = await timedCall(page, "search_site", input);
      outcome.urls.push(...answer.results.map((/** @type {{url: string}} */ { url }) => url));
      outcome.milliseconds += milliseconds;
      offset = answer.next_offset;
    }
    return outcome;
  },
};

/** @type {Engine} */
export const PAGEFIND = {
  index: (bench, site) => indexed(bench.copy(site), pagefind(".")),
  search: (page, query, limit) =>
    page.evaluate(
      async ({ query, limit, entry }) => {
        const start = performance.now();
        /** @type {{results: {data: () => Promise<{url: string}>}[]}} */
        const { results } = await (await import(entry)).search(query);
        const found = await Promise.all(results.slice(0, limit).map((result) => result.data()));
        return { urls: found.map(({ url }) => url), milliseconds: performance.now() - start };
      },
      { query, limit, entry: PAGEFIND_ENTRY },
    ),
};

export const PAGEFIND_ENTRY = "/pagefind/pagefind.js";

/**
 * @param {string} folder
 * @param {string[]} command
 */
function indexed(folder, command) {
  run(folder, command);
  return folder;
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {object} input
 */
export async function timedCall(page, name, input) {
  const { json, milliseconds } = await page.evaluate(
    async ({ name, input }) => {
      const { modelContext } = /** @type {any} */ (document);
      /** @type {{name: string}[]} */
      const tools = await modelContext.getTools();
      const tool = tools.find((tool) => tool.name === name);
      const start = performance.now();
      const json = await modelContext.executeTool(tool, input);
      return { json, milliseconds: performance.now() - start };
    },
    { name, input },
  );
  const answer = JSON.parse(json);
  if (answer.error) throw new Error(`${name} ${JSON.stringify(input)}: ${answer.error}`);
  return { answer, milliseconds };
}

const ROUND_TRIP_MILLISECONDS = 100;
const REPEATS = 9;

/**
 * What `ask` costs on a loaded page with an empty cache, and then when it is repeated.
 * @param {import("./network.js").Host} host
 * @param {(page: Page) => Promise<{milliseconds: number}>} ask
 * @param {(page: Page) => Promise<unknown>} [prepare] Runs before the clock starts.
 */
export async function coldCost(host, ask, prepare) {
  // A first visit has the host compress the files, as a real one has long done.
  host.roundTrip = 0;
  const warmUp = await host.open();
  await ask(warmUp);
  await warmUp.context().close();

  const page = await host.open();
  await prepare?.(page);
  host.roundTrip = ROUND_TRIP_MILLISECONDS;
  const { milliseconds } = await ask(page);
  const [transfers, trips] = [[...host.transfers], host.trips];
  const repeats = [];
  while (repeats.length < REPEATS) repeats.push((await ask(page)).milliseconds);
  await page.context().close();
  const bytes = transfers.reduce((sum, { bytes }) => sum + bytes, 0);
  const requests = transfers.length;
  return { milliseconds, bytes, requests, trips, repeated: median(repeats), transfers };
}
