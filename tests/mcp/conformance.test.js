// The official conformance suite, in each scenario that applies to a server with only tools. The
// others need prompts, resources, logging, sessions, or tools that send media or ask questions.

import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { findProgram } from "../browser/support/programs.js";
import { injected } from "../browser/support/tools.js";
import { httpServer, run } from "./support/programs.js";

const IN_BOTH = [
  "tools-list",
  "tools-call-simple-text",
  "tools-call-error",
  "dns-rebinding-protection",
];
const SCENARIOS = {
  "2025-11-25": [...IN_BOTH, "server-initialize", "ping"],
  "2026-07-28": [
    ...IN_BOTH,
    "server-stateless",
    "server-sse-multiple-streams",
    "http-header-validation",
    "caching",
  ],
};
/** Checks within those scenarios that need a tool which asks the client, prompts or resources. */
const NOT_APPLICABLE = [
  "sep-2575-server-rejects-undeclared-capability",
  "sep-2575-missing-capability-http-400",
  "sep-2549-prompts-list-caching-hints",
  "sep-2549-resources-list-caching-hints",
  "sep-2549-resources-templates-list-caching-hints",
];

// The suite calls tools by these names. A search without a query fails, as it expects of the last.
const site = injected(`
  - { name: test_simple_text, kind: list, description: Lists the pages. }
  - { name: test_logging_tool, kind: list, description: Lists the pages. }
  - { name: test_streaming_elicitation, kind: list, description: Lists the pages. }
  - { name: test_error_handling, description: Searches the site. }`);

for (const [revision, scenarios] of Object.entries(SCENARIOS)) {
  test(`the conformance suite passes for revision ${revision}`, async (t) => {
    const url = await httpServer(t, site.out);
    const results = join(site.root, revision);
    // One run of all scenarios takes less time than starting the suite for each of ours.
    const args = ["--url", url.href, "--suite", "all", "--spec-version", revision, "-o", results];
    await run(["server", ...args], { program: findProgram("conformance") });

    for (const scenario of scenarios) {
      const [file] = globSync(`${revision}/server-${scenario}-2*/checks.json`, { cwd: site.root });
      const checks = JSON.parse(site.read(file));
      const isFault = ({ id, status }) =>
        /FAILURE|WARNING/.test(status) && !NOT_APPLICABLE.includes(id);
      assert.deepEqual(checks.filter(isFault), [], scenario);
      assert.ok(
        checks.some(({ status }) => status === "SUCCESS"),
        scenario,
      );
    }
  });
}
