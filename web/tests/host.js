// A static host for the built page, under a sub-path on the loopback address.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const PATH = "/some/where/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".css": "text/css",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** A test may replace `read` to deploy other files, and `fails` to have some answered with 503. */
export async function startHost() {
  const host = {
    served: [],
    missing: [],
    read: (name) => readFile(`dist/${name}`),
    fails: () => false,
    goOffline: () => server.close().closeAllConnections(),
  };
  const server = createServer(async ({ url }, response) => {
    const name = url.slice(PATH.length) || "index.html";
    if (host.fails(name)) return response.writeHead(503).end("Try again later");
    const bytes = url.startsWith(PATH) && (await host.read(name).catch(() => null));
    (bytes ? host.served : host.missing).push(name);
    const headers = { "content-type": TYPES[extname(name)] ?? "", "cache-control": "no-store" };
    response.writeHead(bytes ? 200 : 404, headers).end(bytes || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}${PATH}` });
}
