#!/usr/bin/env node
// `npx toolmatter`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { binaryPath } from "./index.js";

try {
  const child = spawn(binaryPath(), process.argv.slice(2), { stdio: "inherit" });
  // Whoever stops this process means to stop a server that it has started.
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
    process.on(signal, () => child.kill(signal));
  }
  const [status, signal] = await once(child, "exit");
  process.exitCode = status ?? 128 + constants.signals[/** @type {NodeJS.Signals} */ (signal)];
} catch (error) {
  console.error(`error: ${/** @type {Error} */ (error).message}`);
  process.exitCode = 1;
}
