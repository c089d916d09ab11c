// The catalog's models: Verilator's output, compiled to wasm behind our host port.
import { type Circuit, circuitOf } from "./circuit.ts";
import type { HostInputs } from "./host.ts";
import { type Fsm, MANIFEST_VERSION, type Manifest, type ModelInfo } from "./manifest.ts";
import type { Machine } from "./simulation.ts";

/** Where hardware comes from, as plain data. A Worker is handed this, and loads the same again. */
export type Source = { kind: "catalog"; id: string } | EditedSource;

/** A model of the catalog with other parameters or other text. It is compiled on use. */
export interface EditedSource {
  kind: "edited";
  id: string;
  /** Of the top module. */
  parameters: Record<string, number | string>;
  /** Whole texts by their path below `rtl/`: only those that differ from the stock ones. */
  files: Record<string, string>;
}

/** A circuit with a machine that runs it. */
export interface Model extends Circuit {
  info: ModelInfo;
  manifest: Manifest;
  controller: Fsm;
  machine: Machine;
  /** A bug hunt's model has none: its id is that of the sound one. */
  source: Source | undefined;
}

/** What `wasm/harness/model.cpp` exports. */
interface Harness {
  memory: WebAssembly.Memory;
  _initialize(): void;
  powerOn(): number;
  stateSize(): number;
  settle(): void;
  drive(write: number, address: number, data: number, start: number): void;
  clock(write: number, address: number, data: number, start: number): void;
}

class HarnessMachine implements Machine {
  readonly state: DataView;
  readonly resetState: Uint8Array;
  private readonly bytes: Uint8Array;
  private readonly harness: Harness;

  constructor(harness: Harness) {
    harness._initialize();
    const address = harness.powerOn();
    this.harness = harness;
    this.bytes = new Uint8Array(harness.memory.buffer, address, harness.stateSize());
    this.state = new DataView(harness.memory.buffer, address, this.bytes.length);
    this.resetState = this.save();
  }

  drive({ host_we_i, host_addr_i, host_wdata_i, start_i }: HostInputs): void {
    this.harness.drive(host_we_i, host_addr_i, host_wdata_i, start_i);
  }

  clock({ host_we_i, host_addr_i, host_wdata_i, start_i }: HostInputs): void {
    this.harness.clock(host_we_i, host_addr_i, host_wdata_i, start_i);
  }

  flip(offset: number, bit: number, value?: 0 | 1): void {
    const byte = offset + (bit >> 3);
    if (((this.state.getUint8(byte) >> (bit & 7)) & 1) === value) return;
    this.state.setUint8(byte, this.state.getUint8(byte) ^ (1 << (bit & 7)));
    this.harness.settle();
  }

  save(into: Uint8Array = new Uint8Array(this.bytes.length)): Uint8Array {
    into.set(this.bytes);
    return into;
  }

  restore(snapshot: Uint8Array): void {
    this.bytes.set(snapshot);
  }
}

/** The caller fetches or reads the two files, which keeps the engine the same everywhere. */
export async function loadModel(
  manifest: Manifest,
  wasm: BufferSource,
  source?: Source,
): Promise<Model> {
  const [controller] = manifest.version === MANIFEST_VERSION ? manifest.fsms : [];
  if (!controller) throw new Error("The model's manifest comes from another version of the build.");
  const { instance } = await WebAssembly.instantiate(wasm);
  const machine = new HarnessMachine(instance.exports as unknown as Harness);
  return { ...circuitOf(manifest), info: manifest.info, manifest, controller, machine, source };
}
