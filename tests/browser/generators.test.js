// Sites built by real generators, injected, and called through Chromium's own WebMCP.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { callTool, findProgram, launch, Site, serve, toolNames, visit } from "./support/index.js";

const browser = await launch();
after(() => browser.close());

const DECLARATIONS = `webmcp:
  - { name: search_work, description: Finds case studies., pages: /work/**, filters: [tags, client] }
  - { name: list_work, kind: list, description: Lists case studies., pages: /work/**, returns: [title, client] }
  - { name: read_page, kind: read, description: Reads a page. }`;

const INVOICES = `Reads invoices with a language model.

## Retrieval

Past bookings are found by RAG.

\`\`\`sh
book --all
book --check
\`\`\`
`;

const source = (fields, body = "") => `---\n${fields}\n---\n${body}\n`;

function hugoSite() {
  const layout = `<!doctype html><html lang="en"><head><meta charset="utf-8">
<title>{{ .Title }} | {{ site.Title }}</title></head>
<body><header><h1>{{ site.Title }}</h1>Hire me</header><main><h1>{{ .Title }}</h1>{{ .Content }}
{{ range .Pages }}<h2><a href="{{ .RelPermalink }}">{{ .Title }}</a></h2>{{ .Summary }}{{ end }}
</main></body></html>`;
  return new Site({
    "hugo.toml": `baseURL = "https://example.org/sub/"\ntitle = "Studio"\n[markup.highlight]\nlineNos = true`,
    "layouts/_default/single.html": layout,
    "layouts/_default/list.html": layout,
    "content/work/_index.md": source(`title: Work\ncascade: { client: Acme }\n${DECLARATIONS}`),
    "content/work/Invoice Bot.md": source("title: Invoice bot\ntags: [n8n]", INVOICES),
    "content/misc/wiki.md": `+++\ntitle = "Wiki"\nurl = "/work/wiki/"\n[params]\nclient = "Umbra"\n+++\nA RAG wiki.`,
    "content/work/glaze.md": source("title: Glaze\ndraft: true", "Zirconium"),
    "content/work/rates.md": source("title: Rates\nsearch: false", "Zirconium"),
  })
    .exec(findProgram("hugo"))
    .inject();
}

function eleventySite() {
  return new Site({
    "_includes/page.njk": `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>{{ title }}</title></head>
<body><nav>Hire me</nav><div><h1>{{ title }}</h1>{{ content | safe }}</div></body></html>`,
    "index.md": source(`title: Studio\nlayout: page.njk\n${DECLARATIONS}`, "Welcome"),
    "work/work.json": JSON.stringify({ layout: "page.njk", client: "Acme", tags: "work" }),
    "work/invoice-bot/invoice-bot.md": source("title: Invoice bot\ntags: [n8n]", INVOICES),
    "work/x.md": source(
      `title: Wiki\nclient: Umbra\ndate: Last Modified\npermalink: "/work/{{ title | slugify }}/"`,
      "A RAG wiki.",
    ),
    "work/glaze.md": `---js\nconst title = "Glaze";\nconst draft = true;\n---\nZirconium`,
    "work/rates.md": source("title: Rates\nsearch: false", "Zirconium"),
  })
    .exec(findProgram("eleventy"), "--output", "public", "--quiet")
    .inject("--content", ".");
}

for (const [generator, build] of Object.entries({ Hugo: hugoSite, Eleventy: eleventySite })) {
  describe(`a site built by ${generator}, on a sub-path`, () => {
    let host;
    let page;
    const titles = async (tool, input) => {
      const { results } = await callTool(page, tool, input);
      return results.map((result) => result.title).sort();
    };

    before(async () => {
      host = await serve(build().out, { base: "/sub/" });
      page = await visit(browser, `${host.url}work/invoice-bot/`);
    });

    test("has the declared tools", async () => {
      assert.deepEqual(await toolNames(page), ["list_work", "read_page", "search_work"]);
    });

    test("answers with URLs that load", async () => {
      const { results } = await callTool(page, "search_work", { query: "RAG" });
      assert.equal(results.length, 2);
      for (const { url } of results) {
        assert.ok(url.startsWith(host.url) && (await fetch(url)).ok, url);
      }
    });

    test("filters by own and inherited fields", async () => {
      assert.deepEqual(await titles("list_work", {}), ["Invoice bot", "Wiki"]);
      assert.deepEqual(await titles("search_work", { query: "RAG", client: "Umbra" }), ["Wiki"]);
      const both = { query: "RAG", client: "Acme", tags: "n8n" };
      assert.deepEqual(await titles("search_work", both), ["Invoice bot"]);
    });

    test("shows no draft, excluded page or navigation", async () => {
      assert.deepEqual(await titles("search_work", { query: "zirconium hire" }), []);
      assert.ok((await callTool(page, "read_page", { page: "/work/rates/" })).error);
    });

    test("reads the current page with its code intact", async () => {
      const { markdown } = await callTool(page, "read_page", {});
      assert.match(markdown, /## Retrieval/);
      assert.match(markdown, /\nbook --all\nbook --check\n/);
    });
  });
}
