// Loaded into a development server that would listen on every address, to keep it on loopback.

import { Server } from "node:net";

const { listen } = Server.prototype;
Server.prototype.listen = function (where) {
  return listen.call(this, { port: where.port ?? where, host: "127.0.0.1" });
};
