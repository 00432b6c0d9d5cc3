// The service worker. It keeps one whole version of the site.
declare const self: ServiceWorkerGlobalScope;
declare const SITE: { version: string; files: string[] };

const NETWORK_PATIENCE_MS = 3000;

// Caches are shared by the whole origin, where other copies of the site may live.
const { scope } = self.registration;
const prefix = `duru ${scope} `;
const siteCache = prefix + SITE.version;

const absolute = (path: string) => new URL(path, scope).href;
const files = new Set(SITE.files.map(absolute));
const page = absolute('index.html');

async function install(): Promise<void> {
  const cache = await caches.open(siteCache);
  // Some hosts redirect index.html to its folder, and a redirect cannot answer a navigation.
  const requests = [...files].map((url) => {
    const unchanging = url.startsWith(absolute('assets/'));
    return new Request(url === page ? scope : url, { cache: unchanging ? 'default' : 'no-cache' });
  });
  await cache.addAll(requests);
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
