// A site's tools and answers in MCP's shapes. A server adds only the protocol and its transport.

import { listed, quoted } from "../answers/refusal.js";
import { Failure, messageOf } from "./site.js";

/** @import { Json, ListedTool, Schema } from "../types.js" */
/** @import { AskLatest, Deploy } from "./site.js" */
/** @typedef {{result: Json} | {error: {code: number, message: string}}} Response */

const INVALID_PARAMS = -32602;
const INTERNAL_ERROR = -32603;
/** How toolmatter's own descriptions of a `read` tool and of its parameter end. */
const CURRENT_PAGE = /; (the default is|default:) the current page/;

class UnknownTool extends Failure {}

/** @param {Deploy} deploy */
async function offeredBy(deploy) {
  return (await deploy.tools()).filter((tool) => !tool.needsBrowser);
}

/**
 * The page that stands in for an open tab: the first that offers the tool, which decides the
 * language. It may stand in for what a `read` tool reads only if there is no other.
 * @param {ListedTool} tool
 */
function pageOf({ kind, offeredOn }) {
  if (offeredOn === "all" || (kind === "read" && offeredOn.length > 1)) return undefined;
  return offeredOn[0];
}

/**
 * A `read` tool that has no page to fall back on must be told one.
 * @param {ListedTool} tool
 * @returns {ListedTool}
 */
function withPageRequired(tool) {
  /** @type {Schema} */
  const schema = tool.inputSchema;
  const [[name, page]] = Object.entries(schema.properties);
  const description = page.description.replace(CURRENT_PAGE, "");
  const properties = { ...schema.properties, [name]: { ...page, description } };
  return {
    ...tool,
    description: tool.description.replace(CURRENT_PAGE, ""),
    inputSchema: { ...schema, properties, required: [name] },
  };
}

/** @param {ListedTool} tool */
function describe(tool) {
  const needsPage = tool.kind === "read" && !pageOf(tool);
  const { name, title, description, inputSchema, outputSchema, annotations } = needsPage
    ? withPageRequired(tool)
    : tool;
  return {
    name,
    title,
    description,
    inputSchema,
    outputSchema,
    // MCP's way to say that a tool gives what strangers have written is that its world is open.
    annotations: { ...annotations, openWorldHint: Boolean(annotations.untrustedContentHint) },
  };
}

/** @param {Json} reply */
const asText = (reply) => [{ type: "text", text: JSON.stringify(reply) }];

/**
 * Answers `tools/list`. A client keeps the list for long, so it is always that of the latest deploy.
 * @param {AskLatest} askLatest
 * @returns {Promise<Response>}
 */
export function listTools(askLatest) {
  return askLatest(offeredBy, 0).then(
    (tools) => ({ result: { tools: tools.map(describe) } }),
    (error) => ({ error: { code: INTERNAL_ERROR, message: messageOf(error) } }),
  );
}

/**
 * Answers `tools/call`.
 * @param {AskLatest} askLatest
 * @param {{name: string, arguments?: unknown}} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
export function callTool(askLatest, { name, arguments: input }, signal) {
  return askLatest(async (deploy) => {
    const tools = await offeredBy(deploy);
    const tool = tools.find((tool) => tool.name === name);
    if (tool) return deploy.call(name, input ?? {}, { page: pageOf(tool), signal });
    const names = listed(tools.map((tool) => tool.name)) || "none";
    throw new UnknownTool(`There is no tool ${quoted(name)}. The tools are: ${names}.`);
  }).then(
    (answer) => ({ result: { content: asText(answer), structuredContent: answer } }),
    (error) =>
      error instanceof UnknownTool
        ? { error: { code: INVALID_PARAMS, message: error.message } }
        : { result: { content: asText({ error: messageOf(error) }), isError: true } },
  );
}
