import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { box } from "../../../scene/geometry.ts";
import type { Part } from "../../../scene/schematic/parts.ts";
import { type Pen, schematic } from "../../../scene/schematic/pen.ts";
import { type Column, valueTable } from "../../../scene/value-table.ts";
import { type BitRow, bitColumnsDiagram } from "../bit-columns.ts";
import { LEGEND, valuesOf } from "../common.ts";

function drawLoop(top: Pen): Part {
  const pen = top.as("sum").lit("step").inside("row");
  const x = pen.as("x").register([100, 50, 110], "/x_q").caption("X", "left");
  x.note("shifts right", "top");
  const withX = pen.as("y").also("x_i");
  const yGate = withX.gate("and", [230, 125, 32, 44]);
  const bit = pen.as("x").wire(x.right, { x: 186 }, yGate.a);
  bit.value("x_i", { y: 82, width: 24 }).caption("bit 0", "right");
  withX.bus(pen.as("y").register([100, 136, 110], "y_i").caption("Y", "left"), yGate.b);

  const [addY, addM] = [pen.adder(box(350, 90, 46, 140)), pen.adder(box(640, 125, 46, 140))];
  withX.bus(yGate.out, addY.a).value("xy", { x: 296, width: 80 }).caption("x·Y");
  const between = pen.bus(addY.out, addM.a);
  between.value("with_y", { x: 540, width: 96 }).caption("S + x·Y");

  const withQ = pen.as("m").also("q");
  const mGate = withQ.gate("and", [520, 230, 32, 44]);
  const q = pen.as("quotient").wire(between.tap({ x: 440 }), mGate.a);
  q.value("q", { y: 192, width: 24 }).caption("q: is it odd?", "right");
  withQ.bus(pen.as("m").register([440, 290, 110], "m_i").caption("M", "left"), mGate.b);
  withQ.bus(mGate.out, addM.b).value("qm", { x: 586, width: 80 }).caption("q·M", "bottom");

  const halve = pen.block([840, 195, 56, 36], "÷ 2", { title: "Drops bit 0, which is 0" });
  pen.bus(addM.out, halve).value("with_m", { x: 748, width: 92 }).caption("even");
  const s = top.as("sum").register([600, 350, 130], "s_q").caption("S");
  pen.bus(halve.bottom, s.right).value("s_o", { y: 280, width: 92 }).caption("next S", "left");
  pen.bus(s.left, { x: 320 }, addY.b);
  return s;
}

function drawDatapath(pen: Pen): void {
  const s = drawLoop(pen);
  const ending = pen.as("sum").lit(pen.anyOf("compare", "subtract"));
  const minus = ending.operator([560, 420], "−");
  ending.bus(s.bottom, minus);
  ending.as("m").bus(ending.as("m").value([460, 420, 96], "m").caption("M", "left"), minus);
  const taken = pen.as("sum").lit("subtract", "is_large_q");
  taken.bus(minus, s.port("bottom", 0.9));
  ending.as("select").register([760, 420, 26], "is_large_q").note("S ≥ M", "left");
}

function bitRows(n: number): BitRow[] {
  const says = (signal: string, name: string) => (frame: Frame) =>
    `${name} is ${frame.number(signal)}`;
  return [
    { y: 62, signal: "row.s_i", bits: n + 1, role: "sum", label: "S" },
    {
      y: 96,
      signal: "row.xy",
      bits: n,
      role: "y",
      label: "+ x·Y",
      remark: says("row.x_i", "the bit of X"),
    },
    { y: 154, signal: "row.with_y", bits: n + 2, role: "sum", label: "sum", isSum: true },
    {
      y: 188,
      signal: "row.qm",
      bits: n,
      role: "m",
      label: "+ q·M",
      remark: says("row.q", "bit 0 above"),
    },
    {
      y: 246,
      signal: "row.with_m",
      bits: n + 2,
      role: "sum",
      label: "sum",
      isSum: true,
      remark: "always even",
    },
    {
      y: 320,
      signal: "row.s_o",
      bits: n + 1,
      role: "sum",
      label: "next S",
      shift: -1,
      remark: "halved",
    },
  ];
}

export function serialFigures(n: number): Figure[] {
  const columns: Column[] = [
    { title: "bit of X", vector: valuesOf("bit"), role: "x", bits: 1 },
    { title: "S + x·Y", vector: valuesOf("withY"), role: "sum", bits: n + 2 },
    { title: "q", vector: valuesOf("q"), role: "quotient", bits: 1 },
    { title: "next S", vector: valuesOf("sum"), role: "sum", bits: n + 1 },
  ];
  return [
    {
      id: "datapath",
      title: "Datapath",
      caption:
        "Each cycle adds Y if the lowest bit of X is 1, adds M if the sum is then odd, and halves. " +
        "At the end, M is subtracted once if it fits.",
      legend: LEGEND.slice(0, 5),
      draw: () => schematic(box(0, 10, 896, 432), drawDatapath),
    },
    {
      id: "bits",
      title: "Bit by bit",
      caption:
        "One iteration as a sum on paper, with the carries in small print. A carry may have to " +
        "cross every column, and that is what makes this design's clock slow.",
      legend: LEGEND.filter(({ role }) => role !== "x" && role !== "quotient"),
      draw: () => bitColumnsDiagram(bitRows(n), "step"),
    },
    {
      id: "dataflow",
      title: "Iterations",
      caption:
        "A row for each bit of X, from the lowest. The bit q is 1 where the sum is odd, and then " +
        "M is added before the halving.",
      legend: [],
      draw: () => valueTable(columns, n, (i) => `i = ${i}`),
    },
  ];
}
