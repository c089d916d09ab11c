import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { box } from "../../../scene/geometry.ts";
import { type Pen, schematic } from "../../../scene/schematic/pen.ts";
import { type Column, valueTable } from "../../../scene/value-table.ts";
import { type BitRow, bitColumnsDiagram } from "../bit-columns.ts";
import { LEGEND, valuesOf } from "../common.ts";
import { drawCorrection } from "../correction.ts";

function drawDatapath(top: Pen, n: number): void {
  const pen = top.as("sum").lit("step");
  const bit = `x_q[${n - 1}]`;
  const x = pen.as("x").register([80, 50, 100], "x_q").caption("X", "left");
  x.note("shifts left", "top");
  const passing = pen.as("y").also(bit);
  const gate = passing.gate("and", [186, 125, 32, 44]);
  const taken = pen.as("x").wire(x.right, { x: 150 }, gate.a);
  taken.value(bit, { y: 82, width: 24 }).caption("top bit", "right");
  passing.bus(pen.as("y").register([80, 136, 100], "y").caption("Y", "left"), gate.b);
  const adder = pen.adder(box(240, 90, 46, 140));
  passing.bus(gate.out, adder.a);

  const first = drawCorrection(pen.inside("first").at(410, 160), "Below 3M: correct");
  const second = drawCorrection(pen.inside("second").at(700, 182), "Below 2M: correct");
  pen.bus(adder.out, first.input).value("sum", { x: 340, width: 84 }).caption("2S + x·Y");
  pen.bus(first.out, second.input).value("once", { x: 643, width: 76 });

  const s = top.as("sum").register([500, 370, 130], "s_q").caption("S");
  const back = pen.bus(second.out, { x: 906 }, s.right);
  back.value("twice", { x: 760, width: 96 }).caption("next S, below M");
  const double = pen.block([200, 370, 56, 36], "× 2", { title: "Wiring: every bit moves up" });
  pen.bus(s.left, double);
  pen.bus(double.top, adder.b).value("doubled", { y: 290, width: 96 }).caption("2S", "left");
}

function bitRows(n: number): BitRow[] {
  const fits = (unit: string) => (frame: Frame) =>
    frame.isHigh(`${unit}.fits`) ? "M fits: subtracted" : "M does not fit";
  const bit = (frame: Frame): string => `the bit of X is ${frame.number(`x_q[${n - 1}]`)}`;
  const sum = { bits: n + 2, role: "sum" } as const;
  return [
    { ...sum, y: 40, signal: "s_q", bits: n, label: "S" },
    { ...sum, y: 126, signal: "doubled", label: "2S", shift: 1 },
    { y: 160, signal: "xy", bits: n, role: "y", label: "+ x·Y", remark: bit },
    { ...sum, y: 218, signal: "sum", label: "sum", isSum: true, remark: "below 3M" },
    { ...sum, y: 274, signal: "once", label: "corrected", remark: fits("first") },
    { ...sum, y: 330, signal: "twice", label: "next S", remark: fits("second") },
  ];
}

export function blakleyFigures(n: number): Figure[] {
  const columns: Column[] = [
    { title: "bit of X", vector: valuesOf("bit"), role: "x", bits: 1 },
    { title: "2S + x·Y", vector: valuesOf("sum"), role: "sum", bits: n + 2 },
    { title: "less M, if it fits", vector: valuesOf("once"), role: "sum", bits: n + 2 },
    { title: "and again: next S", vector: valuesOf("twice"), role: "sum", bits: n },
  ];
  return [
    {
      id: "datapath",
      title: "Datapath",
      caption:
        "Each cycle doubles S, adds Y if the top bit of X is 1, and subtracts M up to twice. Each " +
        "choice waits for a borrow to cross the whole width. Montgomery's q needs one bit.",
      legend: [
        ...LEGEND.slice(0, 3),
        { role: "sum", label: "sum" },
        { role: "select", label: "choice" },
      ],
      draw: () => schematic(box(0, 10, 916, 390), (pen) => drawDatapath(pen, n)),
    },
    {
      id: "bits",
      title: "Bit by bit",
      caption:
        "One iteration as a sum on paper, with the carries in small print. The sum grows at the " +
        "top, so only a full comparison can tell whether M fits.",
      legend: LEGEND.filter(({ role }) => ["y", "sum", "carry"].includes(role)),
      draw: () => bitColumnsDiagram(bitRows(n), "step"),
    },
    {
      id: "dataflow",
      title: "Iterations",
      caption:
        "A row for each bit of X, from the highest. After each row, S is Y times the bits so far, " +
        "modulo M.",
      legend: [],
      draw: () => valueTable(columns, n, (row) => `i = ${n - 1 - row}`),
    },
  ];
}
