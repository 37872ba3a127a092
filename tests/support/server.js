// A plain static host on loopback, for tests and the benchmark.

import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

export const ROOT = resolve(import.meta.dirname, "../..");

/** The built site: `dist/`, or the folder in MANCALA_DIST. */
export const DIST = resolve(ROOT, process.env.MANCALA_DIST ?? "dist");

const SUB_PATH = "/games/mancala/";

const [, STRICT_CSP] = readFileSync(`${ROOT}/docs/hosting.md`, "utf8").match(
  /^Content-Security-Policy: (.*)/m,
);

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** The header that docs/hosting.md recommends. Three pages carry policies of their own. */
const strictHeaders = (path) =>
  /^(mancala|embed|examples)\.html$/.test(path) ? {} : { "content-security-policy": STRICT_CSP };

/**
 * Serves `folder` under a sub-path, on a free port. A test may change the result's fields as it goes:
 * `folder` to deploy another version, `pages` to add files (path to text) or to answer by hand (path to
 * a function of the response), and `cut` (a function of the path) to break connections. `requests` lists
 * the paths asked for. Like some real hosts, it serves the sub-path without its last slash as it is.
 */
export async function serve({ folder = DIST, pages = {}, headers = strictHeaders, gzip = false } = {}) {
  const site = { folder, pages, cut: () => false, requests: [] };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    if (!`${pathname}/`.startsWith(SUB_PATH)) return response.writeHead(404).end();
    const path = pathname.slice(SUB_PATH.length) || "index.html";
    site.requests.push(path);
    if (site.cut(path)) return request.socket.destroy();
    if (site.pages[path] instanceof Function) return site.pages[path](response, request);
    const body = site.pages[path] ?? (await readFile(join(site.folder, path)).catch(() => null));
    if (body === null) return response.writeHead(404, headers(path)).end();
    response.writeHead(200, {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
      ...(gzip && { "content-encoding": "gzip" }),
      ...headers(path),
    });
    response.end(gzip ? gzipSync(body) : body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
