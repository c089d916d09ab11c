import { readBigInt, sameBits } from "../../engine/bits.ts";
import type { Frame } from "../../engine/frame.ts";
import type { Signal } from "../../engine/signals.ts";
import { formatDigits, formatNumber, type Radix } from "../../math/format-number.ts";
import type { Format } from "../lab/debug-state.ts";

export function defaultFormat({ type }: Signal, radix: Radix): Format {
  if (type.names) return "enum";
  return type.signed && radix === "dec" ? "signed" : radix;
}

/** `bits` is the signal's unsigned value. A prefix tells the radix where there is room for one. */
export function formatBits(
  { type }: Signal,
  bits: bigint,
  format: Format,
  withPrefix = false,
): string {
  if (format === "enum") return type.names?.[Number(bits)] ?? String(bits);
  if (format === "signed") return String(BigInt.asIntN(type.width, bits));
  if (!withPrefix || type.width === 1) return formatDigits(bits, format, type.width);
  return format === "bin"
    ? `0b${formatDigits(bits, format, type.width)}`
    : formatNumber(bits, format);
}

export function valueText(frame: Frame, signal: Signal, format: Format): string {
  return formatBits(signal, readBigInt(frame.view, signal), format, true);
}

/** Tells which signals differ from the cycle before. */
export function changedIn(frame: Frame): (signal: Signal) => boolean {
  const before = frame.at(Math.max(0, frame.cycle - 1));
  return (signal) => !sameBits(before.view, frame.view, signal);
}
