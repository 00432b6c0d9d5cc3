// Large files that are no part of the first load. Once fetched, they are there offline too.

/** Only secure pages have caches, and a browser may forbid them even so. */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(`duru downloads ${new URL('.', location.href).href}`);
  } catch {
    return undefined;
  }
}

/**
 * The query of `url` names a version, which takes the place of any other. `integrity` is the file's
 * hash, so that a broken download is never kept.
 */
export async function download(url: string, integrity: string): Promise<Uint8Array> {
  const cache = await openCache();
  const kept = await cache?.match(url);
  const bytes = await (kept ?? (await fetch(url, { integrity }))).arrayBuffer();
  if (!kept) {
    await cache?.delete(url, { ignoreSearch: true });
    await cache?.put(url, new Response(bytes)).catch(() => undefined); // the disk may be full
  }
  return new Uint8Array(bytes);
}
