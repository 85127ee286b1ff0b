// The service worker. The network comes first, so a new build shows at once; the copy kept
// from the last visit answers when the network fails or stalls.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = `perfect-play ${worker.registration.scope}`;
const PATIENCE_MS = 3000;

/** @param {string} url */
async function refresh(url) {
  const response = await fetch(url, { cache: "no-cache" });
  if (response.ok && !response.redirected) {
    const copy = response.clone();
    // A full disk must not stop the page from loading.
    caches
      .open(CACHE)
      .then((cache) => cache.put(url, copy))
      .catch(() => {});
  }
  return response.redirected ? Response.redirect(response.url) : response;
}

/** @param {string} url */
async function answer(url) {
  const fresh = refresh(url);
  fresh.catch(() => {}); // Handled below, once we know whether there is a copy.
  const kept = await caches.match(url, { cacheName: CACHE, ignoreSearch: true });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([
    fresh.then(
      (reply) => (reply.status < 500 ? reply : kept),
      () => kept,
    ),
    late,
  ]);
}

/** @param {string} url */
const ours = (url) => url.startsWith(worker.registration.scope);

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && ours(url)) event.respondWith(answer(url.split("#")[0]));
});
// A first visit loads its files before this worker exists, so the page lists them afterwards.
worker.addEventListener("message", (event) => {
  event.waitUntil(Promise.allSettled(event.data.filter(ours).map(refresh)));
});
