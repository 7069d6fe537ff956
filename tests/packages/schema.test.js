// Holds `toolmatter schema` to the parser.

import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { html, repository, Site } from "../browser/support/index.js";
import { yaml } from "./support.js";

const site = new Site({ "public/index.html": html("Home", "<p>Clay.") });
const schema = JSON.parse(site.run("schema").stdout);
const { definitions } = schema;
const isValid = new Ajv({ strictTypes: false }).compile(schema);

/** The parser's errors. */
function faults(config) {
  // The parser reports every fault at once, and this last key keeps the run from going further.
  site.write({ "toolmatter.yaml": JSON.stringify({ ...config, zzz: 1 }, null, 1) });
  const { diagnostics } = JSON.parse(site.run("inject", "public", "--json").stdout);
  return diagnostics.slice(0, -1);
}

const tool = (keys) => ({ webmcp: [{ name: "find", description: "Finds.", ...keys }] });

test("the schema has the parser's keys, at every level", () => {
  const unknown = { xqxqxq: 1 };
  const levels = [
    [schema, unknown],
    [definitions.tool, tool(unknown)],
    [definitions.items, tool({ items: { select: "li", ...unknown } })],
    [definitions.example, tool({ examples: [unknown] })],
    [definitions.tool.properties.query.anyOf[1], tool({ query: unknown })],
  ];
  for (const [{ properties }, config] of levels) {
    const [, known] = faults(config)[0].help.match(/the keys here are ([^;]*)/);
    assert.deepEqual(Object.keys(properties).sort(), known.split(", ").sort());
  }
  const [, kinds] = faults(tool({ kind: "xqxqxq" }))[0].help.match(/the kinds are (.*)/);
  assert.deepEqual(definitions.tool.properties.kind.enum, kinds.split(", "));
});

/** For each key of a tool: a sound value first, then others of either sort. */
const TOOL_VALUES = {
  name: ["a.b-c_1", "a b", "a".repeat(129), ""],
  description: ["Finds.", "", ["a"]],
  title: ["Find", 2024, { a: 1 }],
  offer_on: ["/a/**", ["/a", "!/b"], [], [["/a"]]],
  max_chars: [100, 99, 1.5],
  examples: [
    [{ input: { query: "a" } }],
    { input: {} },
    ["a"],
    [{ input: "a" }],
    [{ expect: "none" }],
  ],
  pages: [["/a/**"], "/a", []],
  items: [
    ".card",
    { select: "li", fields: { title: "h3" } },
    { from: "a.yml", fields: { title: "name" } },
    { from: "a.yml" },
    { from: "a.yml", fields: { url: "a" } },
    { select: "li", from: "a.yml", fields: { title: "a" } },
    { fields: { title: "a" } },
  ],
  query: ["term", { name: "term", description: "A term" }, "two words", { name: "a b" }],
  filters: [
    ["tags"],
    "tags, year",
    { year: "number" },
    ["tags", { year: "date" }],
    { year: "era" },
  ],
  returns: [["title"], { titel: "title" }, [], { a: ["b"] }],
  sort: ["-year", "a, b"],
  engine: ["pagefind", "/a.js#find", "window.find", "lunr"],
  untrusted: [true, "maybe"],
  exposed_to: [["https://a.example"], "https://a.example/path", "a.example"],
  data: [{ a: 1 }, [1]],
  run: ["/a.js#b", "window.a.b", "a.js"],
  parameters: [{ type: "object" }, { type: "string" }],
  read_only: [false, 3],
  consequential: [false, 3],
  form: ["#contact", ["#a"]],
  fields: [{ email: "Yours" }, ["email"]],
  autosubmit: [true, 3],
};
const NEEDED = { data: ["data"], script: ["run", "read_only"], form: ["form"] };
const sound = (keys) => Object.fromEntries(keys.map((key) => [key, TOOL_VALUES[key][0]]));

function assertAgreement(config) {
  const found = faults(config).map((fault) => fault.message);
  assert.equal(isValid(config), found.length === 0, `${JSON.stringify(config)}: ${found}`);
}

test("the schema and the parser agree on each key of each kind of tool", () => {
  const { kind: kinds, ...keys } = definitions.tool.properties;
  for (const kind of kinds.enum) {
    const least = { kind, ...sound(NEEDED[kind] ?? []) };
    for (const key of ["name", "description", ...Object.keys(least)]) {
      assertAgreement(JSON.parse(JSON.stringify(tool({ ...least, [key]: undefined }))));
    }
    for (const key of Object.keys(keys)) {
      const withValue = (value) => tool({ ...least, [key]: value });
      const values = TOOL_VALUES[key];
      const isOwn = isValid(withValue(values[0]));
      for (const value of isOwn ? values : [values[0]]) assertAgreement(withValue(value));
    }
  }
  assertAgreement(tool(sound(["items", "engine"])));
  assertAgreement(tool({ kind: "script", run: "/a.js#b", read_only: true, consequential: true }));
});

test("they agree on values of every type for each key of the configuration", () => {
  const values = ["/a", ["/a"], [], [["a", "b"]], [["a"]], true, 7, { a: 1 }];
  for (const key of Object.keys(schema.properties)) {
    // Only `build` reads `paginate`, and a schema cannot tell a selector from other text.
    const tried = key === "paginate" ? [7, true] : values;
    for (const value of key.endsWith("_selectors") ? ["p", ["p"], { a: 1 }] : tried) {
      assertAgreement({ [key]: value });
    }
  }
  assertAgreement({ extra: tool({ sort: "a" }) });
});

test("the example site's configuration and the manual's declarations are valid", () => {
  const read = (path) => readFileSync(join(repository, path), "utf8");
  const blocks = globSync("docs/*.md", { cwd: repository }).flatMap(
    (path) => read(path).match(/(?<=```yaml\n)webmcp:[^`]*(?:`[^`\n]+`[^`]*)*/g) ?? [],
  );
  assert.ok(blocks.length >= 3);
  for (const text of [read("example-site/toolmatter.yaml"), ...blocks]) {
    assert.ok(isValid(yaml.load(text)), `${text}\n${JSON.stringify(isValid.errors)}`);
  }
});
