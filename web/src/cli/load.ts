import { readFile } from "node:fs/promises";
import { loadDesign, requireModel } from "../designs/catalog.ts";
import type { Multiplier } from "../designs/product.ts";
import { loadModel } from "../engine/model.ts";

/** Loads models by id from a folder of built ones. */
export function multiplierLoader(folder: URL): (id: string) => Promise<Multiplier> {
  return async (id) => {
    const info = requireModel(id);
    const manifest = JSON.parse(await readFile(new URL(`${id}.json`, folder), "utf8"));
    const wasm = new Uint8Array(await readFile(new URL(`${id}.wasm`, folder)));
    return { model: await loadModel(manifest, wasm), design: await loadDesign(info) };
  };
}
