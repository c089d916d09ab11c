import { Machine } from "./machine.ts";
import { type Fsm, MANIFEST_VERSION, type Manifest, type ModelInfo } from "./manifest.ts";
import { SignalTable } from "./signals.ts";

/** A compiled design, ready to run. */
export interface Model {
  info: ModelInfo;
  manifest: Manifest;
  signals: SignalTable;
  controller: Fsm;
  machine: Machine;
}

/** The caller fetches or reads the two files, which keeps the engine the same everywhere. */
export async function loadModel(manifest: Manifest, wasm: BufferSource): Promise<Model> {
  const [controller] = manifest.version === MANIFEST_VERSION ? manifest.fsms : [];
  if (!controller) throw new Error("The model's manifest comes from another version of the build.");
  return {
    info: manifest.info,
    manifest,
    signals: new SignalTable(manifest),
    controller,
    machine: await Machine.create(wasm),
  };
}
