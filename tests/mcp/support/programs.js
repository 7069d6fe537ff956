// The binary as a server or a command, and the official clients.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as Client1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as Stdio1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as Http1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { toolmatterBinary } from "../../browser/support/programs.js";

// No test may use a proxy of the machine, or be disturbed by one.
for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) delete process.env[name];

const NAME = { name: "tests", version: "1" };
const CURRENT = { versionNegotiation: { mode: { pin: "2026-07-28" } } };

export const CLIENTS = {
  "version 1": { create: () => new Client1(NAME), Stdio: Stdio1, Http: Http1 },
  "version 2": {
    create: () => new Client(NAME, CURRENT),
    Stdio: StdioClientTransport,
    Http: StreamableHTTPClientTransport,
  },
};

/** Starts `program`. Its `ended` gives the exit status and all that it printed. */
export function start(args, { env = {}, program = toolmatterBinary() } = {}) {
  const child = spawn(program, args, { env: { ...process.env, ...env } });
  const printed = { stdout: "", stderr: "" };
  for (const stream of Object.keys(printed)) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      printed[stream] += text;
    });
  }
  return { child, ended: once(child, "close").then(([status]) => ({ status, ...printed })) };
}

/** Unlike `Site.run`, this lets a host in this process answer meanwhile. */
export const run = (args, options) => start(args, options).ended;

/** Starts `mcp --http` for as long as the test `t`, and gives its address. */
export async function httpServer(t, site, ...args) {
  const { child, ended } = start(["mcp", site, "--http", "0", ...args]);
  t.after(() => child.kill());
  for await (const url of createInterface({ input: child.stdout })) return new URL(url);
  throw new Error(`mcp did not start:\n${(await ended).stderr}`);
}

/** An official client, connected to `mcp SITE` for as long as the test `t`. */
export async function connect(t, site, { version = "version 2", transport = "stdio" } = {}) {
  const { create, Stdio, Http } = CLIENTS[version];
  const client = create();
  t.after(() => client.close());
  await client.connect(
    transport === "stdio"
      ? new Stdio({ command: toolmatterBinary(), args: ["mcp", site], stderr: "ignore" })
      : new Http(await httpServer(t, site)),
  );
  return client;
}

/** The reply in a result's text: an answer, or `{error}`. */
export async function reply(client, name, input, options) {
  const { content } = await client.callTool({ name, arguments: input }, options);
  return JSON.parse(content[0].text);
}
