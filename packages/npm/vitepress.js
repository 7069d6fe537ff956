import { inject } from "./index.js";
import { lastBuildFiles, lastBuildScript } from "./last-build.js";

/** @import { Plugin, SiteConfig } from "vitepress" */

/** @returns {Plugin} */
function development() {
  /** @type {string | undefined} */
  let script;
  return {
    name: "toolmatter",
    apply: "serve",
    configureServer({ config, middlewares }) {
      /** @type {SiteConfig} */
      const { outDir, site, logger } = Reflect.get(config, "vitepress");
      script = lastBuildScript(outDir, site.base, logger);
      middlewares.use(lastBuildFiles(outDir));
    },
    transformIndexHtml: () => (script ? [{ tag: "script", children: script }] : []),
  };
}

/** @type {typeof import("./types/vitepress.js").default} */
export default function withToolmatter(config, options) {
  const { vue, vite } = config;
  const compilerOptions = vue?.template?.compilerOptions;
  // Vue drops an element that it takes for an unknown component.
  const isCustomElement = (/** @type {string} */ tag) =>
    tag === "toolmatter-search" || compilerOptions?.isCustomElement?.(tag);
  return {
    ...config,
    vue: {
      ...vue,
      template: { ...vue?.template, compilerOptions: { ...compilerOptions, isCustomElement } },
    },
    vite: { ...vite, plugins: [vite?.plugins, development()] },
    async buildEnd(built) {
      await config.buildEnd?.(built);
      const { base } = built.site;
      const host = built.sitemap?.hostname;
      await inject({
        folder: built.outDir,
        root: built.root,
        content: built.srcDir,
        excluded: built.userConfig.srcExclude,
        // A base such as `./` fits any address.
        baseUrl: host ? new URL(base, host).href : base.startsWith("/") ? base : undefined,
        options,
        logger: built.logger,
      });
    },
  };
}
