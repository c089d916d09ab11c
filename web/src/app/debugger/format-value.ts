import type { Frame } from "../../engine/frame.ts";
import { bitsIn, hasChanged } from "../../engine/recording.ts";
import type { Signal } from "../../engine/signals.ts";
import type { Format } from "../../links/scene.ts";
import { formatDigits, formatNumber, type Radix } from "../../math/format-number.ts";
import { UNKNOWN } from "../../views/waveform/paint.ts";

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

export function valueText(frame: Frame, signal: Signal, format: Format, withPrefix = true): string {
  const bits = bitsIn(frame, signal);
  return bits === undefined ? UNKNOWN : formatBits(signal, BigInt(bits), format, withPrefix);
}

/** Tells which signals differ from the cycle before. */
export function changedIn(frame: Frame): (signal: Signal) => boolean {
  const before = frame.at(Math.max(0, frame.cycle - 1));
  return (signal) => hasChanged(before, frame, signal);
}
