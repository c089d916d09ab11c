// Which models, and whether the compiler, are on this device; and fetching the rest.
import { create } from "zustand";
import { MODEL_INDEX_FILE, type ModelFile, type ModelIndex } from "../../designs/model-index.ts";
import { SITE, useOffline } from "./registration.ts";
import { modelCacheName, storedUrls, storeModelFile } from "./storage.ts";

interface Models {
  files?: ModelFile[];
  /** The `url`s of the files that are not stored. */
  missing: ReadonlySet<string>;
  download?: AbortController;
  /** What that download, or the error, is about. */
  what?: "models" | "compiler";
  error?: string;
}

/** Outside the page's component, so that a download goes on while the user reads elsewhere. */
export const useModels = create<Models>(() => ({ missing: new Set() }));

useOffline.subscribe(({ status }) => {
  if (status === "removed") useModels.getState().download?.abort();
});

const PARALLEL_DOWNLOADS = 4;

function explain(error: Error): string {
  if (error.name === "QuotaExceededError") return "The browser has no room for more.";
  return error instanceof TypeError ? "The server could not be reached." : error.message;
}

export async function surveyModels(): Promise<void> {
  try {
    const index: ModelIndex = await (await fetch(new URL(MODEL_INDEX_FILE, SITE))).json();
    const stored = await storedUrls(modelCacheName(SITE));
    const missing = index.files
      .filter(({ url, onDemand }) => onDemand && !stored.has(new URL(url, SITE).href))
      .map(({ url }) => url);
    useModels.setState({ files: index.files, missing: new Set(missing) });
  } catch (error) {
    useModels.setState({ error: explain(error as Error) });
  }
}

export async function fetchFiles(files: readonly ModelFile[], what: Models["what"]): Promise<void> {
  useModels.getState().download?.abort();
  const download = new AbortController();
  useModels.setState({ download, what, error: undefined });
  // Asks the browser not to evict them when the disk runs low. It may decline.
  void navigator.storage?.persist?.();
  const queue = files
    .map(({ url }) => url)
    .filter((url) => useModels.getState().missing.has(url))
    .values();
  const fetchQueued = async (): Promise<void> => {
    const cache = await caches.open(modelCacheName(SITE));
    for (const url of queue) {
      await storeModelFile(cache, new URL(url, SITE), download.signal);
      useModels.setState(({ missing }) => ({
        missing: new Set([...missing].filter((other) => other !== url)),
      }));
    }
  };
  try {
    await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, fetchQueued));
  } catch (error) {
    if (!download.signal.aborted) useModels.setState({ error: explain(error as Error) });
    download.abort();
  }
  if (useModels.getState().download === download) useModels.setState({ download: undefined });
}
