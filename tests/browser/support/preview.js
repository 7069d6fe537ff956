// A running `toolmatter serve`.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { toolmatterBinary } from "./programs.js";

/**
 * Starts `serve` inside `site`, on a free port unless `args` name one, and waits for its address.
 * @param {import("./site.js").Site} site
 * @param {...string} args
 */
export async function preview(site, ...args) {
  const port = args.includes("--port") ? [] : ["--port", "0"];
  const server = spawn(toolmatterBinary(), ["serve", ...port, ...args], { cwd: site.root });
  process.on("exit", () => server.kill());
  const ended = new Promise((resolve) => server.on("close", resolve));
  let messages = "";
  server.stderr.on("data", (text) => {
    messages += text;
  });
  for await (const url of createInterface({ input: server.stdout })) {
    server.stdout.resume();
    return {
      /** The site root, ending in `/`. */
      url,
      inspector: new URL("/__toolmatter/", url).href,
      async close() {
        server.kill();
        await ended;
      },
    };
  }
  await ended;
  throw new Error(`serve did not start:\n${messages}`);
}

/**
 * Opens the card of a tool in the inspector.
 * @param {import("playwright-core").Page} page
 * @param {string} name
 */
export async function card(page, name) {
  const details = page.locator(`#tool-${name}`);
  await details.evaluate((it) => it.setAttribute("open", ""));
  return details;
}
