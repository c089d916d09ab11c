// A 256-point transform as 16 columns, a twiddle for every point, and 16 rows. A column or a row
// is a block, as is the whole of a 16-point transform.
import { at, range } from "../../../math/arrays.ts";
import { rememberLast } from "../../../math/memo.ts";
import {
  cellOf,
  drawSquares,
  drawTwiddles,
  type Panel,
  type Square,
} from "../../../scene/butterflies/squares.ts";
import type { Diagram } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { box, center } from "../../../scene/geometry.ts";
import { type Pen, schematic } from "../../../scene/schematic/pen.ts";
import { rootNote, twiddleFactor } from "../twiddles.ts";
import { type Hardware, type Transform, unitOfButterfly } from "./hardware.ts";
import { passPlaces } from "./positions.ts";
import type { Probes } from "./probes.ts";
import { exponentBelow } from "./reference.ts";

export const SIDE = 16;

export interface Block {
  transform: Transform;
  /** A column's passes are at places 3 and 2, a row's at 1 and 0. 16 points are one row. */
  kind: "column" | "row";
  index: number;
}

export function blockId({ transform, kind, index }: Block): string {
  return `${transform.id}-${kind}-${index}`;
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

interface Drawing {
  hardware: Hardware;
  probes: Probes;
  start: Frame;
}

/** Each point fills by a half with each of its block's two passes. */
function drawBlock(
  pen: Pen,
  { hardware, probes, start }: Drawing,
  block: Block,
  square: Square,
): void {
  const { transform, kind, index } = block;
  const passes = passesOf(block, SIDE * SIDE);
  const vectors = passes.map(({ pass }) => at(probes.columns[transform.id], pass + 1));
  const [width, height] = kind === "column" ? [12, 17.5] : [14.5, 15];
  for (const position of range(SIDE).map((point) => positionIn(block, point))) {
    const entries = rememberLast(() => vectors.flatMap((vector) => vector(start, position) ?? []));
    const made = (frame: Frame) => entries().filter(({ cycle }) => cycle <= frame.cycle);
    const isLit = (frame: Frame): boolean => entries().some(({ cycle }) => cycle === frame.cycle);
    pen.symbol("gauge", [...center(cellOf(square, position)), width, height], {
      instance: unitOfButterfly(hardware, transform, at(passes, 0).place, position).path,
      role: transform.role,
      facing: kind === "column" ? "right" : "down",
      title: `Position ${position}: open ${kind} ${index}`,
      opens: { figure: "butterflies", part: blockId(block) },
      level: (frame) => (isLit(frame) ? 0 : made(frame).length / 2),
      tone: (frame) => {
        if (made(frame).some(({ matches }) => !matches)) return "wrong";
        return isLit(frame) ? "active" : "normal";
      },
    });
  }
}

export function decompositionDiagram(drawing: Drawing, transform: Transform): Diagram {
  const { field } = drawing.hardware;
  const isInverse = transform.id === "inverse";
  const twiddles = range(field.points).map((position) => {
    const exponent = exponentBelow(field.points, 2, position);
    return twiddleFactor(field, isInverse ? 0 - exponent : exponent);
  });
  const shifts = twiddles.filter(({ isShift }) => isShift).length;
  return schematic(box(0, 0, 904, 456), (pen) => {
    const blocks = (kind: Block["kind"]): Panel => {
      const places = passesOf({ transform, kind }, field.points).map(({ place }) => place);
      return {
        title: `16 ${kind}s of 16 points`,
        remark: `positions ${kind === "column" ? "c, c + 16, …, c + 240" : "16r, 16r + 1, …, 16r + 15"}`,
        notes: [
          `Passes ${places.join(" and ")}: 8 butterflies a ${kind}.`,
          "A point fills as they are done.",
        ],
        draw: (square) => {
          for (const index of range(SIDE)) {
            drawBlock(pen, drawing, { transform, kind, index }, square);
          }
        },
      };
    };
    drawSquares(pen.as(transform.role), { side: SIDE, width: 256, height: 304 }, [
      blocks(isInverse ? "row" : "column"),
      {
        title: "256 twiddles",
        remark: `ω^{${isInverse ? "−" : ""}kc}: row of frequency k, column c`,
        notes: [`${shifts} are powers of 2,`, `and ${field.points - shifts} are not.`],
        draw: (square) => drawTwiddles(pen, square, twiddles),
      },
      blocks(isInverse ? "column" : "row"),
    ]);
    const order = isInverse
      ? "Digit-reversed order in, natural order out."
      : "Natural order in, digit-reversed order out.";
    pen.label([452, 422], order);
    pen.note([452, 444], rootNote(field));
  });
}
