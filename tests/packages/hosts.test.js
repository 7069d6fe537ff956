// The manual's recipes for hosts, as far as they run without the hosts.

import assert from "node:assert/strict";
import { chmodSync, cpSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { findProgram, html, repository } from "../browser/support/index.js";
import { installed, Project, yaml } from "./support.js";

const read = (path) => readFileSync(join(repository, path), "utf8");
const recipe = (start) =>
  read("docs/hosting.md").match(RegExp(`^${RegExp.escape(start)}$[^\`]*`, "m"))[0];
const action = yaml.load(read("action.yml"));
const firstUrl = (project) => project.call("search_site", { query: "clay" }).results[0].url;
const PATH = [dirname(findProgram("hugo")), process.env.PATH].join(":");
const [, RUST] = read("Cargo.toml").match(/^rust-version = "(.*)"/m);
const [NODE] = JSON.parse(read("packages/npm/package.json")).engines.node.match(/\d+/);

test("the recipes and the workflow ask for the Node.js and Rust that toolmatter needs", () => {
  const text = ["docs/hosting.md", ".github/workflows/release.yml", "action.yml"].map(read).join();
  const stated = (name) => new Set(text.match(RegExp(`(?<=(?:${name})\\W+)\\d+(\\.\\d+)?`, "gi")));
  assert.deepEqual(stated("node(?:.js|.version)?"), new Set([NODE]));
  assert.deepEqual(stated("rust|RUSTUP_TOOLCHAIN"), new Set([RUST]));
});

test("the build script installs toolmatter, and gives a Hugo site its tools", async () => {
  const project = new Project({}, ".").write({
    "build.sh": recipe("set -e"),
    "package.json": "{}",
    "hugo.toml": 'title = "Studio"',
    "layouts/all.html": html("{{ .Title }}", "{{ .Content }}"),
    "content/kiln.md": "---\ntitle: Kiln\n---\nClay.",
  });
  cpSync(join(installed, "packed"), join(project.root, ".packages"), { recursive: true });
  await project.output(["sh", "build.sh", "https://example.org/"], { env: { PATH } });
  assert.equal(firstUrl(project), "https://example.org/kiln/");
});

test("actionlint accepts the workflow for GitHub Pages, and its use of the action", async () => {
  const project = new Project({
    ".git/HEAD": "",
    ".github/workflows/pages.yml": recipe("name: Pages").replace("OWNER/toolmatter@main", "./"),
    "action.yml": read("action.yml"),
  });
  await project.output([findProgram("actionlint")]);
});

/** Runs the action's step as a runner would. `gh` and `cargo` hand over what was packed. */
async function runAction(ref, inputs) {
  const project = new Project({
    "public/kiln/index.html": html("Kiln", "<p>Clay."),
    "my settings.yaml": "llms_txt: true",
    "bin/gh": `#!/bin/sh\necho "gh $GH_REPO $3" >&2\ncat ${installed}/packed/$5`,
    "bin/cargo": `#!/bin/sh\necho "cargo $RUSTUP_TOOLCHAIN $4"\ncp ${installed}/python/bin/toolmatter "$6/bin"`,
    "bin/rustup": '#!/bin/sh\necho "rustup $2 $3"',
  });
  for (const name of ["gh", "cargo", "rustup"]) chmodSync(join(project.root, "bin", name), 0o755);
  const github = { token: "", action_repository: "ada/toolmatter", action_ref: ref };
  const [step] = action.runs.steps;
  const fill = (text) => {
    const [, context, key] = text.match(/(\w+)\.([\w-]+)/);
    assert.ok(key in { github, inputs: action.inputs }[context], text);
    return { github, inputs }[context][key] ?? "";
  };
  const env = {
    ...Object.fromEntries(Object.entries(step.env).map(([name, text]) => [name, fill(text)])),
    PATH: `${project.root}/bin:${PATH}`,
    RUNNER_OS: "Linux",
    RUNNER_ARCH: process.arch.toUpperCase(),
    RUNNER_TEMP: project.root,
    GITHUB_PATH: join(project.root, "path"),
    GITHUB_ACTION_PATH: repository,
  };
  return { project, output: await project.output(["bash", "-c", step.run], { env }) };
}

test("at a release's tag, the action installs that release and injects", async () => {
  const inputs = {
    folder: "public",
    "base-url": "https://example.org/a",
    config: "my settings.yaml",
  };
  const { project, output } = await runAction("v1.2.3", inputs);
  assert.match(output, /^gh ada\/toolmatter v1\.2\.3$/m);
  assert.equal(firstUrl(project), "https://example.org/a/kiln/");
  assert.match(project.read("public/llms.txt"), /Kiln/);
});

test("at a branch, the action builds its source, and without a folder it only installs", async () => {
  const { project, output } = await runAction("main", {});
  assert.equal(output, `rustup install ${RUST}\ncargo ${RUST} ${repository}\n`);
  await project.output([join(project.read("path").trim(), "toolmatter"), "--version"]);
});
