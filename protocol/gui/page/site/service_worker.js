// Keeps one whole version of the site, and serves it with or without a network. scripts/packages/web_site.js puts this
// file at the site's top, after the definitions of VERSION and FILES.
/* global VERSION, FILES */

const scope = /** @type {any} */ (self);
const PREFIX = `sette ${scope.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

async function activate() {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await scope.clients.claim();
}

/** @param {Request} request */
async function serve(request) {
  const url = request.url.replace(/\/(index\.html)?([?#].*)?$/, "/");
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

scope.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
scope.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
scope.onfetch = (/** @type {any} */ event) => event.respondWith(serve(event.request));
scope.onmessage = () => scope.skipWaiting();
