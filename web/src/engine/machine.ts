/** What `wasm/harness/model.cpp` exports. */
interface Harness {
  memory: WebAssembly.Memory;
  _initialize(): void;
  powerOn(): number;
  stateSize(): number;
  settle(): void;
  drive(write: boolean, address: number, data: number, start: boolean): void;
  clock(write: boolean, address: number, data: number, start: boolean): void;
}

/** What the host puts on the port for one cycle. */
export interface HostInputs {
  write: boolean;
  address: number;
  data: number;
  start: boolean;
}

/** One instance of a compiled model: a clock, a host port and the bytes of all its signals. */
export class Machine {
  /** Live: it changes with every clock. */
  readonly state: DataView;
  readonly resetState: Uint8Array;
  private readonly bytes: Uint8Array;
  private readonly harness: Harness;

  static async create(wasm: BufferSource): Promise<Machine> {
    const { instance } = await WebAssembly.instantiate(wasm);
    return new Machine(instance.exports as unknown as Harness);
  }

  private constructor(harness: Harness) {
    harness._initialize();
    const address = harness.powerOn();
    this.harness = harness;
    this.bytes = new Uint8Array(harness.memory.buffer, address, harness.stateSize());
    this.state = new DataView(harness.memory.buffer, address, this.bytes.length);
    this.resetState = this.save();
  }

  /** Changes the inputs of the present cycle. */
  drive({ write, address, data, start }: HostInputs): void {
    this.harness.drive(write, address, data, start);
  }

  /** Moves to the next cycle, which has these inputs. */
  clock({ write, address, data, start }: HostInputs): void {
    this.harness.clock(write, address, data, start);
  }

  /** Inverts one stored bit, counted from the byte at `offset`, or sets it; the logic follows. */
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
