// A static host as visitors meet it: HTTP/2, gzip, and a round trip before each answer.

import { execFileSync } from "node:child_process";
import { createHash, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { createSecureServer } from "node:http2";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { launch, visit } from "../../tests/browser/support/chromium.js";
import { find } from "../../tests/browser/support/host.js";

/** The folders that the engines keep their files in. Only these are delayed and counted. */
const SEARCH_FILES = /^\/(toolmatter|pagefind)\//;

/** A Chromium, and hosts whose certificate it trusts. */
export class Network {
  static async start() {
    const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout - -out -";
    const pem = execFileSync("openssl", request.split(" "), { stdio: "pipe" });
    // Merely ignoring certificate errors would turn the browser's cache off.
    const key = new X509Certificate(pem).publicKey.export({ type: "spki", format: "der" });
    const fingerprint = createHash("sha256").update(key).digest("base64");
    const args = [`--ignore-certificate-errors-spki-list=${fingerprint}`];
    return new Network(await launch({ args }), pem);
  }

  /**
   * @param {import("playwright-core").Browser} browser
   * @param {Buffer} pem
   */
  constructor(browser, pem) {
    this.browser = browser;
    this.pem = pem;
  }

  /**
   * Serves `folder`. Set `roundTrip`, in milliseconds, to delay the search files.
   * @param {string} folder
   */
  async host(folder) {
    /** @type {Map<string, ReturnType<typeof compressed>>} */
    const responses = new Map();
    const server = createSecureServer({ key: this.pem, cert: this.pem }, async (request, reply) => {
      const path = request.url.replace(/\?.*/, "");
      const isCounted = SEARCH_FILES.test(path);
      const delay = isCounted && host.roundTrip > 0 && sleep(host.roundTrip);
      // A request belongs to the round trip after the last one that has been answered.
      const trip = host.trips + 1;
      const file = responses.getOrInsertComputed(path, () => compressed(folder, path));
      const [response] = await Promise.all([file, delay]);
      if (delay) host.trips = Math.max(host.trips, trip);
      if (isCounted) host.transfers.push({ path, bytes: response?.body.length ?? 0 });
      reply.writeHead(response ? 200 : 404, response?.headers).end(response?.body ?? "");
    });
    await once(server.listen(0, "127.0.0.1").unref(), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    const host = {
      roundTrip: 0,
      /** How many round trips the delayed requests have taken, one after the other. */
      trips: 0,
      transfers: /** @type {{path: string, bytes: number}[]} */ ([]),
      /** Opens the home page with an empty cache. */
      open: () => {
        Object.assign(host, { transfers: [], trips: 0 });
        return visit(this.browser, `https://127.0.0.1:${port}/`);
      },
    };
    return host;
  }

  [Symbol.asyncDispose]() {
    return this.browser.close();
  }
}

/** @typedef {Awaited<ReturnType<Network["host"]>>} Host */

/**
 * A file in whichever is smaller, gzip or its own bytes: Pagefind compresses its own files.
 * @param {string} folder
 * @param {string} path
 */
async function compressed(folder, path) {
  const file = await find(folder, path);
  if (!file) return undefined;
  const headers = {
    "content-type": file.type ?? "application/octet-stream",
    "cache-control": "max-age=600",
  };
  const body = gzipSync(file.body);
  if (body.length >= file.body.length) return { headers, body: file.body };
  return { headers: { ...headers, "content-encoding": "gzip" }, body };
}
