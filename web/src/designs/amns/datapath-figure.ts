// The three banks and the add-and-shift stage, with the wires between them and the memory.
import { at, range } from "../../math/arrays.ts";
import type { Figure } from "../../scene/figure.ts";
import type { Frame } from "../../scene/frame.ts";
import { box } from "../../scene/geometry.ts";
import type { Part } from "../../scene/schematic/parts.ts";
import { type Pen, schematic } from "../../scene/schematic/pen.ts";
import { type DrawnBank, drawBank } from "./bank-drawing.ts";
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
import { DETAILED_UNITS, type UnitRows, unitRows } from "./unit-rows.ts";

const BANK_X = { mac: [88, 315, 542], dot: [60, 315, 519] };
const A_X = 30;
const STAGE_X = 751;
const C_BUS_X = 758;
const WRITE_X = 900;
/** From the adder of a detailed row up to its shift. */
const SHIFT_RISE = 41;
const ALL_UNITS = "all";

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

/** From a unit's adder to its coefficient of S, which it returns. The pen is at the adder's height. */
function drawDivision(pen: Pen, plus: Part, shift: number, { isDetailed }: UnitRows): Part {
  const options = { title: "Divides by φ: only wiring" };
  if (!isDetailed) {
    return pen.wires(
      plus,
      pen.block([813, 0, 30, 22], "/φ", options),
      pen.value([865, 0, 56], "s"),
    );
  }
  const sum = pen.value([846, 0, 86], "sum");
  const shifter = pen.block([798, -SHIFT_RISE, 52, 22], `>> ${shift}`, options);
  const result = pen.value([861, -SHIFT_RISE, 56], "s");
  pen.wire(plus, sum);
  pen.wire(sum.port("top", 0.1), shifter);
  return pen.wires(shifter, result);
}

function drawAddShift(
  top: Pen,
  { c, r, memory }: { c: DrawnBank; r: DrawnBank; memory: Part },
  rows: UnitRows,
  shift: number,
): void {
  const stage = top.lit("store").inside("add_shift").as(S.role);
  const outline = stage.unit(box(STAGE_X, 66, 156, rows.bottom - 66), {
    opens: { figure: "sizes", part: String(at(rows.units, 0)) },
    title: "Show the low bits cancelling",
  });
  outline.heading("S = (C′ + R) / φ");
  const cExit = c.outline.port("bottom", 0.76);
  const [under, rise] = [rows.bottom + 17, rows.isDetailed ? SHIFT_RISE : 0];
  const allOfC = stage.bus(
    cExit,
    { y: under },
    { x: C_BUS_X },
    top.pin([C_BUS_X, rows.firstY + 22]),
  );
  stage.pin([c.outline.box.x + 140, under]).note("all of C′", "left", { tone: stage.tone });
  const write = stage.bus(top.pin([WRITE_X, rows.lastY - rise]), memory);

  for (const [row, k] of rows.units.entries()) {
    const pen = stage.lit(`/store[${k}]`).inside(`unit[${k}]`).at(0, rows.y(k));
    const plus = pen.operator([779, 0, 22], "+");
    pen.as(M.role).bus(at(r.results, row), plus);
    pen.wire(allOfC.tap({ x: C_BUS_X, y: rows.y(k) + 22 }), plus.bottom);
    pen.wire(drawDivision(pen, plus, shift, rows), write);
    pen.note([786, 20], coefficientName(C, k), { anchor: "start", tone: pen.tone });
    pen.note([887, rows.isDetailed ? 18 - rise : 20], coefficientName(S, k), {
      anchor: "end",
      tone: pen.tone,
    });
  }
}

function drawDatapath(pen: Pen, { banks, r }: Hardware, rows: UnitRows): void {
  const operands = pen.inside("operands");
  const memory = drawMemory(operands);
  const read = operands.lit("arrived_q").bus(memory, pen.pin([A_X, 14]));
  const ofA = operands.as(A.role);
  const a = rows.units.map((k) => {
    const stored = ofA.register([A_X, rows.y(k), 52, 22], `a_q[${k}]`);
    return stored.caption(coefficientName(A, k), "bottom", { size: "small" });
  });
  ofA.lit("load_a").bus(read, at(a, 0));
  ofA.label([A_X - 6, 38], A.name, { anchor: "end", size: "heading" });

  const drawn: DrawnBank[] = [];
  for (const [index, bank] of banks.entries()) {
    const left = at(BANK_X[banks[0].kind], index);
    drawn.push(drawBank(pen.at(left), bank, rows, drawn.at(-1)?.results ?? a));
    pen.as(bank.v.role).lit(bank.signal("load_i")).bus(read, at(drawn, index).load);
  }
  drawAddShift(pen, { c: at(drawn, 0), r: at(drawn, 2), memory }, rows, r);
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
  const { n } = hardware;
  const groups = range(n / DETAILED_UNITS)
    .map((group) => group * DETAILED_UNITS)
    .map((first) => ({
      id: String(first),
      label: `${first} to ${first + DETAILED_UNITS - 1}, with their products`,
    }));
  const choices = [{ id: ALL_UNITS, label: `all ${n}` }, ...groups];
  return {
    id: "datapath",
    title: "Datapath",
    caption: CAPTIONS[hardware.banks[0].kind],
    legend: [
      ...[A, B, M_PRIME, Q].map(({ role, name }) => ({ role, label: name })),
      { role: M.role, label: "M, R" },
      { role: LAMBDA_ROLE, label: "λ" },
    ],
    parts: groups.length > 1 ? { label: "Units", choices, initial: ALL_UNITS } : undefined,
    draw: (part) => {
      const rows = unitRows(
        part === ALL_UNITS ? range(n) : range(DETAILED_UNITS).map((row) => Number(part) + row),
      );
      return schematic(box(0, 0, 910, rows.bottom + 26), (pen) =>
        drawDatapath(pen, hardware, rows),
      );
    },
  };
}
