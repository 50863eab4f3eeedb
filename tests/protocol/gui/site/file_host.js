// A plain file host on loopback, which serves a folder under a sub-path with a space in it.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const PATH = "/my%20games/sette/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

/** The headers that give a page shared memory. */
export const ISOLATION = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

export class FileHost {
  /** Each path that was asked for, from the site's top. */
  requests = [];

  static async start(folder, headers = {}) {
    const host = Object.assign(new FileHost(), { folder, headers });
    host.server = createServer((request, response) => host.#serve(request, response)).listen(0, "127.0.0.1");
    await once(host.server, "listening");
    host.link = new URL(`http://127.0.0.1:${host.server.address().port}${PATH}`);
    return host;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  async #serve(request, response) {
    const { pathname } = new URL(request.url, this.link);
    const path = pathname.slice(PATH.length) || "index.html";
    this.requests.push(path);
    const body = pathname.startsWith(PATH) && (await readFile(join(this.folder, path)).catch(() => undefined));
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "Content-Type": type, ...this.headers }).end(body || undefined);
  }
}
