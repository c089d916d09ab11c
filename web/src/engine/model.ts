// The catalog's models: Verilator's output, compiled to wasm behind our host port.
import { type Circuit, circuitOf } from "./circuit.ts";
import type { HostInputs } from "./host.ts";
import { type Machine, WasmMachine } from "./machine.ts";
import { MANIFEST_VERSION, type Manifest, type ModelInfo } from "./manifest.ts";

/** A circuit with a machine that runs it. */
export interface Model extends Circuit {
  info: ModelInfo;
  machine: Machine;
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

class HarnessMachine extends WasmMachine {
  readonly resetState: Uint8Array;
  private readonly harness: Harness;

  constructor(harness: Harness) {
    harness._initialize();
    super(harness.memory, harness.powerOn(), harness.stateSize());
    this.harness = harness;
    this.resetState = this.save();
  }

  drive({ host_we_i, host_addr_i, host_wdata_i, start_i }: HostInputs): void {
    this.harness.drive(host_we_i, host_addr_i, host_wdata_i, start_i);
  }

  clock({ host_we_i, host_addr_i, host_wdata_i, start_i }: HostInputs): void {
    this.harness.clock(host_we_i, host_addr_i, host_wdata_i, start_i);
  }

  protected settle(): void {
    this.harness.settle();
  }
}

/** The caller fetches or reads the two files, which keeps the engine the same everywhere. */
export async function loadModel(manifest: Manifest, wasm: BufferSource): Promise<Model> {
  if (manifest.version !== MANIFEST_VERSION) {
    throw new Error("The model's manifest comes from another version of the build.");
  }
  const { instance } = await WebAssembly.instantiate(wasm);
  const machine = new HarnessMachine(instance.exports as unknown as Harness);
  return { ...circuitOf(manifest), info: manifest.info, machine };
}
