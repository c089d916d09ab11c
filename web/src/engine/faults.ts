import { InputError } from "../input/errors.ts";
import type { SignalTable } from "./signals.ts";

/** One stored bit, overwritten at the start of a cycle. */
export interface Fault {
  signal: string;
  /** Counted from 0 at the signal's lowest bit. */
  bit: number;
  cycle: number;
  /** What the bit is set to. Without it, the bit is inverted. */
  value?: 0 | 1;
}

export function parseFault(text: string): Fault {
  const [, signal, bit, value, cycle] =
    /^([^\s:@]+):(\d{1,9})(?:=([01]))?@(\d{1,9})$/.exec(text.trim()) ?? [];
  if (signal === undefined) {
    throw new InputError(
      `"${text}" is not a fault. Write SIGNAL:BIT@CYCLE, or SIGNAL:BIT=1@CYCLE to set a bit.`,
    );
  }
  return {
    signal,
    bit: Number(bit),
    cycle: Number(cycle),
    ...(value && { value: value === "1" ? 1 : 0 }),
  };
}

export function formatFault({ signal, bit, value, cycle }: Fault): string {
  return `${signal}:${bit}${value === undefined ? "" : `=${value}`}@${cycle}`;
}

/** Where in the state a fault strikes. Refuses one that could not take effect. */
export function locateFault(signals: SignalTable, fault: Fault): { offset: number; bit: number } {
  const { name, kind, type, offset, lsb } = signals.get(fault.signal);
  if (kind === "wire") {
    throw new InputError(
      `${name} is a wire: its logic would recompute it at once. Flip a register or a memory word.`,
    );
  }
  if (fault.bit >= type.width) {
    throw new InputError(`${name} has bits 0 to ${type.width - 1}, not bit ${fault.bit}.`);
  }
  return { offset, bit: lsb + fault.bit };
}
