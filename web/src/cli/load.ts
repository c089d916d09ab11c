import { loadDesign, requireModel } from "../designs/catalog.ts";
import type { Multiplier } from "../designs/product.ts";
import { loadModel } from "../engine/model.ts";
import { readModelFile } from "./site.ts";

/** Loads models by id from a folder of built ones. */
export function multiplierLoader(folder: URL): (id: string) => Promise<Multiplier> {
  return async (id) => {
    const info = requireModel(id);
    const manifest = JSON.parse(String(await readModelFile(new URL(`${id}.json`, folder))));
    const wasm = new Uint8Array(await readModelFile(new URL(`${id}.wasm`, folder)));
    return { model: await loadModel(manifest, wasm), design: await loadDesign(info) };
  };
}
