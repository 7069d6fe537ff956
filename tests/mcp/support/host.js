// A host on loopback that sends whatever a test wants.

import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { find } from "../../browser/support/host.js";

/**
 * Serves `folder` for as long as the test `t`, over https if given a key and a certificate. A
 * function in `answer` may end a response, or hold it back by returning true.
 */
export async function host(t, folder, tls) {
  const site = { requests: [], answer: undefined };
  async function respond(request, response) {
    // A request to a proxy has a whole URL here.
    const path = new URL(request.url, site.url).pathname;
    site.requests.push(request.url);
    const file = await find(folder, path);
    response.setHeader("content-type", file?.type ?? "text/html");
    if (site.answer?.(path, response, file?.body) === true || response.writableEnded) return;
    response.writeHead(file ? 200 : 404).end(file?.body ?? "<h1>Not found</h1>");
  }
  const server = tls ? createSecureServer(tls, respond) : createServer(respond);
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  site.url = `${tls ? "https" : "http"}://127.0.0.1:${server.address().port}/`;
  return site;
}
