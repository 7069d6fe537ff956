// The installed packages themselves: the command, the manifests and the types.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { findProgram, repository } from "../browser/support/index.js";
import { installed, Project } from "./support.js";

const packages = join(installed, "sites/node_modules");
const manifest = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
const COMMANDS = {
  npm: ["npx", "--no", "--", "toolmatter"],
  wheel: [join(installed, "python/bin/toolmatter")],
};

for (const [name, toolmatter] of Object.entries(COMMANDS)) {
  test(`the command from ${name} builds a site with no Rust, and keeps its exit status`, async () => {
    const project = new Project({});
    const run = (args, status = 0) => project.output([...toolmatter, ...args], { status });
    await project.output(["sh", "-c", "command -v cargo || command -v rustc || exit 9"], {
      status: 9,
    });
    const { version } = manifest(join(packages, "toolmatter"));
    assert.equal(await run(["--version"]), `toolmatter ${version}\n`);
    await run(["init", "my site"]);
    await run(["build", "my site"]);
    assert.ok(JSON.parse(await run(["call", "my site/public", "list_pages"])).total > 0);
    assert.match(await run(["call", "my site/public", "list_pages", "{"], 2), /JSON/);
  });
}

test("stopping the npm command stops its server", async () => {
  const project = new Project({ "content/kiln.md": "# Kiln" }).build();
  const command = [join(packages, ".bin/toolmatter"), "mcp", "public", "--http", "0"];
  const server = project.start(command);
  const [url] = await once(server.child.stdout, "data");
  server.child.kill();
  await server.ended;
  await assert.rejects(fetch(url));
});

test("the npm packages have no install script, and need nothing but each other", () => {
  const [platform] = readdirSync(join(packages, "@toolmatter"));
  const main = manifest(join(packages, "toolmatter"));
  const native = manifest(join(packages, "@toolmatter", platform));
  assert.deepEqual(main.optionalDependencies, { [native.name]: native.version });
  assert.deepEqual([native.os, native.cpu], [[process.platform], [process.arch]]);
  for (const { scripts, dependencies } of [main, native]) assert.ok(!scripts && !dependencies);
});

test("the range of each optional peer is the one that the tests install", () => {
  assert.partialDeepStrictEqual(
    manifest(join(import.meta.dirname, "generators")).devDependencies,
    manifest(join(packages, "toolmatter")).peerDependencies,
  );
});

test("a release has a package for each wheel, and depends on all of them", () => {
  const wheels = {
    "manylinux_2_17_x86_64.manylinux2014_x86_64": "linux-x64-glibc",
    "manylinux_2_17_aarch64.manylinux2014_aarch64": "linux-arm64-glibc",
    musllinux_1_2_x86_64: "linux-x64-musl",
    musllinux_1_2_aarch64: "linux-arm64-musl",
    macosx_10_12_x86_64: "darwin-x64",
    macosx_11_0_arm64: "darwin-arm64",
    win_amd64: "win32-x64",
    win_arm64: "win32-arm64",
  };
  const { root } = new Project({ binary: "" });
  for (const [tag, platform] of Object.entries(wheels)) {
    const args = [`toolmatter-1-py3-none-${tag}.whl`, join(root, "binary"), root];
    const assemble = join(repository, "packages/assemble.js");
    const run = spawnSync(process.execPath, [assemble, ...args], { env: { RELEASE: "1" } });
    assert.equal(run.status, 0, String(run.stderr));
    assert.equal(manifest(join(root, platform)).name, `@toolmatter/${platform}`);
  }
  assert.deepEqual(
    Object.keys(manifest(join(root, "toolmatter")).optionalDependencies),
    Object.values(wheels).map((platform) => `@toolmatter/${platform}`),
  );
});

test("without its platform's package, the command says what to do", async () => {
  const files = ["bin.js", "index.js", "package.json"].map((name) => [
    name,
    readFileSync(join(packages, "toolmatter", name)),
  ]);
  const alone = new Project(Object.fromEntries(files), ".");
  const command = ["node", "bin.js", "--version"];
  assert.match(await alone.output(command, { status: 1 }), /@toolmatter\/.*TOOLMATTER_BINARY/);
  const env = { TOOLMATTER_BINARY: COMMANDS.wheel[0] };
  assert.match(await alone.output(command, { env }), /^toolmatter \d/);
});

test("the types fit the generators' own, and have the schema's keys", async () => {
  const schema = JSON.parse(readFileSync(join(packages, "toolmatter/schema.json"), "utf8"));
  const keys = ({ properties }) => {
    const isInjected = ([, { description }]) => !/^(For `build`|Your own)/.test(description);
    const entries = Object.entries(properties).filter(isInjected);
    return JSON.stringify(Object.fromEntries(entries.map(([key]) => [key, 1])));
  };
  const project = new Project({
    "use.mts": `import type { AstroUserConfig } from "astro";
import type { Options, Tool } from "toolmatter";
import astro from "toolmatter/astro";
import docusaurus from "toolmatter/docusaurus";
import eleventy from "toolmatter/eleventy";
import mcp from "toolmatter/mcp";
import withToolmatter from "toolmatter/vitepress";
import { defineConfig } from "vitepress";

const options: Record<keyof Options, 1> = ${keys(schema)};
const tool: Record<keyof Tool, 1> = ${keys(schema.definitions.tool)};
const config: AstroUserConfig = { integrations: [astro({ withhold: "/members/**" })] };
withToolmatter(defineConfig({ themeConfig: { logo: "/a.svg" } }), { llms_txt: true });
const response: Response = await mcp(new Request("https://example.org/mcp"));
const plugins: Function[] = [docusaurus, eleventy];
// @ts-expect-error
astro({ withold: "/members/**" });`,
  });
  const options = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext"];
  await project.output([findProgram("tsc"), ...options, "use.mts"]);
});
