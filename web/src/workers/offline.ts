// The service worker. It keeps one version of the site: the first load at once, and the rest as
// soon as the page says that it is being used.
declare const self: ServiceWorkerGlobalScope;
declare const SITE: { version: string; first: string[]; rest: string[] };

const NETWORK_PATIENCE_MS = 3000;

// Caches are shared by the whole origin, where other copies of the site may live.
const { scope } = self.registration;
const prefix = `duru ${scope} `;
const siteCache = prefix + SITE.version;

const absolute = (path: string) => new URL(path, scope).href;
const files = new Set([...SITE.first, ...SITE.rest].map(absolute));
const page = absolute('index.html');

async function keep(paths: string[]): Promise<void> {
  const cache = await caches.open(siteCache);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  // Some hosts redirect index.html to its folder, and a redirect cannot answer a navigation.
  const urls = paths.map(absolute).map((url) => (url === page ? scope : url));
  const requests = urls
    .filter((url) => !kept.has(url))
    .map((url) => {
      const unchanging = url.startsWith(absolute('assets/'));
      return new Request(url, { cache: unchanging ? 'default' : 'no-cache' });
    });
  await cache.addAll(requests);
}

/** A new version takes the place of an old one only when it is whole. */
async function install(): Promise<void> {
  await keep(self.registration.active ? [...SITE.first, ...SITE.rest] : SITE.first);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== siteCache) await caches.delete(name);
  }
  await self.clients.claim();
}

function stored(url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName: siteCache, ignoreVary: true });
}

/** The network comes first for the page alone, so that a new version shows at the next visit. */
async function openPage(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const tooSlow = new Promise<null>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, null));
  const response = await Promise.race([fresh.catch(() => null), tooSlow]);
  if (response && response.status < 400) return response;
  return (await stored(scope)) ?? fresh;
}

async function openFile(request: Request): Promise<Response> {
  return (await stored(request.url)) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', (event) => event.waitUntil(keep(SITE.rest)));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET') return;
  if (request.mode === 'navigate' && [scope, page].includes(origin + pathname)) {
    event.respondWith(openPage(request));
  } else if (files.has(request.url)) {
    event.respondWith(openFile(request));
  }
});

export {};
