// The page's side of the service worker.
import { create } from "zustand";
import { deleteCaches, siteCacheName, type WorkerRequest } from "./storage.ts";

export type SiteStatus =
  "checking" | "storing" | "stored" | "failed" | "removed" | "insecure" | "unsupported";

export const SITE = new URL(".", location.href);
const WORKER = new URL("service-worker.js", SITE);

export const useOffline = create<{ status: SiteStatus; hasUpdate: boolean }>(() => ({
  status: "checking",
  hasUpdate: false,
}));

let registration: ServiceWorkerRegistration | undefined;
/** Tells the other tabs, which would otherwise claim a copy that is gone, or store it again. */
const removals = new BroadcastChannel(siteCacheName(SITE));

function ask(worker: ServiceWorker | null | undefined, request: WorkerRequest): void {
  worker?.postMessage(request);
}

/** The controller may also belong to another site, further up the path. */
function ownController(): ServiceWorker | undefined {
  const { controller } = navigator.serviceWorker;
  return controller?.scriptURL === WORKER.href ? controller : undefined;
}

/** Only the worker knows the site's files. One that is replaced meanwhile never answers. */
function isWholeAfter(worker: ServiceWorker, request: "look" | "refill"): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** A removal has the last word, whatever was under way. */
function setStatus(status: SiteStatus): void {
  if (useOffline.getState().status !== "removed") useOffline.setState({ status });
}

/** An active worker proves nothing: its cache may have been removed, cleared or evicted. */
async function checkCache(worker: ServiceWorker): Promise<void> {
  if (await isWholeAfter(worker, "look")) return setStatus("stored");
  if (useOffline.getState().status === "removed") return;
  setStatus("storing");
  setStatus((await isWholeAfter(worker, "refill")) ? "stored" : "failed");
}

function report(): void {
  const { installing, waiting, active } = registration ?? {};
  if (active && waiting) useOffline.setState({ hasUpdate: true });
  if (active) void checkCache(active);
  else setStatus(installing || waiting ? "storing" : "failed");
}

function followInstallation(): void {
  const worker = registration?.installing ?? registration?.waiting;
  worker?.addEventListener("statechange", () => {
    if (worker.state === "redundant" && !registration?.active) setStatus("failed");
    else report();
  });
  report();
}

async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker.getRegistration(SITE).catch(() => undefined);
  return found?.scope === SITE.href ? found : undefined;
}

/** Looks at what is stored, and stores what is not. A copy that the user has removed stays so. */
export async function storeSite(): Promise<void> {
  if (obstacle() || useOffline.getState().status === "removed") return;
  registration = await navigator.serviceWorker
    .register(WORKER, { updateViaCache: "none" })
    .catch(ownRegistration);
  registration?.addEventListener("updatefound", followInstallation);
  followInstallation();
}

export function storeSiteAgain(): Promise<void> {
  useOffline.setState({ status: "storing" });
  return storeSite();
}

function catchUp(): void {
  if (document.hidden) return;
  void storeSite();
  // Without a network there is no update to find.
  registration?.update().catch(() => {});
}

function isMarkedBusy(): boolean {
  return document.querySelector("[aria-busy=true]") !== null;
}

/** Waits until no download has ended for a while, and for as long as `isBusy` says. */
function pageIsQuiet(isBusy?: () => boolean): Promise<void> {
  const QUIET_MS = 1000;
  return new Promise((resolve) => {
    let timer: number | undefined;
    const wait = (): void => {
      window.clearTimeout(timer);
      timer = window.setTimeout(check, QUIET_MS);
    };
    const downloads = new PerformanceObserver(wait);
    const check = (): void => {
      if (isBusy?.()) {
        wait();
        return;
      }
      downloads.disconnect();
      resolve();
    };
    downloads.observe({ type: "resource" });
    wait();
  });
}

function obstacle(): SiteStatus | undefined {
  if (!isSecureContext) return "insecure";
  // A figure in somebody else's page has no business storing the whole site.
  const isEmbedded = window.top !== window.self;
  if (import.meta.env.DEV || isEmbedded || !navigator.serviceWorker) return "unsupported";
  return undefined;
}

export async function startOfflineUse(): Promise<void> {
  const status = obstacle();
  if (status) {
    useOffline.setState({ status });
    return;
  }
  // The worker that served this page is of its version, and knows which files are older.
  const servedBy = ownController();
  removals.onmessage = showRemoval;
  await pageIsQuiet(isMarkedBusy);
  await storeSite();
  if (servedBy && servedBy !== ownController()) useOffline.setState({ hasUpdate: true });
  else ask(servedBy, "drop old files");
  document.addEventListener("visibilitychange", catchUp);
  window.addEventListener("online", catchUp);
}

/** Reloads this page as the new version. Other open pages keep running as they are. */
export async function applyUpdate(): Promise<void> {
  // In Chromium, a request that reaches the old worker as it stops starts it again, and the new
  // one is left waiting. The click that got us here may itself have begun some downloads.
  if (registration?.waiting) await pageIsQuiet();
  const waiting = registration?.waiting;
  if (!waiting) {
    location.reload();
    return;
  }
  waiting.addEventListener("statechange", () => {
    if (waiting.state !== "activating") location.reload();
  });
  ask(waiting, "take over");
}

function showRemoval(): void {
  registration = undefined;
  useOffline.setState({ status: "removed", hasUpdate: false });
}

/** Saved work is in other storage, and stays. */
export async function removeSite(): Promise<void> {
  removals.postMessage("removed");
  await (await ownRegistration())?.unregister();
  await deleteCaches(SITE);
  showRemoval();
}
