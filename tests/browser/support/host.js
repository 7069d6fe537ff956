// A static host on loopback, as awkward as a test wants it.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const COMMON_TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".txt": "text/plain",
  ".xml": "application/xml",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
};

/**
 * @typedef {object} HostOptions
 * @property {string} [base] The sub-path, as in `/sub/`.
 * @property {Record<string, string>} [headers] Sent with every response.
 * @property {boolean} [strict] Hide `_*` and `.*`, serve only common extensions, cache for a year.
 */

/**
 * Answers in the host's place with a status, drops the connection, or (by returning nothing,
 * perhaps after a wait) lets the request pass.
 * @typedef {number | "drop" | undefined} Fault
 * @typedef {(path: string) => Fault | Promise<Fault>} Intercept
 */

/**
 * Serves `folder`, reading it afresh for each request. `requests` logs each path asked for;
 * assign to `intercept` to inject failures and delays.
 * @param {string} folder
 * @param {HostOptions} options
 */
export async function serve(folder, { base = "/", headers = {}, strict = false } = {}) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "/", host.url).pathname;
    host.requests.push(path);
    const fault = await host.intercept?.(path);
    if (fault === "drop") return request.socket.destroy();
    if (fault) return response.writeHead(fault, headers).end();

    const file = path.startsWith(base) && (await find(folder, path.slice(base.length), strict));
    if (!file) {
      const page = await find(folder, "404.html", strict);
      return response.writeHead(404, { "content-type": "text/html", ...headers }).end(page?.body);
    }
    const etag = `"${createHash("sha1").update(file.body).digest("hex")}"`;
    response.writeHead(request.headers["if-none-match"] === etag ? 304 : 200, {
      "content-type": file.type ?? "application/octet-stream",
      "cache-control": strict ? "max-age=31536000" : "no-cache",
      etag,
      ...headers,
    });
    response.end(file.body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const host = {
    origin: `http://127.0.0.1:${port}`,
    /** The site root, ending in `/`. */
    url: `http://127.0.0.1:${port}${base}`,
    requests: /** @type {string[]} */ ([]),
    intercept: /** @type {Intercept | undefined} */ (undefined),
    close() {
      server.close().closeAllConnections();
    },
  };
  server.unref();
  return host;
}

/**
 * The file that answers the URL path `path`, which lies below the site root.
 * @param {string} folder
 * @param {string} path
 * @param {boolean} strict
 */
export async function find(folder, path, strict = false) {
  const name = join("/", decodeURIComponent(path));
  if (strict && /\/[_.]/.test(name)) return undefined;
  for (const candidate of [name, join(name, "index.html"), `${name}.html`]) {
    const type = COMMON_TYPES[extname(candidate)];
    const body = await readFile(join(folder, candidate)).catch(() => undefined);
    if (body && (type || !strict)) return { body, type };
  }
  return undefined;
}
