import {
  symbol,
  symbolCircle,
  symbolCross,
  symbolDiamond,
  symbolSquare,
  symbolTriangle,
} from "d3-shape";
import type { ReactElement } from "react";
import { FAMILIES } from "../../../designs/content.ts";
import { at } from "../../../math/arrays.ts";
import type { Point } from "../../../scene/geometry.ts";
import type { Row } from "./rows.ts";

const LOOKS = [
  { shape: symbolCircle, role: "x" },
  { shape: symbolSquare, role: "y" },
  { shape: symbolCross, role: "select" },
  { shape: symbolTriangle, role: "carry" },
  { shape: symbolDiamond, role: "m" },
];

function lookOf(family: string): (typeof LOOKS)[number] {
  return at(LOOKS, FAMILIES.findIndex(({ id }) => id === family) % LOOKS.length);
}

/** The class that gives a family's colour as `--role`. */
export function familyClass(family: string): string {
  return `role-${lookOf(family).role}`;
}

function shapePath(family: string, size: number): string {
  return symbol(lookOf(family).shape, 0.42 * size ** 2)() ?? "";
}

export function FamilyIcon({ family }: { family: string }): ReactElement {
  return (
    <svg className={`family-icon ${familyClass(family)}`} viewBox="-9 -9 18 18" aria-hidden="true">
      <path d={shapePath(family, 14)} />
    </svg>
  );
}

interface Props {
  row: Row;
  at: Point;
  size: number;
  /** Its figures, for the tooltip. */
  facts: string;
}

/** A model in a plot: its family's shape. */
export function Marker({ row: { info }, at: [x, y], size, facts }: Props): ReactElement {
  return (
    <path
      className={`marker ${familyClass(info.family)}`}
      data-model={info.id}
      d={shapePath(info.family, size)}
      transform={`translate(${x},${y})`}
    >
      <title>{`${info.id}: ${facts}`}</title>
    </path>
  );
}
