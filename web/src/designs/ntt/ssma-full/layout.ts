// Where a position lies between two passes, as in `rtl/ntt/ssma_pkg.sv`.
import { range } from "../../../math/arrays.ts";
import type { PassName } from "../radix4/hardware.ts";
import { digitOf, placesOf } from "../radix4/positions.ts";

export function modulesOf(points: number): number {
  return points === 16 ? 1 : 4;
}

export function modulePlace(place: number): number {
  return place === 0 ? 1 : 0;
}

/** The place of the pass that reads what `writer` has stored. Without one, the host has. */
export function readerPlace(points: number, writer?: PassName): number {
  const top = placesOf(points) - 1;
  if (!writer) return top;
  if (writer.op !== "OP_INVERSE") return Math.max(writer.place - 1, 0);
  if (writer.place < top) return writer.place + 1;
  return points === 16 ? 0 : top;
}

/** Whether lanes and modules change roles for the next pass. */
export function isTransposed(points: number, writer: PassName): boolean {
  return points > 16 && readerPlace(points, writer) === modulePlace(writer.place);
}

/** The delay line that a result takes, which is also the cycles that it waits. */
export function lineOf(points: number, writer: PassName, position: number): number {
  const place = isTransposed(points, writer) ? readerPlace(points, writer) : writer.place;
  return digitOf(position, place);
}

export interface Cell {
  bank: number;
  address: number;
}

/** Where the pass at `place` finds a position. */
export function cellOf(points: number, place: number, position: number): Cell {
  const bankPlaces = points === 16 ? [place] : [place, modulePlace(place)];
  const addressPlaces = range(placesOf(points)).filter((other) => !bankPlaces.includes(other));
  const numberAt = (places: number[]): number =>
    places.reduce((sum, from, to) => sum + digitOf(position, from) * 4 ** to, 0);
  return { bank: numberAt(bankPlaces), address: numberAt(addressPlaces) };
}
