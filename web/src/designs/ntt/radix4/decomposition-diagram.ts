// A 256-point transform as 16 columns, a twiddle for every point, and 16 rows.
import { at, range } from "../../../math/arrays.ts";
import { type Diagram, wholeDiagram } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { box, route } from "../../../scene/geometry.ts";
import { bus, type Mark, symbol, type Tone, text } from "../../../scene/marks.ts";
import { progressOf } from "../../../scene/vector.ts";
import type { Field } from "../field.ts";
import { powerLabel, rootNote, shiftOf } from "../twiddles.ts";
import { type Block, blockId, passesOf, positionIn, SIDE } from "./blocks.ts";
import type { Machine, Transform } from "./hardware.ts";
import type { Probes } from "./probes.ts";
import { exponentBelow } from "./reference.ts";

const CELL_WIDTH = 16;
const CELL_HEIGHT = 19;
const GAP = 4;
const TOP = 70;
const WIDTH = SIDE * CELL_WIDTH;
const BOTTOM = TOP + SIDE * CELL_HEIGHT;
const LEFTS = [24, 334, 644];

function panelMarks(left: number, title: string, subtitle: string, notes: string[]): Mark[] {
  const middle = left + WIDTH / 2;
  const ticks = [0, 4, 8, 12].flatMap((index) => [
    text([left + (index + 0.5) * CELL_WIDTH, TOP - 9], String(index), { size: "small" }),
    text([left - 3, TOP + (index + 0.5) * CELL_HEIGHT], String(index), {
      size: "small",
      anchor: "end",
    }),
  ]);
  return [
    text([middle, 16], title, { size: "heading" }),
    text([middle, 37], subtitle, { size: "small" }),
    ...ticks,
    ...notes.map((note, line) => text([middle, BOTTOM + 20 + 19 * line], note)),
  ];
}

/** Each point fills by a half with each of its block's two passes. */
function blockMarks(probes: Probes, block: Block, left: number): Mark[] {
  const { transform, kind, index } = block;
  const vectors = passesOf(block, SIDE * SIDE).map(({ pass }) =>
    at(probes.columns[transform.id], pass + 1),
  );
  const [across, down] = kind === "column" ? [GAP, 1.5] : [1.5, GAP];
  return range(SIDE).map((point) => {
    const position = positionIn(block, point);
    const x = left + (position % SIDE) * CELL_WIDTH + across / 2;
    const y = TOP + Math.floor(position / SIDE) * CELL_HEIGHT + down / 2;
    const progress = (frame: Frame): Tone[] =>
      vectors.map((vector) => progressOf(vector, frame, position));
    const isWrong = (frame: Frame): boolean =>
      vectors.some(
        (vector, pass) =>
          progress(frame)[pass] !== "idle" && frame.isWrong(...vector.eventOf(position)),
      );
    return symbol("gauge", box(x, y, CELL_WIDTH - across, CELL_HEIGHT - down), {
      role: transform.role,
      facing: kind === "column" ? "right" : "down",
      title: `Position ${position}: open ${kind} ${index}`,
      opens: { figure: "butterflies", part: blockId(block) },
      level: (frame) => {
        const tones = progress(frame);
        return tones.includes("active") ? 0 : tones.filter((tone) => tone !== "idle").length / 2;
      },
      tone: (frame) => {
        if (isWrong(frame)) return "wrong";
        return progress(frame).includes("active") ? "active" : "normal";
      },
    });
  });
}

function blocksPanel(
  probes: Probes,
  transform: Transform,
  kind: Block["kind"],
  left: number,
): Mark[] {
  const places = passesOf({ transform, kind }, SIDE * SIDE).map(({ place }) => place);
  const members = kind === "column" ? "c, c + 16, …, c + 240" : "16r, 16r + 1, …, 16r + 15";
  const notes = [
    `Passes ${places.join(" and ")}: 8 butterflies a ${kind}.`,
    "A point fills as they are done.",
  ];
  return [
    ...panelMarks(left, `16 ${kind}s of 16 points`, `positions ${members}`, notes),
    ...range(SIDE).flatMap((index) => blockMarks(probes, { transform, kind, index }, left)),
  ];
}

function twiddlePanel(field: Field, sign: number, left: number): Mark[] {
  const exponents = range(field.points).map(
    (position) => 0 + sign * exponentBelow(field.points, 2, position),
  );
  const areShifts = exponents.map((exponent) => shiftOf(field, exponent) !== undefined);
  const shifts = areShifts.filter(Boolean).length;
  const cells = exponents.map((exponent, position) => {
    const x = left + (position % SIDE) * CELL_WIDTH;
    const y = TOP + Math.floor(position / SIDE) * CELL_HEIGHT;
    const isShift = areShifts[position];
    return symbol(isShift ? "span" : "operator", box(x + 1, y + 2.5, 14, 14), {
      role: "twiddle",
      label: isShift ? "«" : "×",
      title: powerLabel(exponent),
    });
  });
  const subtitle = `ω^{${sign < 0 ? "−" : ""}kc}: row of frequency k, column c`;
  const notes = [`${shifts} are shifts, and`, `${field.points - shifts} true multiplications.`];
  return [...panelMarks(left, "256 twiddles", subtitle, notes), ...cells];
}

export function decompositionDiagram(
  { field }: Machine,
  probes: Probes,
  transform: Transform,
): Diagram {
  const isInverse = transform.id === "inverse";
  const arrows = LEFTS.slice(1).map((left) =>
    bus(route([left - 48, (TOP + BOTTOM) / 2 - 20], { x: left - 14 }), { role: transform.role }),
  );
  const order = isInverse
    ? "Digit-reversed order in, natural order out."
    : "Natural order in, digit-reversed order out.";
  return wholeDiagram(box(0, 0, 910, BOTTOM + 96), [
    ...blocksPanel(probes, transform, isInverse ? "row" : "column", at(LEFTS, 0)),
    ...twiddlePanel(field, isInverse ? -1 : 1, at(LEFTS, 1)),
    ...blocksPanel(probes, transform, isInverse ? "column" : "row", at(LEFTS, 2)),
    ...arrows,
    text([455, BOTTOM + 66], order, { size: "small" }),
    text([455, BOTTOM + 84], rootNote(field), { size: "small" }),
  ]);
}
