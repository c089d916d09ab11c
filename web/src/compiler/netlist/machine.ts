// Runs what `build.ts` makes.
import { WasmMachine } from "../../engine/machine.ts";
import type { Inputs } from "../../engine/protocol.ts";
import { CompileError, type Diagnostic } from "../diagnostic.ts";
import { calculate } from "./calculations.ts";

export interface Port {
  name: string;
  width: number;
  offset: number;
}

/** Plain data, which can leave the Worker that made it. */
export interface Simulator {
  wasm: Uint8Array<ArrayBuffer>;
  /** At power-on. The state is at its start. */
  memory: Uint8Array;
  stateSize: number;
  /** Of a byte that says whether `followLevels` or `takeEdges` did anything. */
  flagAddress: number;
  /** The inputs. */
  ports: Port[];
  clock: string;
  /** Then `takeEdges` is the clock's rising edge, and the clock itself need not move. */
  hasOneEdge: boolean;
  /** Latches, asynchronous resets or loops. */
  hasLevels: boolean;
  mostPasses: number;
  /** What to blame if the logic does not settle. */
  suspect: Diagnostic | undefined;
}

interface Exports {
  memory: WebAssembly.Memory;
  computeWires(): void;
  followLevels(): void;
  takeEdges(): void;
}

function writePort(state: DataView, { offset, width }: Port, value: number | bigint): void {
  if (typeof value === "number" && width <= 32) {
    const bits = (value << (32 - width)) >>> (32 - width);
    if (width <= 8) state.setUint8(offset, bits);
    else if (width <= 16) state.setUint16(offset, bits, true);
    else state.setUint32(offset, bits, true);
    return;
  }
  let rest = BigInt.asUintN(width, BigInt(value));
  for (let byte = 0; 8 * byte < width; byte++, rest >>= 8n) {
    state.setUint8(offset + byte, Number(rest & 0xffn));
  }
}

class NetlistMachine extends WasmMachine {
  readonly resetState: Uint8Array;
  private readonly simulator: Simulator;
  private readonly exports: Exports;
  private readonly flag: Uint8Array;
  /** The ports in the order of the last inputs. Looking them up would take a toy's whole cycle. */
  private readonly driven: (Port | undefined)[] = [];

  constructor(simulator: Simulator, exports: Exports, reset: Reset) {
    super(exports.memory, 0, simulator.stateSize);
    this.simulator = simulator;
    this.exports = exports;
    this.flag = new Uint8Array(exports.memory.buffer, simulator.flagAddress, 1);
    new Uint8Array(exports.memory.buffer).set(simulator.memory);
    this.drive(reset.during);
    this.clock(reset.after);
    this.resetState = this.save();
  }

  drive(inputs: Inputs): void {
    let place = 0;
    for (const name in inputs) {
      if (this.driven[place]?.name !== name) {
        this.driven[place] = this.simulator.ports.find((port) => port.name === name);
      }
      const port = this.driven[place++];
      if (port) writePort(this.state, port, inputs[name] as number | bigint);
    }
    this.settle();
  }

  clock(inputs: Inputs): void {
    const { hasOneEdge, clock } = this.simulator;
    if (hasOneEdge) {
      this.exports.takeEdges();
      // What the edge sets off must happen while the old inputs still hold.
      if (this.simulator.hasLevels) this.settle();
      this.drive(inputs);
    } else {
      this.drive({ [clock]: 1 });
      this.drive({ ...inputs, [clock]: 0 });
    }
  }

  protected settle(): void {
    const { exports, simulator, flag } = this;
    for (let passes = 0; passes < simulator.mostPasses; passes++) {
      exports.computeWires();
      if (simulator.hasLevels) {
        exports.followLevels();
        if (flag[0]) continue;
      }
      if (simulator.hasOneEdge) return;
      exports.takeEdges();
      if (!flag[0]) return;
    }
    const { suspect } = simulator;
    const message = `The logic oscillates and never settles. ${suspect?.message ?? "A clock depends on a register that it clocks."}`;
    throw new CompileError([{ ...suspect, severity: "error", message }]);
  }
}

/** The inputs for the one cycle of reset at power-on, and for the cycle after it. */
export interface Reset {
  during: Inputs;
  after: Inputs;
}

export async function startMachine(simulator: Simulator, reset: Reset): Promise<WasmMachine> {
  const host = {
    calculate: (number: number, address: number, words: number): void =>
      calculate(memory, number, address, words),
  };
  const { instance } = await WebAssembly.instantiate(simulator.wasm, { host });
  const exports = instance.exports as unknown as Exports;
  const memory = new DataView(exports.memory.buffer);
  return new NetlistMachine(simulator, exports, reset);
}
