// Finds the binary, and runs `inject` for a plugin.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { relative } from "node:path";
import { text } from "node:stream/consumers";

/** @import * as Api from "./types/index.js" */

function platform() {
  const name = `${process.platform}-${process.arch}`;
  if (process.platform !== "linux") return name;
  // The report would otherwise look up the name of each open socket, which can take seconds.
  const report = Object.assign(process.report, { excludeNetwork: true });
  const { header } = /** @type {{header: {glibcVersionRuntime?: string}}} */ (report.getReport());
  return `${name}-${header.glibcVersionRuntime ? "glibc" : "musl"}`;
}

/** @type {typeof Api.binaryPath} */
export function binaryPath() {
  if (process.env.TOOLMATTER_BINARY) return process.env.TOOLMATTER_BINARY;
  const name = `@toolmatter/${platform()}`;
  const file = process.platform === "win32" ? "toolmatter.exe" : "toolmatter";
  try {
    return createRequire(import.meta.url).resolve(`${name}/${file}`);
  } catch (cause) {
    throw new Error(
      `toolmatter's binary is in the package ${name}, which is not installed. Install again with ` +
        "optional dependencies, or set TOOLMATTER_BINARY to the path of a binary that you built.",
      { cause },
    );
  }
}

/** Messages name files as they were given. */
const short = (/** @type {string} */ path) => relative(".", path) || ".";

/** @type {typeof Api.inject} */
export async function inject({ folder, content, baseUrl, logger, root, sources, ...rest }) {
  const plugin = { ...rest, root: root && short(root), sources: sources?.map(short) };
  const args = ["inject", "--json", "--plugin"];
  if (content) args.push(`--content=${short(content)}`);
  if (baseUrl && !plugin.options?.base_url) args.push(`--base-url=${baseUrl}`);
  const child = spawn(binaryPath(), [...args, "--", short(folder)]);
  // A binary that refuses its arguments reads nothing, and says why on stderr.
  child.stdin.on("error", () => {}).end(JSON.stringify(plugin));
  const [stdout, stderr, [status, signal]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  if (!stdout) throw new Error(`toolmatter ended with ${signal ?? status}.\n${stderr}`);

  /** @type {Api.Report} */
  const report = JSON.parse(stdout);
  const errors = [];
  for (const { severity, rendered } of report.diagnostics) {
    if (severity === "error") errors.push(rendered);
    else logger?.[severity === "warning" ? "warn" : "info"](rendered);
  }
  if (!report.ok) throw new Error(`toolmatter could not add the tools.\n${errors.join("\n")}`);
  logger?.info(String(report.summary));
  return report;
}
