// Reads values out of a model's state. Verilator stores them little-endian.
import type { Signal } from "./signals.ts";

/** The widest signal that is read without a BigInt. */
export const NUMBER_BITS = 32;

/** Up to this width, joining 64-bit words by shifts is the quickest way to a BigInt. */
const MOST_SHIFTED_BITS = 512;

function readBits(state: DataView, offset: number, lsb: number, width: number): number {
  const first = offset + (lsb >> 3);
  const shift = lsb & 7;
  if (shift + width <= 8) return (state.getUint8(first) >> shift) & ((1 << width) - 1);
  if (shift + width <= 16) return (state.getUint16(first, true) >> shift) & ((1 << width) - 1);
  const spill = shift + width > 32 ? state.getUint8(first + 4) << (32 - shift) : 0;
  const bits = (state.getUint32(first, true) >>> shift) | spill;
  return (bits << (32 - width)) >>> (32 - width);
}

/** The fast path for strobes, indices and words: unsigned, and no BigInt is made. */
export function readNumber(state: DataView, signal: Signal): number {
  const { offset, lsb, type } = signal;
  // Edited RTL may have widened it.
  if (type.width > NUMBER_BITS) return Number(readBigInt(state, signal));
  return readBits(state, offset, lsb, type.width);
}

/** The bits of a signal of any width, as an unsigned value. */
export function readBigInt(state: DataView, { offset, lsb, type: { width } }: Signal): bigint {
  if (width <= NUMBER_BITS) return BigInt(readBits(state, offset, lsb, width));
  const isAligned = lsb === 0 && offset + 8 * Math.ceil(width / 64) <= state.byteLength;
  if (isAligned && width <= MOST_SHIFTED_BITS) {
    let top = (width - 1) >> 6;
    let value = state.getBigUint64(offset + 8 * top, true);
    while (top-- > 0) value = (value << 64n) | state.getBigUint64(offset + 8 * top, true);
    return BigInt.asUintN(width, value);
  }
  // Text to BigInt is linear in the width; shifting word by word would be quadratic.
  let hex = "";
  for (let low = 0; low < width; low += 32) {
    const word = readBits(state, offset, lsb + low, Math.min(32, width - low));
    hex = word.toString(16).padStart(8, "0") + hex;
  }
  return BigInt(`0x${hex}`);
}

/** Whether a signal has the same value in two states, without making a BigInt. */
export function sameBits(a: DataView, b: DataView, { offset, lsb, type }: Signal): boolean {
  for (let low = 0; low < type.width; low += 32) {
    const width = Math.min(32, type.width - low);
    if (readBits(a, offset, lsb + low, width) !== readBits(b, offset, lsb + low, width))
      return false;
  }
  return true;
}
