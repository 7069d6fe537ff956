// Plays the agent for one page: through the browser's WebMCP, or else through the site's runtime.

/**
 * @typedef {import("../../runtime/types.js").ListedTool} DeclaredTool
 *
 * `kind` is absent for a tool that the site registers by hand.
 * @typedef {import("../../runtime/types.js").Definition & {kind?: string}} Tool
 *
 * @typedef {object} Agent
 * @property {boolean} native
 * @property {() => Promise<Tool[]>} list
 * @property {(name: string, input: object, signal: AbortSignal) => Promise<string>} call
 *
 * @typedef {object} ModelContext
 * @property {() => Promise<Tool[]>} getTools
 * @property {(tool: Tool, input: object, options: {signal: AbortSignal}) => Promise<string>} executeTool
 * @property {(type: "toolchange", listener: () => void) => void} addEventListener
 *
 * @typedef {Window & {
 *   document: {modelContext?: ModelContext},
 *   importForInspector?: (url: string) => Promise<typeof import("../../runtime/entries/search.js")>,
 *   versionForInspector?: string,
 * }} PageWindow
 */

/** @param {string | URL} url */
async function fetchJson(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response.json();
}

/**
 * The URL path of the site's home page.
 * @returns {Promise<string>}
 */
export async function siteRoot() {
  return (await fetchJson(new URL("site.json", import.meta.url))).root;
}

/**
 * @param {string} root
 * @returns {Promise<DeclaredTool[]>}
 */
export async function declaredTools(root) {
  /** @type {import("../../runtime/types.js").Head} */
  const head = await fetchJson(`${root}toolmatter/index.json`);
  return (await fetchJson(`${root}toolmatter/${head.manifest}`)).tools;
}

/**
 * @param {PageWindow} page
 * @param {string} root
 * @param {DeclaredTool[]} declared
 * @param {() => void} onChange Called when the page's tools change.
 */
export function agentFor(page, root, declared, onChange) {
  const context = page.document.modelContext;
  if (!context?.getTools || !context.executeTool) return runtimeAgent(page, root, declared);
  context.addEventListener("toolchange", onChange);
  return nativeAgent(context, declared);
}

/**
 * @param {ModelContext} context
 * @param {DeclaredTool[]} declared
 * @returns {Agent}
 */
function nativeAgent(context, declared) {
  return {
    native: true,
    async list() {
      const place = (/** @type {Tool} */ tool) => declared.findIndex((d) => d.name === tool.name);
      const tools = [...(await context.getTools())].sort((a, b) => place(a) - place(b));
      // Browsers differ in whether these objects can be spread and whether a schema is text.
      return tools.map((tool) => {
        const { name, title, description, inputSchema: schema, annotations } = tool;
        const { kind, outputSchema } = declared[place(tool)] ?? {};
        const inputSchema = typeof schema === "string" ? JSON.parse(schema) : schema;
        return { name, kind, title, description, inputSchema, outputSchema, annotations };
      });
    },
    async call(name, input, signal) {
      const tool = (await context.getTools()).find((tool) => tool.name === name);
      if (!tool) throw new Error("The page no longer offers this tool.");
      return context.executeTool(tool, input, { signal });
    },
  };
}

/**
 * @param {PageWindow} page
 * @param {string} root
 * @param {DeclaredTool[]} declared
 * @returns {Agent}
 */
function runtimeAgent(page, root, declared) {
  return {
    native: false,
    async list() {
      const here = pageKey(page.location.pathname.slice(root.length - 1));
      return declared
        .filter(({ offeredOn }) => offeredOn === "all" || offeredOn.map(pageKey).includes(here))
        .map(({ offeredOn: _offeredOn, pages: _pages, ...tool }) => tool);
    },
    async call(name, input, signal) {
      const runtime = await page.importForInspector?.(`${root}toolmatter/search.js`);
      if (!runtime) throw new Error("This page runs no script of the preview's.");
      return JSON.stringify(await runtime.callTool(name, input, { signal }));
    },
  };
}

/**
 * One spelling for `/a/`, `/a.html` and `/a/index.html`, however they are percent-encoded.
 * @param {string} path
 */
function pageKey(path) {
  const bytes = path.replace(/%(\w\w)/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  return bytes.replace(/(\/index)?\.html?$|\/$/, "");
}
