// The three banks and the add-and-shift stage, with the wires between them and the memory.
import { at, range } from "../../math/arrays.ts";
import type { Figure } from "../../scene/figure.ts";
import type { Frame } from "../../scene/frame.ts";
import { box } from "../../scene/geometry.ts";
import type { Part } from "../../scene/schematic/parts.ts";
import { type Pen, schematic } from "../../scene/schematic/pen.ts";
import {
  BANK_BOTTOM,
  type DrawnBank,
  drawBank,
  RESULT_DROP,
  rowY,
  UNITS_SHOWN,
} from "./bank-drawing.ts";
import {
  A,
  arrivingRow,
  B,
  C,
  coefficientName,
  type Hardware,
  LAMBDA_ROLE,
  M,
  M_PRIME,
  Q,
  S,
} from "./hardware.ts";

const BANK_X = { mac: [88, 315, 542], dot: [60, 315, 519] };
const A_X = 30;
const STAGE_X = 751;
const C_BUS_X = 758;
const WRITE_X = 900;

function drawMemory(pen: Pen): Part {
  const label = (frame: Frame): string => {
    const row = arrivingRow(frame);
    return row ? `Memory reads ${row.name}` : "Memory";
  };
  const lambda = pen.as(LAMBDA_ROLE).register([803, 47, 48, 22], "lambda_q", { radix: "dec" });
  lambda.caption("λ", "left", { size: "heading" });
  return pen.lit(pen.anyOf("arrived_q", "/store", "/host_we_i")).block([829, 15, 156, 26], label, {
    instance: "memory",
    opens: { figure: "memory", part: "" },
  });
}

function drawAddShift(
  top: Pen,
  { c, r, memory }: { c: DrawnBank; r: DrawnBank; memory: Part },
  shown: number[],
  shift: number,
): void {
  const stage = top.lit("store").inside("add_shift").as(S.role);
  const outline = stage.unit(box(STAGE_X, 66, 156, BANK_BOTTOM - 66), {
    opens: { figure: "sizes", part: String(at(shown, 0)) },
    title: "Show the low bits cancelling",
  });
  outline.heading("S = (C′ + R) / φ");
  const cExit = c.outline.port("bottom", 0.76);
  const allOfC = stage.bus(cExit, { y: 465 }, { x: C_BUS_X }, top.pin([C_BUS_X, rowY(0) + 63]));
  stage.pin([c.outline.box.x + 140, 465]).note("all of C′", "left", { tone: stage.tone });
  const write = stage.bus(top.pin([WRITE_X, rowY(UNITS_SHOWN - 1)]), memory);

  for (const [row, k] of shown.entries()) {
    const pen = stage.lit(`/store[${k}]`).inside(`unit[${k}]`).at(0, rowY(k));
    const plus = pen.operator([779, RESULT_DROP, 22], "+");
    const sum = pen.value([846, RESULT_DROP, 86], "sum");
    const shifter = pen.block([798, 0, 52, 22], `>> ${shift}`, {
      title: "Divides by φ: only wiring",
    });
    const result = pen.value([861, 0, 56], "s");
    pen.as(M.role).bus(at(r.results, row), plus);
    pen.wire(allOfC.tap({ x: C_BUS_X, y: rowY(k) + 63 }), plus.bottom);
    pen.wire(plus, sum);
    pen.wire(sum.port("top", 0.1), shifter);
    pen.wire(shifter, result);
    pen.wire(result, write);
    pen.note([786, 61], coefficientName(C, k), { anchor: "start", tone: pen.tone });
    pen.note([887, 18], coefficientName(S, k), { anchor: "end", tone: pen.tone });
  }
}

function drawDatapath(pen: Pen, { banks, r }: Hardware, shown: number[]): void {
  const operands = pen.inside("operands");
  const memory = drawMemory(operands);
  const read = operands.lit("arrived_q").bus(memory, pen.pin([A_X, 14]));
  const ofA = operands.as(A.role);
  const a = shown.map((k) => {
    const stored = ofA.register([A_X, rowY(k) + RESULT_DROP, 52, 22], `a_q[${k}]`);
    return stored.caption(coefficientName(A, k), "bottom", { size: "small" });
  });
  ofA.lit("load_a").bus(read, at(a, 0));
  ofA.label([A_X - 6, 38], A.name, { anchor: "end", size: "heading" });

  const drawn: DrawnBank[] = [];
  for (const [index, bank] of banks.entries()) {
    const left = at(BANK_X[banks[0].kind], index);
    drawn.push(drawBank(pen.at(left), bank, shown, drawn.at(-1)?.results ?? a));
    pen.as(bank.v.role).lit(bank.signal("load_i")).bus(read, at(drawn, index).load);
  }
  drawAddShift(pen, { c: at(drawn, 0), r: at(drawn, 2), memory }, shown, r);
}

const CAPTIONS = {
  mac:
    "Each bank multiplies two polynomials modulo E. One coefficient goes to all units; the other " +
    "polynomial turns in a ring, and what wraps round is multiplied by λ.",
  dot:
    "The outer banks finish one coefficient a state: their products go to a direct sum or to a " +
    "wrapped one, times λ. So Q and S can each start one state behind.",
};

export function datapathFigure(hardware: Hardware): Figure {
  const choices = range(hardware.n / UNITS_SHOWN)
    .map((group) => group * UNITS_SHOWN)
    .map((first) => ({
      id: String(first),
      label: `units ${first} to ${first + UNITS_SHOWN - 1} of ${hardware.n}`,
    }));
  return {
    id: "datapath",
    title: "Datapath",
    caption: CAPTIONS[hardware.banks[0].kind],
    legend: [
      ...[A, B, M_PRIME, Q].map(({ role, name }) => ({ role, label: name })),
      { role: M.role, label: "M, R" },
      { role: LAMBDA_ROLE, label: "λ" },
    ],
    parts: choices.length > 1 ? { label: "Units", choices, initial: "0" } : undefined,
    draw: (part) => {
      const shown = range(UNITS_SHOWN).map((row) => Number(part) + row);
      return schematic(box(0, 0, 910, 474), (pen) => drawDatapath(pen, hardware, shown));
    },
  };
}
