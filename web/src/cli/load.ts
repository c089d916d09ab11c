import { loadDesign, requireModel } from "../designs/catalog.ts";
import type { Multiplier } from "../designs/product.ts";
import { loadModel, type Model } from "../engine/model.ts";
import { readModelFile } from "./site.ts";

export async function readModel(folder: URL, name: string): Promise<Model> {
  const manifest = await readModelFile(new URL(`${name}.json`, folder));
  const wasm = await readModelFile(new URL(`${name}.wasm`, folder));
  return loadModel(JSON.parse(String(manifest)), new Uint8Array(wasm));
}

/** Loads models by id from a folder of built ones. */
export function multiplierLoader(folder: URL): (id: string) => Promise<Multiplier> {
  return async (id) => {
    const info = requireModel(id);
    return { model: await readModel(folder, id), design: await loadDesign(info) };
  };
}
