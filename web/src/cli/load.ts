// What comes with the command: the built models and the built site.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { loadDesign, requireModel } from "../designs/catalog.ts";
import { MODEL_INDEX_FILE, type ModelIndex } from "../designs/model-index.ts";
import type { Multiplier } from "../designs/product.ts";
import { loadModel, type Model } from "../engine/model.ts";
import type { Hardware } from "../exercises/puzzle.ts";
import { InputError } from "../input/errors.ts";

// This file is bundled into dist/cli.
const PACKAGE = new URL(/* @vite-ignore */ "../../", import.meta.url);
const SITE = new URL("dist/site/", PACKAGE);
export const MODELS_FOLDER = new URL("wasm/models/", PACKAGE);

export function siteFolder(): string {
  if (!existsSync(new URL("index.html", SITE))) {
    throw new InputError("The site has not been built. Run `npm run build` in the checkout.");
  }
  return fileURLToPath(SITE);
}

/** Reads a file of `wasm/`. The package holds each only once: in the site, under another name. */
export async function readShipped(path: string | URL): Promise<Buffer<ArrayBuffer>> {
  const file = new URL(path, PACKAGE);
  if (existsSync(file) || existsSync(new URL("wasm/", PACKAGE))) return readFile(file);
  const index: ModelIndex = JSON.parse(await readFile(new URL(MODEL_INDEX_FILE, SITE), "utf8"));
  const entry = index.files.find(({ source }) => new URL(source, PACKAGE).href === file.href);
  return readFile(entry ? new URL(entry.url, SITE) : file);
}

export async function readModel(folder: URL, name: string): Promise<Model> {
  const manifest = await readShipped(new URL(`${name}.json`, folder));
  const wasm = await readShipped(new URL(`${name}.wasm`, folder));
  return loadModel(JSON.parse(String(manifest)), wasm);
}

/** Loads models by id from a folder of built ones. */
export function multiplierLoader(folder: URL): (id: string) => Promise<Multiplier> {
  return async (id) => {
    const design = await loadDesign(requireModel(id));
    return { model: await readModel(folder, id), design, source: { kind: "catalog", id } };
  };
}

function once<Value>(load: (id: string) => Promise<Value>): (id: string) => Promise<Value> {
  const loads = new Map<string, Promise<Value>>();
  return (id) => {
    const value = loads.get(id) ?? load(id);
    loads.set(id, value);
    return value;
  };
}

/** The models in a folder of built ones. Each is read once. */
export function folderHardware(folder: URL): Hardware {
  const faulty = once((id) => readModel(folder, `bugs/${id}`));
  return { sound: once<Multiplier>(multiplierLoader(folder)), faulty: ({ id }) => faulty(id) };
}
