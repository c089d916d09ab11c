import { loadDesign } from "../designs/catalog.ts";
import type { Multiplier } from "../designs/product.ts";
import type { ModelInfo } from "../engine/manifest.ts";
import { loadModel } from "../engine/model.ts";

const URLS = import.meta.glob<string>(
  ["../../../wasm/models/**/*.{json,wasm}", "!**/catalog.json"],
  {
    query: "?url",
    import: "default",
    eager: true,
  },
);

const NOT_STORED =
  "It is not stored on this device, and the server could not be reached. " +
  "Once you are online, the Offline page can store every model.";

/** Browsers remember a script that failed to load, so only reloading the page tries it again. */
class ScriptLoadError extends Error {}

export async function fetchFile(name: string): Promise<Response> {
  const url = URLS[`../../../wasm/models/${name}`];
  if (!url) throw new Error(`${name} is not part of this site.`);
  const response = await fetch(url).catch(() => {
    throw new Error(NOT_STORED);
  });
  if (response.ok) return response;
  const hint = response.status === 404 ? " The site may have a newer version to update to." : "";
  throw new Error(`The server answered ${response.status} for ${name}.${hint}`);
}

export async function fetchMultiplier(info: ModelInfo): Promise<Multiplier> {
  const [manifest, wasm, design] = await Promise.all([
    fetchFile(`${info.id}.json`).then((response) => response.json()),
    fetchFile(`${info.id}.wasm`).then((response) => response.arrayBuffer()),
    loadDesign(info).catch((error: Error) => {
      throw new ScriptLoadError(error.message);
    }),
  ]);
  return { model: await loadModel(manifest, wasm), design };
}

/** What Retry does after `error`. */
export function retryAfter(error: Error, tryAgain: () => void): void {
  if (error instanceof ScriptLoadError) location.reload();
  else tryAgain();
}
