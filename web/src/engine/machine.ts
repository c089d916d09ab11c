/** The values of a circuit's input ports in one cycle, by their names. */
export type Inputs = Readonly<Record<string, number | bigint>>;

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
