// The coefficient memory, read as polynomials: each row beside its value at γ.
import { at, range } from "../../math/arrays.ts";
import type { Diagram, Figure } from "../../scene/figure.ts";
import type { Frame } from "../../scene/frame.ts";
import { box } from "../../scene/geometry.ts";
import type { Tone } from "../../scene/marks.ts";
import { type Access, type MemoryTable, memoryDiagram, rowY } from "../../scene/memories.ts";
import type { Pen } from "../../scene/schematic/pen.ts";
import {
  arrivingRow,
  type Hardware,
  LAMBDA_ROLE,
  M_PRIME,
  MEMORY_ROWS,
  memoryWord,
  type Named,
  S,
} from "./hardware.ts";
import { powerOfX, valueAt } from "./polynomial.ts";

const PLACE = box(4, 70, 656, 392);
const VALUE_X = 813;

const MEANINGS: Record<string, string> = {
  A: "A(γ) ≡ x",
  B: "B(γ) ≡ y",
  M: "M(γ) ≡ 0, so R adds zero",
  S: "S(γ) ≡ x·y/φ",
};

/** The port reads in every cycle without a write, so only a row that is taken counts as read. */
function accessOf(frame: Frame, k: number): Access {
  const column = `operands.memory.column[${k}]`;
  const arriving = arrivingRow(frame);
  return {
    read: arriving && MEMORY_ROWS.indexOf(arriving),
    write: frame.isHigh(`${column}.we`) ? frame.number(`${column}.addr`) : undefined,
  };
}

function drawMeaning(top: Pen, row: Named, y: number, n: number): void {
  const isWhole = (frame: Frame): boolean =>
    row === S ? frame.isHigh("done_o") : !frame.isHigh("host_we_i");
  const tone = (frame: Frame): Tone => (isWhole(frame) ? "normal" : "idle");
  const { role } = row;
  const pen = top.as(role).toned(tone);
  if (row === M_PRIME) {
    pen.label([VALUE_X, y], "M·M′ ≡ −1 mod (E, φ)");
    return;
  }
  const value = pen.value([VALUE_X, y, 166, 26], (frame) => {
    const coefficients = range(n).map((k) => frame.read(memoryWord(row, k)));
    return valueAt(coefficients, frame.given("gamma"), frame.given("p"));
  });
  value.note(MEANINGS[row.name] ?? "", "bottom", { role, tone });
  pen.wire(pen.pin([PLACE.x + PLACE.width, y]), value);
}

function drawConstants(pen: Pen): void {
  const given = (name: string, label: string, x: number, width: number) =>
    pen
      .value(box(x, 17, width, 26), (frame) => frame.given(name))
      .caption(label, "left", { size: "heading" });
  given("p", "p", 32, 190);
  given("gamma", "γ", 258, 190);
  const lambda = pen
    .as(LAMBDA_ROLE)
    .value(box(484, 17, 56, 26), "operands.lambda_q", { radix: "dec" });
  lambda.caption("λ", "left", { size: "heading" });
  given("rho", "ρ", 576, 142);
  given("phi", "φ", 754, 142);
}

function drawMemory({ n }: Hardware): Diagram {
  const table: MemoryTable = {
    place: PLACE,
    title: "Coefficient memory",
    status: "one port, one polynomial a row",
    instance: "operands.memory",
    banks: range(n).map((k) => `operands.memory.column[${k}]`),
    depth: MEMORY_ROWS.length,
    access: accessOf,
    role: (row) => at(MEMORY_ROWS, row).role,
    rowLabel: (row) => at(MEMORY_ROWS, row).name,
    columnLabel: powerOfX,
  };
  return memoryDiagram([table], (pen) => {
    drawConstants(pen);
    pen.heading([VALUE_X, 106], "at X = γ, modulo p");
    for (const [index, row] of MEMORY_ROWS.entries()) drawMeaning(pen, row, rowY(table, index), n);
  });
}

export function memoryFigure(hardware: Hardware): Figure {
  return {
    id: "memory",
    title: "Memory",
    caption:
      "A residue is a polynomial with small signed coefficients, evaluated at γ. The hardware " +
      "never sees p or γ: only the host evaluates. Filled cells are being written, outlined ones read.",
    legend: [],
    draw: () => drawMemory(hardware),
  };
}
