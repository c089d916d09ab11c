import type { Frame } from "./frame.ts";
import { type Box, box, center, contains, type Point } from "./geometry.ts";
import type { Mark, Role } from "./marks.ts";

/** The colour of an overview's cell: a role's, or how far the work has come. */
export type Paint = Role | "idle" | "done" | "active" | "wrong";

/** A large diagram in miniature, as a grid of cells drawn on canvas. */
export interface Overview {
  /** The part of the diagram that the grid stands for. */
  area: Box;
  columns: number;
  rows: number;
  /** One label per row if the rows are different things; else they stand for heights in `area`. */
  rowLabels?: readonly string[];
  /** The paint of the columns `first` to `last` of a row, which share a pixel. */
  paint(frame: Frame, row: number, first: number, last: number): Paint;
}

/** Labels that stay at the edge of the view while a grid moves under them. */
export interface Axis {
  /** The middle of the first item, and the distance to the next, in the diagram's units. */
  origin: number;
  pitch: number;
  count: number;
  label(index: number): string;
}

export interface InspectedValue {
  label: string;
  value: bigint | undefined;
  role?: Role;
}

/** What is known about a selection. */
export interface Inspection {
  title: string;
  values: InspectedValue[];
  /** The cycle that a click on it goes to. */
  cycle?: number;
}

export interface Diagram {
  bounds: Box;
  /** What to show at first, if not everything. */
  home?: Box;
  /** The marks that reach into an area. A small diagram returns all of them. */
  marks(area: Box): Mark[];
  /** Stays above the view, wherever that is. */
  heading?: string;
  overview?: Overview;
  axes?: { columns: Axis; rows: Axis };
  /** Where to look, if the activity of this frame lies outside the visible area. */
  follow?(frame: Frame, visible: Box): Point | undefined;
  /** Explains one of its marks' selections. Selected signals need no help. */
  inspect?(selection: string, frame: Frame): Inspection | undefined;
}

/** One tab of the workbench. */
export interface Figure {
  /** As in a link's `view=`. */
  id: string;
  title: string;
  /** How to read it, in a sentence or two. */
  caption: string;
  legend: readonly { role: Role; label: string }[];
  /** For a figure that shows one of several things: a PE, a transform. */
  parts?: {
    label: string;
    choices: readonly { id: string; label: string }[];
    /** The one to show until the user picks. */
    initial: string | ((frame: Frame) => string);
  };
  /** `start` is cycle 0 of the run, for a figure whose layout depends on the run as a whole. */
  draw(part: string, start: Frame): Diagram;
}

/**
 * The largest diagram that is whole and legible at 1280×720, in its own units. The workbench folds
 * its side panels for one that is wider than `width`.
 */
export const ROOM = { width: 1004, foldedWidth: 1444, height: 508 };
/** The same, less the labels of the axes. */
export const GRID_ROOM = { width: 940, foldedWidth: 1380, height: 484 };

export function needsFullWidth({ bounds, home, axes }: Diagram): boolean {
  return !home && bounds.width > (axes ? GRID_ROOM : ROOM).width;
}

/** A diagram small enough to draw whole. */
export function wholeDiagram(bounds: Box, marks: Mark[], inspect?: Diagram["inspect"]): Diagram {
  return { bounds, marks: () => marks, inspect };
}

/** A diagram up to this high still fits a page. */
const MOST_PICTURE_HEIGHT = 720;

/** A picture in a file cannot be dragged, so it takes all of a toy, and else the height that fits. */
export function pictureArea({ bounds }: Diagram, view: Box, isToy = false): Box {
  if (isToy) return bounds;
  const fits = bounds.height <= MOST_PICTURE_HEIGHT;
  return fits ? box(view.x, bounds.y, view.width, bounds.height) : view;
}

/** The whole numbers of a selection like `task:3,1`, if it is of that kind and within the limits. */
export function selectedIndices(
  selection: string,
  kind: string,
  limits: readonly number[],
): number[] | undefined {
  const list = new RegExp(`^${kind}:(\\d+(?:,\\d+)*)$`).exec(selection)?.[1];
  const indices = list?.split(",").map(Number) ?? [];
  const fits = indices.every((index, position) => index < (limits[position] ?? 0));
  return fits && indices.length === limits.length ? indices : undefined;
}

/** A click on a bare symbol inside a unit that opens is a click on that unit. */
export function clickTarget(mark: Mark, diagram: Diagram): Mark {
  if (mark.kind !== "symbol" || mark.opens || mark.selects) return mark;
  const opensAround = (other: Mark): boolean =>
    other.kind === "symbol" && other.opens !== undefined && contains(other.box, center(mark.box));
  return diagram.marks(mark.box).find(opensAround) ?? mark;
}
