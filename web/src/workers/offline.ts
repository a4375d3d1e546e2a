// The service worker, which keeps the page working without a network.

declare const self: ServiceWorkerGlobalScope;

// The cache's name includes the path, since one host may serve several copies of the page.
const CACHE_PREFIX = `ninefold ${self.registration.scope} `;
const CACHE = CACHE_PREFIX + BUILD;

async function install(): Promise<void> {
  const fresh = new Request("./", { cache: "reload" });
  await (await caches.open(CACHE)).addAll(OFFLINE_FILES.map((it) => (it === "./" ? fresh : it)));
}

/** Deletes the caches of older builds. By now no tab of an older build is open. */
async function activate(): Promise<void> {
  const old = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE,
  );
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const cache = await caches.open(CACHE);
  if (request.mode === "navigate") {
    return fetch(request).catch(async () => (await cache.match("./")) ?? Response.error());
  }
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok) await cache.put(request, response.clone()).catch(() => {});
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

export {};
