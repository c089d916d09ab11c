// The two caches of one copy of the site, shared by the page and the service worker. They are named
// after its address, so that copies under other paths of the same origin keep their own.

export function siteCacheName(site: URL): string {
  return `modmul-lab:site:1:${site.pathname}`;
}

export function modelCacheName(site: URL): string {
  return `modmul-lab:models:1:${site.pathname}`;
}

export async function deleteCaches(site: URL): Promise<void> {
  await caches.delete(siteCacheName(site));
  await caches.delete(modelCacheName(site));
}

/** What a page may ask of a service worker. It answers the last two with whether the site is whole. */
export type WorkerRequest = "take over" | "drop old files" | "look" | "refill";

/** A login portal or a host's fallback page answers 200 too, and must not be stored as our file. */
export function isFile(url: string, { status, headers }: Response): boolean {
  const isPage = headers.get("Content-Type")?.includes("html");
  return status === 200 && (!isPage || url.endsWith(".html"));
}

/** `no-store` keeps a second copy out of the HTTP cache, and the service worker's hands off. */
export async function storeModelFile(cache: Cache, url: URL, signal?: AbortSignal): Promise<void> {
  const response = await fetch(url, { cache: "no-store", signal });
  if (!isFile(url.href, response)) {
    throw new Error(
      "The server does not have a model's file. If the site was updated, update too.",
    );
  }
  await cache.put(url, response);
}

export async function storedUrls(cacheName: string): Promise<Set<string>> {
  // Opening a cache would bring it back after its removal.
  if (!(await caches.has(cacheName))) return new Set();
  const requests = await (await caches.open(cacheName)).keys();
  return new Set(requests.map(({ url }) => url));
}
