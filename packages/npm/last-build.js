// A development server that renders pages on demand has no HTML to index, so its pages get the
// tools of the last build.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

/** @import { IncomingMessage, ServerResponse } from "node:http" */
/** @import { Logger } from "./types/index.js" */

const ENTRY = "toolmatter/tools.js";
/** No part of the path can be `..`. */
const OWN_FILE = /\/(toolmatter(?:\/[\w-]+)+\.(\w+))(?:\?|$)/;

/**
 * The script that loads the tools into a page, or nothing before the first build.
 * @param {string} folder The generator's output.
 * @param {string} base The site's path.
 * @param {Logger} logger
 */
export function lastBuildScript(folder, base, logger) {
  if (!existsSync(join(folder, ENTRY))) {
    logger.info("Build the site once and restart, to have the tools and the search box here.");
    return undefined;
  }
  logger.info("The tools and the search box answer from the last build.");
  return `import(${JSON.stringify(base.replace(/\/?$/, `/${ENTRY}`))});`;
}

/**
 * Middleware that serves the `toolmatter/` folder of the last build.
 * @param {string} folder
 * @returns {(request: IncomingMessage, response: ServerResponse, next: () => void) => void}
 */
export function lastBuildFiles(folder) {
  return (request, response, next) => {
    const [, path, extension] = request.url?.match(OWN_FILE) ?? [];
    if (!path) return next();
    const type = extension === "js" ? "text/javascript" : "application/json";
    readFile(join(folder, path)).then(
      (body) => response.writeHead(200, { "content-type": type }).end(body),
      () => next(),
    );
  };
}
