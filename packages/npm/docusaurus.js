import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { inject } from "./index.js";
import { lastBuildScript } from "./last-build.js";

/** @import { RouteConfig } from "@docusaurus/types" */

/** @type {(routes: RouteConfig[]) => string[]} */
const sourcesOf = (routes) =>
  routes.flatMap(({ metadata, routes = [] }) =>
    sourcesOf(routes).concat(metadata?.sourceFilePath ?? []),
  );

/** @type {typeof import("./types/docusaurus.js").default} */
export default function toolmatter(context, { id: _, ...options } = {}) {
  // Not every package manager lets us see the dependencies of Docusaurus.
  const core = createRequire(context.siteConfigPath).resolve("@docusaurus/core/package.json");
  const logger = createRequire(core)("@docusaurus/logger").default;
  const isServing = process.env.NODE_ENV === "development";
  const script = isServing && lastBuildScript(context.outDir, context.baseUrl, logger);
  const files = {
    directory: join(context.outDir, "toolmatter"),
    publicPath: `${context.baseUrl}toolmatter/`,
  };
  return {
    name: "toolmatter",
    injectHtmlTags: () => ({ headTags: script ? [{ tagName: "script", innerHTML: script }] : [] }),
    configureWebpack: () => /** @type {{}} */ (script ? { devServer: { static: [files] } } : {}),
    async postBuild(built) {
      // These hooks all run at once, and the sitemap tells which pages are unlisted. Writing it
      // again is the only way to wait for it.
      const sitemap = built.plugins.find(({ name }) => name === "docusaurus-plugin-sitemap");
      await sitemap?.postBuild?.(built);
      await inject({
        folder: built.outDir,
        root: built.siteDir,
        content: built.siteDir,
        // Each language is a build of its own, and sources may lie outside the site's folder.
        sources: sourcesOf(built.routes).map((file) => resolve(built.siteDir, file)),
        baseUrl: new URL(built.baseUrl, built.siteConfig.url).href,
        options,
        logger,
      });
    },
  };
}
