// Real Chromium, with its own WebMCP or without.

import { chromium } from "playwright-core";
import { findProgram } from "./programs.js";

/** @typedef {import("playwright-core").Browser} Browser */
/** @typedef {import("playwright-core").Page} Page */

/** @param {{webmcp?: boolean, args?: string[], backForwardCache?: boolean}} options */
export function launch({ webmcp = true, args = [], backForwardCache = false } = {}) {
  return chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
    ignoreDefaultArgs: backForwardCache ? ["--disable-back-forward-cache"] : [],
    args: [
      "--disable-gpu",
      "--disable-quic",
      // No name resolves, so not even a connection made ahead of a request leaves this machine.
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      "--no-proxy-server",
      ...(webmcp ? ["--enable-features=WebMCP"] : []),
      ...args,
    ],
  });
}

/**
 * Opens `url` with an empty cache and waits for `load`. `page.problems` gathers what the console
 * would show as an error or a warning.
 * @param {Browser} browser
 * @param {string} url
 * @param {import("playwright-core").BrowserContextOptions & {initScript?: () => void}} options
 */
export async function visit(browser, url, { initScript, ...options } = {}) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(20_000);
  const page = Object.assign(await context.newPage(), { problems: /** @type {string[]} */ ([]) });
  page.on("pageerror", (error) => page.problems.push(error.message));
  page.on("console", (message) => {
    const isProblem = ["error", "warning"].includes(message.type());
    if (isProblem && !message.location().url.endsWith("/favicon.ico")) {
      page.problems.push(message.text());
    }
  });
  if (initScript) await page.addInitScript(initScript);
  await page.goto(url);
  return page;
}

/**
 * The page's tools, as `document.modelContext` lists them.
 * @param {Page} page
 * @returns {Promise<Record<string, any>[]>}
 */
export function listTools(page) {
  return page.evaluate(async () => {
    /** @type {any[]} */
    const tools = await /** @type {any} */ (document).modelContext.getTools();
    // Browsers differ in whether these objects serialise and whether a schema is text.
    return tools.map(({ name, title, description, inputSchema, annotations }) => ({
      name,
      title,
      description,
      inputSchema: typeof inputSchema === "string" ? JSON.parse(inputSchema) : inputSchema,
      annotations,
    }));
  });
}

/**
 * The names of the page's tools, sorted.
 * @param {Page} page
 */
export async function toolNames(page) {
  return (await listTools(page)).map((tool) => tool.name).sort();
}

/**
 * Calls a tool as an agent does, and parses its answer.
 * @param {Page} page
 * @param {string} name
 * @param {object} input
 */
export async function callTool(page, name, input = {}) {
  const answer = await page.evaluate(
    async ({ name, input }) => {
      const { modelContext } = /** @type {any} */ (document);
      /** @type {{name: string}[]} */
      const tools = await modelContext.getTools();
      const tool = tools.find((tool) => tool.name === name);
      if (!tool) throw new Error(`no tool ${name} among: ${tools.map((tool) => tool.name)}`);
      return modelContext.executeTool(tool, input);
    },
    { name, input },
  );
  return JSON.parse(answer);
}
