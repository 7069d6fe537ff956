import { fileURLToPath } from "node:url";
import { inject } from "./index.js";
import { lastBuildFiles, lastBuildScript } from "./last-build.js";

/** @type {typeof import("./types/astro.js").default} */
export default function toolmatter(options) {
  /** @type {import("astro").AstroConfig} */
  let config;
  return {
    name: "toolmatter",
    hooks: {
      "astro:config:setup"({ command, config, injectScript, logger }) {
        if (command !== "dev") return;
        const script = lastBuildScript(fileURLToPath(config.outDir), config.base, logger);
        if (script) injectScript("head-inline", script);
      },
      "astro:config:done"(done) {
        config = done.config;
      },
      "astro:server:setup"({ server }) {
        server.middlewares.use(lastBuildFiles(fileURLToPath(config.outDir)));
      },
      async "astro:build:done"({ dir, logger }) {
        await inject({
          folder: fileURLToPath(dir),
          root: fileURLToPath(config.root),
          content: fileURLToPath(config.srcDir),
          baseUrl: config.site ? new URL(config.base, config.site).href : config.base,
          options,
          logger,
        });
      },
    },
  };
}
