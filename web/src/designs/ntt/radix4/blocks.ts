// The 16-point blocks of a transform: the columns and rows of its positions written as 16 × 16.
import { range } from "../../../math/arrays.ts";
import type { Transform } from "./hardware.ts";
import { passPlaces } from "./positions.ts";

export interface Block {
  transform: Transform;
  /** A column's passes are at places 3 and 2, a row's at 1 and 0. 16 points are one row. */
  kind: "column" | "row";
  index: number;
}

export const SIDE = 16;

export function blocksOf(transform: Transform): Block[] {
  return (["column", "row"] as const).flatMap((kind) =>
    range(SIDE).map((index) => ({ transform, kind, index })),
  );
}

export function blockId({ transform, kind, index }: Block): string {
  return `${transform.id}-${kind}-${index}`;
}

export function blockTitle({ transform, kind, index }: Block): string {
  return `${transform.title.replace(" NTT", "")}, ${kind} ${index}`;
}

export function positionIn({ kind, index }: Block, point: number): number {
  return kind === "column" ? SIDE * point + index : SIDE * index + point;
}

/** A block's two passes: their numbers within the transform, and their places. */
export function passesOf(
  { transform, kind }: Omit<Block, "index">,
  points: number,
): { pass: number; place: number }[] {
  return passPlaces(points, transform.id === "inverse")
    .map((place, pass) => ({ pass, place }))
    .filter(({ place }) => place >= 2 === (kind === "column"));
}
