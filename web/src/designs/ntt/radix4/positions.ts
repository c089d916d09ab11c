// A position is a number in base 4. The pass at a place joins positions that differ in that digit.
import { range } from "../../../math/arrays.ts";

export const LANES = range(4);

export function placesOf(points: number): number {
  return Math.log2(points) / 2;
}

export function digitOf(position: number, place: number): number {
  return (position >> (2 * place)) & 3;
}

export function withDigit(position: number, place: number, digit: number): number {
  return (position & ~(3 << (2 * place))) | (digit << (2 * place));
}

export function reverseDigits(value: number, count: number): number {
  return range(count).reduce((reversed, place) => 4 * reversed + digitOf(value, place), 0);
}

/** The lowest position of each butterfly of a pass. */
export function basesAt(points: number, place: number): number[] {
  return range(points).filter((position) => digitOf(position, place) === 0);
}

export function positionsOf(base: number, place: number): number[] {
  return LANES.map((digit) => withDigit(base, place, digit));
}

/** The places in the order of a transform's passes. */
export function passPlaces(points: number, isInverse: boolean): number[] {
  const upwards = range(placesOf(points));
  return isInverse ? upwards : upwards.toReversed();
}
