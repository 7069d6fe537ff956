// Lays out the npm packages around a wheel's binary: `node assemble.js WHEEL BINARY FOLDER`.

import { chmodSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildSync } from "esbuild";

/** Each platform's package, and the end of its wheel's name. @type {Record<string, RegExp>} */
const PLATFORMS = {
  "linux-x64-glibc": /[-.](many)?linux.*_x86_64\.whl$/,
  "linux-arm64-glibc": /[-.](many)?linux.*_aarch64\.whl$/,
  "linux-x64-musl": /musllinux.*_x86_64\.whl$/,
  "linux-arm64-musl": /musllinux.*_aarch64\.whl$/,
  "darwin-x64": /macosx.*_x86_64\.whl$/,
  "darwin-arm64": /macosx.*_arm64\.whl$/,
  "win32-x64": /win_amd64\.whl$/,
  "win32-arm64": /win_arm64\.whl$/,
};

const [wheel, binary, out] = process.argv.slice(2);
const source = join(import.meta.dirname, "npm");
const repository = join(import.meta.dirname, "..");
const { private: _, ...manifest } = JSON.parse(readFileSync(join(source, "package.json"), "utf8"));
// Cargo.toml is the one place that states the version. A wheel would respell `1.0.0-rc.1`.
const version = readFileSync(join(repository, "Cargo.toml"), "utf8").match(/version = "(.*)"/)?.[1];
const platform = Object.keys(PLATFORMS).find((name) => PLATFORMS[name].test(basename(wheel)));
if (!platform) throw new Error(`npm has no package for the platform of ${basename(wheel)}`);

/** @param {string} folder @param {object} fields */
function describe(folder, fields) {
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(fields, null, 2)}\n`);
  cpSync(join(repository, "LICENSE"), join(folder, "LICENSE"));
}

const native = join(out, platform);
const [os, cpu, libc] = platform.split("-");
cpSync(binary, join(native, basename(binary)));
chmodSync(join(native, basename(binary)), 0o755);
cpSync(join(repository, "docs/grammar-licences.md"), join(native, "grammar-licences.md"));
describe(native, {
  name: `@toolmatter/${platform}`,
  version,
  description: `The toolmatter binary for ${platform}. Install the package "toolmatter".`,
  license: manifest.license,
  os: [os],
  cpu: [cpu],
  libc: libc && [libc],
  // Yarn cannot run a binary from inside its archives.
  preferUnplugged: true,
});

const main = join(out, "toolmatter");
// Outside a release no registry has the other platforms, so npm must not be sent to ask for them.
const platforms = process.env.RELEASE ? Object.keys(PLATFORMS) : [platform];
cpSync(source, main, { recursive: true });
cpSync(join(repository, "README.md"), join(main, "README.md"));
cpSync(join(repository, "src/source/schema.json"), join(main, "schema.json"));
describe(main, {
  ...manifest,
  version,
  optionalDependencies: Object.fromEntries(platforms.map((it) => [`@toolmatter/${it}`, version])),
});
buildSync({
  entryPoints: [join(source, "mcp.js")],
  outfile: join(main, "mcp.js"),
  bundle: true,
  format: "esm",
  packages: "external",
  // The paths in tsconfig.json lead to types, not to code.
  tsconfigRaw: {},
  define: { VERSION: JSON.stringify(version) },
});
