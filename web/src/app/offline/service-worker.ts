/// <reference lib="webworker" />
import { PrecacheController, type PrecacheEntry } from "workbox-precaching";
import { NetworkFirst } from "workbox-strategies";
import type { PublishedCourse } from "../../course/course.ts";
import { COURSE_FILE } from "../../course/paths.ts";
import { MODEL_INDEX_FILE, type ModelIndex } from "../../designs/model-index.ts";
import {
  deleteCaches,
  isFile,
  modelCacheName,
  siteCacheName,
  storedUrls,
  storeModelFile,
  type WorkerRequest,
} from "./storage.ts";

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

const SITE = new URL(self.registration.scope);
/** Their names change with their content, so those of two versions can be stored side by side. */
const ASSETS = new URL("assets/", SITE).href;
const COURSE = new URL(COURSE_FILE, SITE).href;
const LOOPBACK_PATIENCE_MS = 3000;
const COURSE_PATIENCE_SECONDS = 4;

const precache = new PrecacheController({ cacheName: siteCacheName(SITE) });
precache.addToCacheList(self.__WB_MANIFEST);

/** A lecturer publishes again and again with the same build, so the stored course is a fallback. */
const courseRoute = new NetworkFirst({
  cacheName: modelCacheName(SITE),
  networkTimeoutSeconds: COURSE_PATIENCE_SECONDS,
  matchOptions: { ignoreVary: true },
  plugins: [
    { cacheWillUpdate: async ({ response }) => (isFile(COURSE, response) ? response : null) },
  ],
});

/** Of all the models that load on demand, or of those with these ids. */
async function currentModelUrls(ids?: readonly string[]): Promise<URL[]> {
  const response = await precache.matchPrecache(MODEL_INDEX_FILE);
  const index: ModelIndex = await (response ?? (await fetch(MODEL_INDEX_FILE))).json();
  return index.files
    .filter(
      ({ onDemand, source }) => onDemand && (ids?.includes(source.split(/[/.]/)[2] ?? "") ?? true),
    )
    .map(({ url }) => new URL(url, SITE));
}

/** The course, with the models that it runs. */
async function fetchCourse(event: ExtendableEvent): Promise<Response> {
  const response = await courseRoute.handle({
    event,
    request: new Request(COURSE, { cache: "no-cache" }),
  });
  const storeModels = async ({ models }: PublishedCourse): Promise<void> => {
    const stored = await storedUrls(modelCacheName(SITE));
    for (const url of await currentModelUrls(models)) {
      if (!stored.has(url.href)) await storeModelFile(await caches.open(modelCacheName(SITE)), url);
    }
  };
  // What cannot be stored now is tried again with the next request.
  event.waitUntil(
    response
      .clone()
      .json()
      .then(storeModels)
      .catch(() => {}),
  );
  return response;
}

/** A model that was stored stays stored, even if this version has rebuilt it. */
async function renewModels(): Promise<void> {
  const withoutHash = (url: string): string => url.replace(/-[\w-]{8}(?=\.\w+$)/, "");
  const cache = await caches.open(modelCacheName(SITE));
  const stored = await storedUrls(modelCacheName(SITE));
  const wanted = new Set([...stored].map(withoutHash));
  for (const url of await currentModelUrls()) {
    if (wanted.has(withoutHash(url.href)) && !stored.has(url.href)) {
      await storeModelFile(cache, url);
    }
  }
}

/** The site's files that are not in its cache, each with its key there. */
async function missingFiles(): Promise<[string, string][]> {
  const stored = await storedUrls(siteCacheName(SITE));
  return [...precache.getURLsToCacheKeys()].filter(([, key]) => !stored.has(key));
}

/** A worker is installed once, but its cache can be emptied at any time. */
async function refill(): Promise<void> {
  if (await isPortReused()) return;
  const cache = await caches.open(siteCacheName(SITE));
  for (const [url, key] of await missingFiles()) {
    const response = await fetch(url, { cache: url === key ? "default" : "reload" });
    if (!isFile(url, response)) return;
    // A response that was redirected may not answer a navigation, but its copy may.
    await cache.put(key, new Response(response.body, response));
  }
}

let refilling: Promise<void> | undefined;

async function isWholeAfter(request: WorkerRequest): Promise<boolean> {
  try {
    if (request === "refill") {
      refilling ??= refill().finally(() => {
        refilling = undefined;
      });
      await refilling;
    }
    return (await missingFiles()).length === 0;
  } catch {
    return false;
  }
}

/** Only while the page that asks is alone: another may be of an older version, and still need them. */
async function dropOldFiles(event: ExtendableEvent): Promise<void> {
  const pages = await self.clients.matchAll();
  if (pages.length > 1 || self.registration.installing || self.registration.waiting) return;
  await precache.activate(event);
  const current = new Set([COURSE, ...(await currentModelUrls()).map(String)]);
  for (const url of await storedUrls(modelCacheName(SITE))) {
    if (!current.has(url)) await (await caches.open(modelCacheName(SITE))).delete(url);
  }
}

async function storedAsset(url: string): Promise<Response | undefined> {
  const findIn = (cacheName: string): Promise<Response | undefined> =>
    caches.match(url, { cacheName, ignoreVary: true });
  return (await findIn(siteCacheName(SITE))) ?? findIn(modelCacheName(SITE));
}

async function fetchAsset(event: FetchEvent): Promise<Response> {
  const { url } = event.request;
  const stored = await storedAsset(url).catch(() => undefined);
  if (stored) return stored;
  const response = await fetch(event.request);
  const isOnDemand = !precache.getCacheKeyForURL(url);
  if (isOnDemand && isFile(url, response)) {
    const copy = response.clone();
    event.waitUntil(caches.open(modelCacheName(SITE)).then((cache) => cache.put(url, copy)));
  }
  return response;
}

/**
 * A port of one's own computer, such as Python's 8000, soon serves something else, which we must
 * not hide. A server that does not answer has merely been stopped.
 */
async function isPortReused(): Promise<boolean> {
  if (!["localhost", "127.0.0.1", "[::1]"].includes(SITE.hostname)) return false;
  const signal = AbortSignal.timeout(LOOPBACK_PATIENCE_MS);
  return fetch(self.location.href, { method: "HEAD", cache: "no-store", signal }).then(
    ({ ok, status, headers }) =>
      ok ? !headers.get("Content-Type")?.includes("javascript") : status === 404,
    () => false,
  );
}

async function fetchSiteFile(path: string, request: Request): Promise<Response> {
  if (request.mode === "navigate" && (await isPortReused())) {
    void self.registration.unregister();
    await deleteCaches(SITE);
    return fetch(request);
  }
  const stored = await precache.matchPrecache(path).catch(() => undefined);
  return stored ?? fetch(request);
}

self.addEventListener("install", (event) => {
  event.waitUntil(
    precache
      .install(event)
      .then(renewModels)
      .then(() => fetchCourse(event)),
  );
});

// The page of the first visit can then go offline without a reload.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const request: WorkerRequest = event.data;
  if (request === "take over") event.waitUntil(self.skipWaiting());
  if (request === "drop old files") event.waitUntil(dropOldFiles(event));
  if (request === "refill") event.waitUntil(fetchCourse(event));
  const [asker] = event.ports;
  if (asker) event.waitUntil(isWholeAfter(request).then((isWhole) => asker.postMessage(isWhole)));
});

// Only our own files are answered: other pages, even another copy of the site, may lie below us.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const { origin, pathname } = new URL(request.url);
  const path = origin + pathname.replace(/\/$/, "/index.html");
  if (path === COURSE) {
    event.respondWith(fetchCourse(event));
  } else if (path.startsWith(ASSETS)) {
    if (request.cache !== "no-store") event.respondWith(fetchAsset(event));
  } else if (precache.getCacheKeyForURL(path)) {
    event.respondWith(fetchSiteFile(path, request));
  }
});
