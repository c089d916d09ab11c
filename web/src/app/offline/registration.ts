// The page's side of the service worker.
import { create } from "zustand";
import { deleteCaches, type WorkerRequest } from "./storage.ts";

export type SiteStatus = "storing" | "stored" | "failed" | "removed" | "insecure" | "unsupported";

export const SITE = new URL(".", location.href);
const WORKER = new URL("service-worker.js", SITE);

export const useOffline = create<{ status: SiteStatus; hasUpdate: boolean }>(() => ({
  status: "storing",
  hasUpdate: false,
}));

let registration: ServiceWorkerRegistration | undefined;

function ask(worker: ServiceWorker | null | undefined, request: WorkerRequest): void {
  worker?.postMessage(request);
}

/** The controller may also belong to another site, further up the path. */
function ownController(): ServiceWorker | undefined {
  const { controller } = navigator.serviceWorker;
  return controller?.scriptURL === WORKER.href ? controller : undefined;
}

function report(): void {
  if (!registration) return;
  const { installing, waiting, active } = registration;
  if (active && waiting) useOffline.setState({ hasUpdate: true });
  if (active) useOffline.setState({ status: "stored" });
  else useOffline.setState({ status: installing || waiting ? "storing" : "failed" });
}

function followInstallation(): void {
  const worker = registration?.installing ?? registration?.waiting;
  worker?.addEventListener("statechange", () => {
    if (worker.state === "redundant" && !registration?.active) {
      useOffline.setState({ status: "failed" });
    } else report();
  });
  report();
}

/** Stores the site, unless it is stored. */
export async function storeSite(): Promise<void> {
  if (!ownController()) useOffline.setState({ status: "storing" });
  try {
    registration = await navigator.serviceWorker.register(WORKER, { updateViaCache: "none" });
    registration.addEventListener("updatefound", followInstallation);
    followInstallation();
  } catch {
    useOffline.setState({ status: ownController() ? "stored" : "failed" });
  }
}

function catchUp(): void {
  if (document.hidden) return;
  if (useOffline.getState().status === "failed") void storeSite();
  // Without a network there is no update to find.
  else registration?.update().catch(() => {});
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
  if (servedBy) useOffline.setState({ status: "stored" });
  await pageIsQuiet(isMarkedBusy);
  if (useOffline.getState().status === "removed") return;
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

/** Saved work is in other storage, and stays. */
export async function removeSite(): Promise<void> {
  registration = undefined;
  const found = await navigator.serviceWorker.getRegistration(SITE);
  if (found?.scope === SITE.href) await found.unregister();
  await deleteCaches(SITE);
  useOffline.setState({ status: "removed", hasUpdate: false });
}
