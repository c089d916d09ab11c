import { loadDesign, requireModel } from "../designs/catalog.ts";
import type { Multiplier, Source } from "../designs/product.ts";
import { loadModel, type Model } from "../engine/model.ts";

const NOT_STORED =
  "It is not stored on this device, and the server could not be reached. " +
  "Once you are online, the Offline page can store every model.";

/** Browsers remember a script that failed to load, so only reloading the page tries it again. */
class ScriptLoadError extends Error {}

/** `scripts/models-plugin.ts` says where the files are. */
function stemOf(model: string): string | undefined {
  return import.meta.env.DEV
    ? `${import.meta.env.MODELS_FOLDER}/${model}`
    : import.meta.env.MODEL_STEMS[model];
}

async function fetchFile(model: string, extension: string): Promise<Response> {
  const [name, stem] = [model + extension, stemOf(model)];
  if (!stem) throw new Error(`${name} is not part of this site.`);
  const url = new URL(stem + extension, import.meta.url);
  const response = await fetch(url).catch(() => {
    throw new Error(NOT_STORED);
  });
  if (response.ok) return response;
  const hint = response.status === 404 ? " The site may have a newer version to update to." : "";
  throw new Error(`The server answered ${response.status} for ${name}.${hint}`);
}

/** `name` is the path below `wasm/models` that its two files share. */
export async function fetchModel(name: string): Promise<Model> {
  const [manifest, wasm] = await Promise.all([
    fetchFile(name, ".json").then((response) => response.json()),
    fetchFile(name, ".wasm").then((response) => response.arrayBuffer()),
  ]);
  return loadModel(manifest, wasm);
}

export async function fetchMultiplier(source: Source): Promise<Multiplier> {
  if (source.kind === "compiled")
    return (await import("../designs/compiled.ts")).startCompiled(source);
  if (source.kind === "own")
    return (await import("../tester/own-multiplier.ts")).startOwnMultiplier(source);
  const info = requireModel(source.id);
  const [model, design] = await Promise.all([
    fetchModel(info.id),
    loadDesign(info).catch((error: Error) => {
      throw new ScriptLoadError(error.message);
    }),
  ]);
  return { model, design, source };
}

/** It throws for hardware that was put together otherwise, where the id would name other RTL. */
export function sourceOf({ model, source }: Multiplier): Source {
  if (!source) throw new Error(`This ${model.name} cannot be loaded a second time.`);
  return source;
}

// Every run restores its own snapshots, so the viewers of a page can share one model.
const loads = new Map<string, Promise<Multiplier>>();

/** Fetches a model of the catalog once. A failure is not remembered. */
export function sharedMultiplier(id: string): Promise<Multiplier> {
  const known = loads.get(id);
  if (known) return known;
  const load = fetchMultiplier({ kind: "catalog", id });
  loads.set(id, load);
  load.catch(() => loads.delete(id));
  return load;
}

/** What Retry does after `error`. */
export function retryAfter(error: Error | undefined, tryAgain: () => void): void {
  if (error instanceof ScriptLoadError) location.reload();
  else tryAgain();
}
