// The same small site for each generator, on the sub-path /sub/. `files` takes the plugin's
// options as JSON. The home page links to the page about kilns, which has the search box.
// A site that `routes` changes pages without loading a document, and one that `rebuilds` runs the
// plugin at each change while it serves.

import { generator, python } from "./support.js";

const page = (title, body, fields = "") => `---\ntitle: ${title}\n${fields}\n---\n\n${body}\n`;

const DECLARATION = `webmcp:
  - { name: search_notes, description: Finds notes., filters: [clay], returns: [title, url, clay] }`;

/** `link` spells the address of a page, and `heading` is set where a theme does not show the title. */
function pages(folder, link, { heading = false, fields = "" } = {}) {
  const write = (name, title, body, own = "") => [
    `${folder}${name}.md`,
    page(title, `${heading ? `# ${title}\n\n` : ""}${body}`, fields + own),
  ];
  const box = "<toolmatter-search></toolmatter-search>";
  const links = ["kiln", "glaze", "rates", "members", "staff"].map(
    (it) => `[To ${it}](${link(it)})`,
  );
  return Object.fromEntries([
    write("index", "Pottery", `Welcome to the studio. See ${links.join(", ")}.`, DECLARATION),
    write("kiln", "Kiln", `Stoneware is fired for two days.\n\n${box}`, "clay: stoneware"),
    write("glaze", "Glaze", "Wood ash makes a fired pot shine.", "clay: porcelain"),
    write("rates", "Rates", "Zirconium costs a lot.", "search: false"),
    write("members", "Members", "Zirconium is in the cupboard."),
    write("staff", "Staff", "Zirconium is ordered on Mondays."),
  ]);
}

const astro = {
  build: [generator("astro"), "build"],
  develop: (port) => [generator("astro"), "dev", "--host", "127.0.0.1", "--port", port],
  out: "dist",
};
const astroConfig = (imports, integrations) => `${imports}
import toolmatter from "toolmatter/astro";
export default {
  site: "https://example.org", base: "/sub", devToolbar: { enabled: false },
  integrations: [${integrations}],
};`;

export const SITES = {
  Astro: {
    ...astro,
    routes: true,
    files: (options) => ({
      "package.json": '{"type": "module"}',
      "astro.config.mjs": astroConfig("", `toolmatter(${options})`),
      "src/layouts/Page.astro": `---
import { ClientRouter } from "astro:transitions";
const { title } = Astro.props.frontmatter;
---
<html lang="en"><head><meta charset="utf-8"><title>{title}</title><ClientRouter /></head>
<body><main><h1>{title}</h1><slot /></main></body></html>`,
      ...pages("src/pages/", (name) => `/sub/${name}/`, {
        fields: "layout: ../layouts/Page.astro\n",
      }),
    }),
  },

  Starlight: {
    ...astro,
    develop: undefined,
    files: (options) => ({
      "package.json": '{"type": "module", "dependencies": {"@astrojs/starlight": "*"}}',
      "astro.config.mjs": astroConfig(
        'import starlight from "@astrojs/starlight";',
        `starlight({ title: "Studio" }), toolmatter(${options})`,
      ),
      "public/favicon.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>',
      "src/content.config.js": `import { docsLoader } from "@astrojs/starlight/loaders";
import { docsSchema } from "@astrojs/starlight/schema";
import { defineCollection } from "astro:content";
export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`,
      ...pages("src/content/docs/", (name) => `/sub/${name}/`),
    }),
  },

  Eleventy: {
    build: [generator("eleventy")],
    // Its server has no option for the address that it listens on.
    develop: (port) => [
      "node",
      `--import=${new URL("loopback.js", import.meta.url)}`,
      generator("eleventy"),
      "--serve",
      `--port=${port}`,
    ],
    out: "out",
    host: "",
    rebuilds: true,
    files: (options) => ({
      "eleventy.config.mjs": `import toolmatter from "toolmatter/eleventy";
export default (eleventy) => { eleventy.addPlugin(toolmatter, ${options}); };
export const config = { pathPrefix: "/sub/", dir: { input: "pages", output: "out" } };`,
      "pages/_includes/page.njk": `<!doctype html><html lang="en"><head><meta charset="utf-8">
<title>{{ title }}</title></head><body><main><h1>{{ title }}</h1>{{ content | safe }}</main></body></html>`,
      ...pages("pages/", (name) => `/sub/${name}/`, { fields: "layout: page.njk\n" }),
    }),
  },

  VitePress: {
    build: [generator("vitepress"), "build", "docs"],
    develop: (port) => [
      generator("vitepress"),
      "dev",
      "docs",
      "--host",
      "127.0.0.1",
      "--port",
      port,
    ],
    out: "docs/.vitepress/dist",
    routes: true,
    files: (options) => ({
      "docs/.vitepress/config.mjs": `import { defineConfig } from "vitepress";
import withToolmatter from "toolmatter/vitepress";
export default withToolmatter(defineConfig({
  title: "Studio", base: "/sub/", sitemap: { hostname: "https://example.org/sub/" },
  srcExclude: ["**/unbuilt.md"], themeConfig: { search: { provider: "local" } },
  vite: { server: { fs: { strict: false } } },
}), ${options});`,
      "docs/unbuilt.md": page("Unbuilt", "No page shows this.", "search: false"),
      ...pages("docs/", (name) => `./${name}.md`, { heading: true }),
    }),
  },

  // The sources lie outside the site's folder, and one of them is translated.
  Docusaurus: {
    build: [generator("docusaurus"), "build", "website", "--no-minify"],
    develop: (port) => [
      generator("docusaurus"),
      ...["start", "website", "--no-open", "--host", "127.0.0.1", "--port", port],
    ],
    out: "website/build",
    routes: true,
    files: (options) => ({
      "website/package.json": "{}",
      "website/docusaurus.config.js": `export default {
  title: "Studio", url: "https://example.org", baseUrl: "/sub/",
  i18n: { defaultLocale: "en", locales: ["en", "de"] },
  presets: [["classic", { docs: { path: "../docs", routeBasePath: "/" }, blog: false }]],
  plugins: [["toolmatter/docusaurus", ${options}]],
};`,
      "website/i18n/de/docusaurus-plugin-content-docs/current/rates.md": page(
        "Preise",
        "Zirconium ist teuer.",
        "search: false",
      ),
      ...pages("docs/", (name) => `/${name}`),
    }),
  },

  MkDocs: {
    build: [python, "-m", "mkdocs", "build"],
    develop: (port) => [python, "-m", "mkdocs", "serve", "--dev-addr", `127.0.0.1:${port}`],
    out: "site",
    rebuilds: true,
    routes: true,
    files: (options) => ({
      "mkdocs.yml": `site_name: Studio
site_url: https://example.org/sub/
docs_dir: pages
theme: { name: material, font: false, features: [navigation.instant] }
plugins: [search, toolmatter: ${options}]`,
      ...pages("pages/", (name) => `${name}.md`),
    }),
  },
};
