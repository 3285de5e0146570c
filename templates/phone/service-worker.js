// Keeps a hosted phone page working offline. The host is asked first, so whatever is uploaded shows at the next opening.

const worker = /** @type {ServiceWorkerGlobalScope & typeof globalThis} */ (self);

const FOLDER = worker.registration.scope;
const PAGE = `${FOLDER}index.html`;
// All the games on a host share its caches.
const CACHE_NAME = `player-aids ${FOLDER}`;
// After this long the kept copy shows, and the host's is kept for next time.
const PATIENCE_MS = 2000;

async function fetchAndKeepPage() {
  const response = await fetch(PAGE, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${PAGE}: ${response.status}`);
  // Some hosts redirect index.html to its folder, and a browser won't open a response that came that way.
  const page = new Response(await response.blob(), { headers: { "Content-Type": "text/html" } });
  try {
    const cache = await caches.open(CACHE_NAME);
    await cache.put(PAGE, page.clone());
  } catch {
    // A full phone still gets the new page.
  }
  return page;
}

/** @param {FetchEvent} event */
async function newestPage(event) {
  const fresh = fetchAndKeepPage().catch(() => null);
  event.waitUntil(fresh);
  const kept = await caches.match(PAGE, { cacheName: CACHE_NAME });
  if (!kept) return (await fresh) ?? fetch(event.request);
  const timeUp = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([fresh, timeUp])) ?? kept;
}

worker.addEventListener("install", (event) => {
  event.waitUntil(fetchAndKeepPage());
  worker.skipWaiting();
});

// Anything else in the folder, or below it, may be another game's.
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (address === FOLDER || address === PAGE) event.respondWith(newestPage(event));
});
