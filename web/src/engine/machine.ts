import type { Inputs } from "./protocol.ts";

/** A circuit that can be driven, clocked, saved, restored and faulted. */
export interface Machine {
  /** Live: it changes with every clock. The circuit's signals say what lies where. */
  readonly state: DataView;
  readonly resetState: Uint8Array;
  /** Changes the inputs of the present cycle. */
  drive(inputs: Inputs): void;
  /** Moves to the next cycle, which has these inputs. */
  clock(inputs: Inputs): void;
  /** Inverts one stored bit, counted from the byte at `offset`, or sets it; the logic follows. */
  flip(offset: number, bit: number, value?: 0 | 1): void;
  save(into?: Uint8Array): Uint8Array;
  restore(snapshot: Uint8Array): void;
}

/** A machine whose whole state is one block of a WebAssembly module's memory. */
export abstract class WasmMachine implements Machine {
  readonly state: DataView;
  abstract readonly resetState: Uint8Array;
  private readonly bytes: Uint8Array;

  constructor({ buffer }: WebAssembly.Memory, address: number, size: number) {
    this.bytes = new Uint8Array(buffer, address, size);
    this.state = new DataView(buffer, address, size);
  }

  abstract drive(inputs: Inputs): void;
  abstract clock(inputs: Inputs): void;
  /** Recomputes the logic from what is stored. */
  protected abstract settle(): void;

  flip(offset: number, bit: number, value?: 0 | 1): void {
    const byte = offset + (bit >> 3);
    if (((this.state.getUint8(byte) >> (bit & 7)) & 1) === value) return;
    this.state.setUint8(byte, this.state.getUint8(byte) ^ (1 << (bit & 7)));
    this.settle();
  }

  save(into: Uint8Array = new Uint8Array(this.bytes.length)): Uint8Array {
    into.set(this.bytes);
    return into;
  }

  restore(snapshot: Uint8Array): void {
    this.bytes.set(snapshot);
  }
}
