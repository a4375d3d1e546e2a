// The service worker, which keeps the whole page working without a network.
//
// Each build has a cache of its own, which is filled whole before the build takes over. Only the
// module for pictures is left out, and is kept once it has been needed.

declare const self: ServiceWorkerGlobalScope;

// The cache's name includes the path, since one host may serve several copies of the page.
const CACHE_PREFIX = `ninefold ${self.registration.scope} `;
const CACHE = CACHE_PREFIX + BUILD;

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

/** The page comes from the cache too, since the host may have only a part of a new build. */
async function respond(request: Request, name: RequestInfo): Promise<Response> {
  const own = await caches.match(name, { cacheName: CACHE, ignoreVary: true });
  return own ?? (await caches.match(name, { ignoreVary: true })) ?? download(request);
}

async function download(request: Request): Promise<Response> {
  const response = await fetch(request);
  if (response.ok && FILES_ON_DEMAND.some((name) => request.url.endsWith(name))) {
    // A full disk must not keep the module from being used.
    await (await caches.open(CACHE)).put(request, response.clone()).catch(() => {});
  }
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  const name = pathname.slice(new URL(self.registration.scope).pathname.length);
  if (request.mode !== "navigate") event.respondWith(respond(request, request));
  else if (name === "" || name === "index.html") event.respondWith(respond(request, "./"));
});

export {};
