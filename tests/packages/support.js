// Projects that use the packages which `tests/packages/run` has installed.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createRequire } from "node:module";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Site } from "../browser/support/index.js";

export const installed = process.env.INSTALLED;
assert.ok(installed, "run these tests with tests/packages/run");

/** A command of a generator's npm package. */
export const generator = (name) => join(installed, "node_modules/.bin", name);
export const python = join(installed, "python/bin/python");

/** Loads a package that is installed with the generators. */
export const load = createRequire(join(import.meta.dirname, "generators/"));
export const yaml = load("js-yaml");

const ENVIRONMENT = {
  PATH: join(installed, "bin"),
  HOME: installed,
  CI: "true",
  NO_COLOR: "1",
  ASTRO_TELEMETRY_DISABLED: "1",
  ASTRO_DISABLE_UPDATE_CHECK: "true",
  NO_UPDATE_NOTIFIER: "1",
  npm_config_update_notifier: "false",
  npm_config_offline: "true",
  DOCUSAURUS_NO_PERSISTENT_CACHE: "true",
};

export class Project extends Site {
  /** Only a project in `sites` finds our npm packages. */
  constructor(files, folder = "sites") {
    super();
    this.root = mkdtempSync(join(installed, folder, "site-"));
    this.out = join(this.root, "public");
    this.write(files);
  }

  /** Starts a command. `output` gathers what it prints, and `ended` gives its exit status. */
  start([program, ...args], env = {}) {
    const child = spawn(program, args, { cwd: this.root, env: { ...ENVIRONMENT, ...env } });
    const started = { child, output: "", ended: once(child, "close").then(([status]) => status) };
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        started.output += text;
      });
    }
    return started;
  }

  /** What a command prints. It must end with `status`. */
  async output(command, { status = 0, env } = {}) {
    const started = this.start(command, env);
    assert.equal(await started.ended, status, started.output);
    return started.output;
  }

  /** Runs the server that `command(port)` starts for as long as the test `t`. Gives its address. */
  async serve(t, command, path = "/") {
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const { port } = probe.address();
    await once(probe.close(), "close");
    const started = this.start(command(String(port)));
    t.after(() => started.child.kill("SIGKILL"));
    const url = `http://127.0.0.1:${port}${path}`;
    const ask = () => fetch(url, { headers: { accept: "text/html" } }).catch(() => undefined);
    while (!(await ask())) {
      assert.equal(started.child.exitCode, null, started.output);
      await setTimeout(200);
    }
    return url;
  }
}
