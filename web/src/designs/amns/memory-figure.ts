// The coefficient memory, read as polynomials: each row beside its value at γ.
import { range } from "../../math/arrays.ts";
import { type Figure, wholeDiagram } from "../../scene/figure.ts";
import type { Frame } from "../../scene/frame.ts";
import { box, route } from "../../scene/geometry.ts";
import { type Mark, readout, symbol, type Tone, text, wire } from "../../scene/marks.ts";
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

const CELLS = box(52, 134, 592, 320);
const ROW_PITCH = CELLS.height / MEMORY_ROWS.length;
const VALUE_X = 730;

const MEANINGS: Record<string, string> = {
  A: "A(γ) ≡ x",
  B: "B(γ) ≡ y",
  M: "M(γ) ≡ 0, so R adds zero",
  S: "S(γ) ≡ x·y/φ",
};

function cellTone(frame: Frame, row: Named, k: number): Tone {
  const hostWrites =
    frame.isHigh(`operands.memory.column[${k}].host_writes`) &&
    frame.number("operands.memory.row") === MEMORY_ROWS.indexOf(row);
  if (hostWrites || (row === S && frame.isHigh(`store[${k}]`))) return "active";
  return arrivingRow(frame) === row ? "near" : "normal";
}

function meaningMarks(row: Named, y: number, n: number): Mark[] {
  const { role } = row;
  const isWhole = (frame: Frame): boolean =>
    row === S ? frame.isHigh("done_o") : !frame.isHigh("host_we_i");
  const style = { role, tone: (frame: Frame): Tone => (isWhole(frame) ? "normal" : "idle") };
  const from = CELLS.x + CELLS.width + 10;
  if (row === M_PRIME) {
    return [text([VALUE_X + 83, y], "M·M′ ≡ −1 mod (E, φ)", { role })];
  }
  const value = (frame: Frame): bigint => {
    const coefficients = range(n).map((k) => frame.read(memoryWord(row, k)));
    return valueAt(coefficients, frame.given("gamma"), frame.given("p"));
  };
  return [
    wire(route([from, y], { x: VALUE_X }), style),
    readout(box(VALUE_X, y - 13, 166, 26), value, style),
    text([VALUE_X + 83, y + 25], MEANINGS[row.name] ?? "", { ...style, size: "small" }),
  ];
}

function rowMarks(row: Named, index: number, n: number): Mark[] {
  const y = CELLS.y + (index + 0.5) * ROW_PITCH;
  const pitch = CELLS.width / n;
  const cells = range(n).map((k) =>
    readout(box(CELLS.x + k * pitch + 1, y - 18, pitch - 2, 36), memoryWord(row, k), {
      look: "cell",
      role: row.role,
      tone: (frame) => cellTone(frame, row, k),
    }),
  );
  return [
    text([CELLS.x - 10, y], row.name, { anchor: "end", size: "heading", role: row.role }),
    ...cells,
    ...meaningMarks(row, y, n),
  ];
}

function constantMarks(): Mark[] {
  const given = (name: string, label: string, x: number, width: number): Mark[] => [
    text([x - 8, 30], label, { anchor: "end", size: "heading" }),
    readout(box(x, 17, width, 26), (frame) => frame.given(name)),
  ];
  return [
    ...given("p", "p", 32, 190),
    ...given("gamma", "γ", 258, 190),
    text([476, 30], "λ", { anchor: "end", size: "heading", role: LAMBDA_ROLE }),
    readout(box(484, 17, 56, 26), "operands.lambda_q", { role: LAMBDA_ROLE, radix: "dec" }),
    ...given("rho", "ρ", 576, 142),
    ...given("phi", "φ", 754, 142),
  ];
}

function memoryMarks({ n }: Hardware): Mark[] {
  return [
    ...constantMarks(),
    symbol("unit", box(10, 70, CELLS.x + CELLS.width, 392)),
    text([22, 88], "Coefficient memory", { anchor: "start", size: "heading" }),
    text([CELLS.x + CELLS.width, 88], "one port, one polynomial a row", {
      anchor: "end",
      size: "small",
    }),
    ...range(n).map((k) => text([CELLS.x + ((k + 0.5) * CELLS.width) / n, 128], powerOfX(k))),
    text([VALUE_X + 83, 128], "at X = γ, modulo p", { size: "heading" }),
    ...MEMORY_ROWS.flatMap((row, index) => rowMarks(row, index, n)),
  ];
}

export function memoryFigure(hardware: Hardware): Figure {
  return {
    id: "memory",
    title: "Memory",
    caption:
      "A residue is a polynomial with small signed coefficients, evaluated at γ. The hardware " +
      "never sees p or γ: only the host evaluates. Filled cells are being written, outlined ones read.",
    legend: [],
    draw: () => wholeDiagram(box(0, 0, 906, 468), memoryMarks(hardware)),
  };
}
