// Runs what `build.ts` makes.
import { WasmMachine } from "../../engine/machine.ts";
import type { Inputs } from "../../engine/protocol.ts";
import type { Signal } from "../../engine/signals.ts";
import { CompileError, type Diagnostic } from "../diagnostic.ts";
import { calculate } from "./calculations.ts";
import { type Clocking, IDLE } from "./clocking.ts";

export interface Port {
  name: string;
  width: number;
  offset: number;
}

/** Plain data, which can leave the Worker that made it. */
export interface Simulator extends Clocking {
  wasm: Uint8Array<ArrayBuffer>;
  /** At power-on. The state is at its start. */
  memory: Uint8Array;
  stateSize: number;
  /** The inputs. */
  ports: Port[];
  clock: string;
  /** What to blame if the logic does not settle. */
  suspect: Diagnostic | undefined;
}

interface Exports {
  memory: WebAssembly.Memory;
  settle(): void;
  rise(): void;
  idle(): void;
}

function writePort(state: DataView, { offset, width }: Port, value: number | bigint): void {
  if (width <= 32) {
    const low = typeof value === "number" ? value : Number(BigInt.asUintN(32, value));
    const bits = (low << (32 - width)) >>> (32 - width);
    if (width <= 8) state.setUint8(offset, bits);
    else if (width <= 16) state.setUint16(offset, bits, true);
    else state.setUint32(offset, bits, true);
    return;
  }
  let rest = BigInt.asUintN(width, BigInt(value));
  for (let byte = 0; 8 * byte < width; byte += 4, rest >>= 32n) {
    state.setUint32(offset + byte, Number(BigInt.asUintN(32, rest)), true);
  }
}

export class NetlistMachine extends WasmMachine {
  readonly resetState: Uint8Array;
  private readonly simulator: Simulator;
  private readonly exports: Exports;
  private readonly flag: Uint8Array;
  private readonly idleWords: DataView;
  /** The ports in the order of the last inputs. Looking them up would take a toy's whole cycle. */
  private readonly driven: (Port | undefined)[] = [];

  constructor(simulator: Simulator, exports: Exports, reset: Reset | undefined) {
    super(exports.memory, 0, simulator.stateSize);
    this.simulator = simulator;
    this.exports = exports;
    this.flag = new Uint8Array(exports.memory.buffer, simulator.flagAddress, 1);
    this.idleWords = new DataView(exports.memory.buffer, simulator.idleAddress);
    new Uint8Array(exports.memory.buffer).set(simulator.memory);
    if (reset) {
      this.drive(reset.during);
      this.clock(reset.after);
    }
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
    this.exports.rise();
    this.requireSettled();
    this.drive(inputs);
  }

  /** Clocks with the inputs as they are, but only until a signal of one bit has `level`. Returns how often. */
  idle(cycles: number, until?: Signal, level = 1): number {
    if (cycles <= 0) return 0;
    const { idleWords: words } = this;
    const { offset = 0, lsb = 0 } = until ?? {};
    words.setUint32(IDLE.cyclesLeft, cycles, true);
    words.setUint32(IDLE.stopAddress, offset + (lsb >> 3), true);
    words.setUint32(IDLE.stopMask, until ? 1 << (lsb & 7) : 0, true);
    words.setUint32(IDLE.stopValue, until ? level << (lsb & 7) : 1, true);
    this.exports.idle();
    this.requireSettled();
    return cycles - words.getUint32(IDLE.cyclesLeft, true);
  }

  protected settle(): void {
    this.exports.settle();
    this.requireSettled();
  }

  private requireSettled(): void {
    if (!this.flag[0]) return;
    const { suspect } = this.simulator;
    const message = `The logic oscillates and never settles. ${suspect?.message ?? "A clock depends on a register that it clocks."}`;
    throw new CompileError([{ ...suspect, severity: "error", message }]);
  }
}

/** The inputs for the one cycle of reset at power-on, and for the cycle after it. */
export interface Reset {
  during: Inputs;
  after: Inputs;
}

/** Without `reset`, it starts as at power-on. */
export async function startMachine(simulator: Simulator, reset?: Reset): Promise<NetlistMachine> {
  const host = {
    calculate: (number: number, address: number, words: number): void =>
      calculate(memory, number, address, words),
  };
  const { instance } = await WebAssembly.instantiate(simulator.wasm, { host });
  const exports = instance.exports as unknown as Exports;
  const memory = new DataView(exports.memory.buffer);
  return new NetlistMachine(simulator, exports, reset);
}
