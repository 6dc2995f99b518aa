// The service worker. It keeps one release, the page and the engine that the page names, and touches nothing else.

/** The build fills these in, so each release is a new worker with a cache of its own. */
declare const release: { id: string; engine: string };

interface Lifecycle extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Fetching extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const registration: ServiceWorkerRegistration;
declare function skipWaiting(): Promise<void>;

/** How long a network that neither answers nor fails may hold up the page. */
const patience = 3000;

const page = registration.scope;
const engine = page + release.engine;
// Other copies of the site on this origin have caches too.
const cachePrefix = `debscope ${page} `;
const cacheName = cachePrefix + release.id;

async function install() {
  // A host need not serve index.html for the folder, or may serve the next release's by now.
  const html = await fetch(`${page}index.html`, { cache: "no-cache" });
  const text = await html.text();
  if (!html.ok || !text.includes(release.engine)) throw new Error("The page is of another release.");
  const cache = await caches.open(cacheName);
  await cache.add(engine);
  await cache.put(page, new Response(text, { headers: { "content-type": "text/html; charset=utf-8" } }));
  await skipWaiting();
}

async function dropOtherReleases() {
  for (const name of await caches.keys())
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
}

/** The network comes first, so a new release shows at once. Its engine has another name, so the two never mix. */
async function newestPage(request: Request) {
  const fetched = fetch(request, { cache: "no-cache" });
  const late = new Promise<undefined>((giveUp) => setTimeout(giveUp, patience));
  const response = await Promise.race([fetched, late]).catch(() => undefined);
  if (response && response.status < 500) return response;
  return (await caches.match(page, { cacheName })) ?? fetched;
}

addEventListener("install", (event) => (event as Lifecycle).waitUntil(install()));
addEventListener("activate", (event) => (event as Lifecycle).waitUntil(dropOtherReleases()));
addEventListener("fetch", (event) => {
  const { request } = event as Fetching;
  const url = request.url.replace(/[?#].*/, "");
  if (request.mode === "navigate" && (url === page || url === `${page}index.html`)) {
    (event as Fetching).respondWith(newestPage(request));
  } else if (url === engine) {
    (event as Fetching).respondWith(caches.match(engine, { cacheName }).then((kept) => kept ?? fetch(request)));
  }
});

export {};
