// A Fetch handler that serves a site's tools over MCP. It uses nothing of Node's.

import { createMcpHandler, ProtocolError, Server } from "@modelcontextprotocol/server";
import * as kinds from "../../src/runtime/entries/kinds.js";
import * as misses from "../../src/runtime/entries/misses.js";
import {
  HEAD_FILE,
  KINDS_SCRIPT,
  MISSES_SCRIPT,
  RUNTIME_SCRIPT,
} from "../../src/runtime/generated/constants.js";
import { callTool, listTools } from "../../src/runtime/outside/mcp.js";
import { Failure, openOutside } from "../../src/runtime/outside/site.js";
import { openSite } from "../../src/runtime/site.js";

/** @import { AskLatest } from "../../src/runtime/outside/site.js" */
/** @import { Json } from "../../src/runtime/types.js" */
/** @import { Environment } from "./types/mcp.js" */

const REQUEST_BYTES = 1 << 20;
const FILE_MILLISECONDS = 25_000;

/**
 * Edge runtimes import no fetched code, so the site's scripts are stood in for by this package's.
 * @type {Record<string, Json>}
 */
const MODULES = { [RUNTIME_SCRIPT]: { openSite }, [KINDS_SCRIPT]: kinds, [MISSES_SCRIPT]: misses };

/**
 * Each request opens the site anew: a Worker may not wait for what another request has fetched.
 * @param {string} root
 * @param {NonNullable<Environment["ASSETS"]>} assets
 * @returns {AskLatest}
 */
function siteAt(root, assets) {
  /** @param {string} path */
  async function load(path) {
    const signal = AbortSignal.timeout(FILE_MILLISECONDS);
    const response = await assets.fetch(new Request(`${root}toolmatter/${path}`, { signal }));
    if (!response.ok) throw Error(`HTTP ${response.status}`);
    return response.text();
  }
  const importModule = async (/** @type {string} */ path) => MODULES[path.replace(/.*\//, "")];
  const files = { root, load, importModule, freshMilliseconds: Infinity };
  return async (ask) => {
    const askLatest = await load(HEAD_FILE)
      .then((head) => openOutside(files, head))
      .catch(({ message }) => {
        throw new Failure(`${root}toolmatter/${HEAD_FILE} failed to load (${message}). Try again.`);
      });
    return askLatest(ask);
  };
}

/** @param {Awaited<ReturnType<typeof listTools>>} response */
function resultOf(response) {
  if ("error" in response) throw new ProtocolError(response.error.code, response.error.message);
  return response.result;
}

/** @param {string} root @param {AskLatest} site */
function serverOf(root, site) {
  const instructions = `These tools give what is published on ${root}. No page is open, so name the one to read.`;
  const server = new Server(
    { name: "toolmatter", version: VERSION },
    { capabilities: { tools: {} }, instructions },
  );
  server.setRequestHandler("tools/list", async () => resultOf(await listTools(site)));
  server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) =>
    resultOf(await callTool(site, params, mcpReq.signal)),
  );
  return server;
}

/** @type {typeof import("./types/mcp.js").default} */
export default async function mcp(request, { ASSETS = globalThis, SITE_URL } = {}) {
  const url = new URL(request.url);
  const root = SITE_URL
    ? SITE_URL.replace(/\/?$/, "/")
    : url.origin + url.pathname.replace(/[^/]+\/?$/, "");
  const origin = request.headers.get("origin");
  if (origin && origin !== url.origin && origin !== new URL(root).origin) {
    return new Response("Pages of other origins may not call this server.", { status: 403 });
  }
  const createServer = () => serverOf(root, siteAt(root, ASSETS));
  return createMcpHandler(createServer, { maxRequestBodySize: REQUEST_BYTES }).fetch(request);
}
