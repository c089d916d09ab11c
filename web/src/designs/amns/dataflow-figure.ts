// The n² products of one bank. Row i is u_i and column k a coefficient of the result, so each
// v_j runs down a diagonal, which leaves on the right and comes back on the left.

import { range } from "../../math/arrays.ts";
import { type Figure, type Inspection, selectedIndices, wholeDiagram } from "../../scene/figure.ts";
import type { Frame, Live } from "../../scene/frame.ts";
import { box, centered, offset, type Point, route, towards } from "../../scene/geometry.ts";
import { junction, type Mark, readout, symbol, type Tone, text, wire } from "../../scene/marks.ts";
import { eventTone } from "../../scene/tones.ts";
import {
  type Bank,
  coefficientCheckpoint,
  coefficientName,
  factorName,
  type Hardware,
  LAMBDA_ROLE,
  memoryWord,
  productCheckpoint,
  reachedCoefficient,
  reachedProduct,
  type Term,
  termName,
  termOf,
} from "./hardware.ts";

const GRID = box(128, 66, 752, 348);
const RESULT_Y = 432;

interface Grid {
  bank: Bank;
  columnPitch: number;
  rowPitch: number;
  radius: number;
  /** Whether there is room to name every product. */
  isRoomy: boolean;
}

function gridOf(bank: Bank): Grid {
  const isRoomy = bank.n <= 4;
  const [columnPitch, rowPitch] = [GRID.width / bank.n, GRID.height / bank.n];
  return { bank, columnPitch, rowPitch, radius: isRoomy ? 14 : 9, isRoomy };
}

function nodeAt({ columnPitch, rowPitch, radius }: Grid, i: number, k: number): Point {
  return [GRID.x + k * columnPitch + radius + 2, GRID.y + (i + 0.4) * rowPitch];
}

function sumX({ columnPitch, isRoomy }: Grid, k: number): number {
  return GRID.x + (k + 1) * columnPitch - (isRoomy ? 32 : 6);
}

function termTone(bank: Bank, term: Term): Live<Tone> {
  return (frame) => eventTone(frame, reachedProduct(frame, bank, term));
}

/** Wires have no colour for a wrong value. */
function wireTone(bank: Bank, term: Term): Live<Tone> {
  return (frame) => {
    const tone = eventTone(frame, reachedProduct(frame, bank, term));
    return tone === "wrong" ? "normal" : tone;
  };
}

/** How v_j reaches a product: from the top, from the left after wrapping, or down its diagonal. */
function arrivalMarks(grid: Grid, term: Term): Mark[] {
  const { bank, radius } = grid;
  const { i, k, wraps } = term;
  const at = nodeAt(grid, i, k);
  const role = wraps ? LAMBDA_ROLE : bank.v.role;
  const style = { role, tone: wireTone(bank, term) };
  const name = coefficientName(bank.v, term.j);
  if (i === 0) {
    return [text([at[0], 44], name, { role }), wire([[at[0], 54], offset(at, 0, -radius)], style)];
  }
  if (k > 0) {
    const from = nodeAt(grid, i - 1, k - 1);
    return [wire([towards(from, at, radius), towards(at, from, radius)], style)];
  }
  const scaler = symbol("operator", centered(offset(at, -radius - 26, 0), 28, 22), {
    ...style,
    label: "×λ",
  });
  const leaving = nodeAt(grid, i - 1, bank.n - 1);
  const beyond = nodeAt(grid, i, bank.n);
  const exit = towards(beyond, leaving, grid.isRoomy ? 22 : 12);
  return [
    wire([towards(leaving, beyond, radius), exit], { ...style, role: bank.v.role }),
    text(offset(exit, 3, 3), name, { anchor: "start", size: "small", role: bank.v.role }),
    text([72, at[1]], name, { anchor: "end", size: "small", role: bank.v.role }),
    wire([[75, at[1]], offset(at, -radius, 0)], style),
    ...(bank.kind === "mac" ? [scaler] : []),
  ];
}

function termMarks(grid: Grid, term: Term): Mark[] {
  const { bank, radius, isRoomy } = grid;
  const at = nodeAt(grid, term.i, term.k);
  const end = sumX(grid, term.k);
  const role = term.wraps ? LAMBDA_ROLE : "sum";
  const common = { role, tone: termTone(bank, term), selects: `term:${term.i},${term.k}` } as const;
  const gap = isRoomy ? 16 : 3;
  const value = box(at[0] + radius + gap, at[1] - 10, end - at[0] - radius - 2 * gap - 1, 20);
  const name = termName(bank, term);
  const line = { role, tone: wireTone(bank, term) } as const;
  return [
    ...arrivalMarks(grid, term),
    symbol("operator", centered(at, 2 * radius), { ...common, label: "×", title: name }),
    wire(route(offset(at, radius, 0), { x: end }), { ...line, arrow: false }),
    junction([end, at[1]], line),
    readout(value, (frame) => reachedProduct(frame, bank, term)?.actual, {
      ...common,
      title: name,
    }),
    ...(isRoomy ? [text([value.x + value.width / 2, at[1] - 22], name, { role })] : []),
  ];
}

function columnMarks(grid: Grid, k: number): Mark[] {
  const { bank, columnPitch, isRoomy } = grid;
  const x = sumX(grid, k);
  const { role } = bank.result;
  const tone = (frame: Frame): Tone => eventTone(frame, reachedCoefficient(frame, bank.id, k));
  const width = columnPitch - (isRoomy ? 60 : 10);
  const value = box(x + (isRoomy ? 16 : 8) - width, RESULT_Y - 12, width, 24);
  return [
    wire(
      [
        [x, nodeAt(grid, 0, k)[1]],
        [x, value.y],
      ],
      { role, tone, bus: true },
    ),
    readout(value, (frame) => reachedCoefficient(frame, bank.id, k)?.actual, {
      look: "cell",
      role,
      tone,
      selects: `column:${k}`,
    }),
    text([value.x + width / 2, RESULT_Y + 24], coefficientName(bank.result, k), { role }),
  ];
}

/** The values of u_i beside row i and of v_i above column i, where there is room. */
function factorValues(grid: Grid, i: number): Mark[] {
  const { bank } = grid;
  if (!grid.isRoomy) return [];
  const [x, y] = nodeAt(grid, i, i);
  return [
    readout(box(8, y + 14, 100, 20), bank.signal(`u_i[${i}]`), { role: bank.u.role }),
    readout(box(x + 16, 33, 100, 20), memoryWord(bank.v, i), { role: bank.v.role }),
  ];
}

function gridMarks(bank: Bank): Mark[] {
  const grid = gridOf(bank);
  const rows = range(bank.n).flatMap((i) => {
    const [, y] = nodeAt(grid, i, 0);
    const height = grid.rowPitch - 4;
    return [
      symbol("region", box(2, y - height / 2, 912, height)),
      text([10, y], coefficientName(bank.u, i), {
        anchor: "start",
        size: "heading",
        role: bank.u.role,
      }),
      ...factorValues(grid, i),
      ...range(bank.n).flatMap((k) => termMarks(grid, termOf(bank, i, k))),
    ];
  });
  const note = bank.id === "q" ? "; every value shown is modulo φ" : "";
  const heading = `${bank.formula}, with E = X^{${bank.n}} − λ${note}`;
  const lambda = (frame: Frame): string => {
    const value = `λ = ${frame.read("operands.lambda_q")}`;
    return bank.kind === "mac"
      ? value
      : `each column's wrapped products are summed, then multiplied by ${value}`;
  };
  return [
    text([6, 14], heading, { anchor: "start", size: "heading" }),
    text([910, 14], lambda, { anchor: "end", role: LAMBDA_ROLE }),
    text([GRID.x - 8, RESULT_Y], "column sums", { anchor: "end", size: "small" }),
    ...rows,
    ...range(bank.n).flatMap((k) => columnMarks(grid, k)),
  ];
}

function inspectTerm(frame: Frame, bank: Bank, term: Term): Inspection {
  const [step, unit] = bank.kind === "mac" ? [term.i, term.k] : [term.k, term.i];
  const title = `${termName(bank, term)}, on multiplier ${unit}`;
  const cycle = frame.eventCycle(productCheckpoint(bank, unit), step);
  if (cycle === undefined) return { title: `${title}: never formed`, values: [] };
  const read = (name: string): bigint =>
    frame.at(cycle).read(bank.unit(unit, `multiplier.${name}`));
  return {
    title,
    cycle,
    values: [
      { label: coefficientName(bank.u, term.i), value: read("u_i"), role: bank.u.role },
      { label: factorName(bank, term), value: read("v_i"), role: bank.v.role },
      { label: bank.id === "q" ? "→ product mod φ" : "→ product", value: read("product") },
    ],
  };
}

function inspect(bank: Bank, selection: string, frame: Frame): Inspection | undefined {
  const [i, k] = selectedIndices(selection, "term", [bank.n, bank.n]) ?? [];
  if (i !== undefined && k !== undefined) return inspectTerm(frame, bank, termOf(bank, i, k));
  const [column] = selectedIndices(selection, "column", [bank.n]) ?? [];
  if (column === undefined) return undefined;
  const event = frame.event(coefficientCheckpoint(bank.id, column), 0);
  const label = coefficientName(bank.result, column);
  return {
    title: `Coefficient ${column} of ${bank.result.name}`,
    cycle: event?.cycle,
    values: [{ label, value: event?.actual, role: bank.result.role }],
  };
}

export function dataflowFigure({ banks }: Hardware): Figure {
  const [first] = banks;
  const latestBegun = (frame: Frame): Bank =>
    banks.find((bank) => frame.isHigh(bank.signal("enable_i"))) ??
    banks.findLast((bank) => frame.eventCount(productCheckpoint(bank, 0)) > 0) ??
    first;
  return {
    id: "dataflow",
    title: "Dataflow",
    caption:
      "A row's products share one coefficient; the other factor runs down a diagonal. Past the " +
      "right edge it comes back on the left, and counts λ times, because X^{n} = λ modulo E.",
    legend: [
      { role: "sum", label: "direct" },
      { role: LAMBDA_ROLE, label: "wrapped" },
    ],
    parts: {
      label: "Product",
      choices: banks.map(({ id, formula }) => ({ id, label: formula })),
      initial: (frame) => latestBegun(frame).id,
    },
    draw: (part) => {
      const bank = banks.find(({ id }) => id === part) ?? first;
      return wholeDiagram(box(0, 0, 918, 468), gridMarks(bank), (selection, frame) =>
        inspect(bank, selection, frame),
      );
    },
  };
}
