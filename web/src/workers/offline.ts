// The service worker, which keeps the whole page working without a network.
//
// Each build has a cache of its own, which is filled whole before the build takes over.

declare const self: ServiceWorkerGlobalScope;

// The cache's name includes the path, since one host may serve several copies of the page.
const CACHE_PREFIX = `ninefold ${self.registration.scope} `;
const CACHE = CACHE_PREFIX + BUILD;
/** How long to wait for the host, before the page comes from the cache. */
const PATIENCE_MS = 3000;

async function install(): Promise<void> {
  const requests = OFFLINE_FILES.map((it) => new Request(it, { cache: "no-cache" }));
  try {
    await (await caches.open(CACHE)).addAll(requests);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await self.skipWaiting();
}

/** Deletes the caches of older builds. The last one stays, for tabs that are still open on it. */
async function activate(): Promise<void> {
  const old = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE,
  );
  await Promise.all(old.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The host's page, which may be a new build. If the host fails or is slow, the cached one. */
async function page(request: Request): Promise<Response> {
  const [fresh, kept] = [
    fetch(request),
    caches.match("./", { cacheName: CACHE, ignoreVary: true }),
  ];
  const timeOut = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([fresh.catch(() => null), timeOut]);
  return response && response.status < 400 ? response : ((await kept) ?? fresh);
}

async function file(request: Request): Promise<Response> {
  const own = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  const name = pathname.slice(new URL(self.registration.scope).pathname.length);
  if (request.mode !== "navigate") event.respondWith(file(request));
  else if (name === "" || name === "index.html") event.respondWith(page(request));
});

export {};
