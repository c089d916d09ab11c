// The three banks and the add-and-shift stage, with the wires between them and the memory.
import { at, range } from "../../math/arrays.ts";
import { type Figure, wholeDiagram } from "../../scene/figure.ts";
import type { Frame } from "../../scene/frame.ts";
import {
  acrossThen,
  type Box,
  bottom,
  box,
  centered,
  left,
  right,
  route,
  top,
} from "../../scene/geometry.ts";
import {
  bus,
  junction,
  litWhen,
  type Mark,
  readout,
  register,
  symbol,
  text,
  wire,
} from "../../scene/marks.ts";
import {
  BANK_WIDTHS,
  bankMarks,
  loadX,
  multiplierBox,
  type Placement,
  READ_BUS_Y,
  REGION_BOTTOM,
  RESULT_DROP,
  ROW_PITCH,
  resultBox,
  rowY,
  scalarInput,
  UNITS_SHOWN,
} from "./bank-marks.ts";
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
  stepIn,
} from "./hardware.ts";

const BANK_X = { mac: [88, 315, 542], dot: [60, 315, 519] };
const A_X = 30;
const STAGE_X = 751;
const C_BUS_X = 758;
const C_BUS_Y = 465;
const WRITE_X = 900;
const MEMORY = box(STAGE_X, 2, 156, 26);

function aBox(unit: number): Box {
  return centered([A_X, rowY(unit) + RESULT_DROP], 52, 22);
}

/** A `dot` bank takes all of U at once, one coefficient into each multiplier. */
function parallelFeed(place: Placement, sourceOf: (unit: number) => Box): Mark[] {
  const { bank, units } = place;
  const style = { role: bank.u.role, tone: litWhen(bank.signal("multiply")) };
  return units.map((unit) =>
    bus(acrossThen(right(sourceOf(unit)), bottom(multiplierBox(place, unit))), style),
  );
}

/** A `mac` bank takes one coefficient of U a step, through a multiplexer. */
function serialFeed(place: Placement, sourceOf: (unit: number) => Box): Mark[] {
  const { bank, x, units } = place;
  const style = { role: bank.u.role, tone: litWhen(bank.signal("multiply")) };
  const mux = box(x - 22, rowY(0) + RESULT_DROP - ROW_PITCH / 2, 12, UNITS_SHOWN * ROW_PITCH);
  // A unit that is not shown comes in at the multiplexer's nearer corner.
  const chosen = (frame: Frame): number =>
    Math.max(-0.5, Math.min(UNITS_SHOWN - 0.5, stepIn(frame, bank) - at(units, 0)));
  const inputs = units.map((unit) =>
    bus(route(right(sourceOf(unit)), { x: mux.x }), {
      ...style,
      tone: litWhen(bank.signal("multiply"), (frame) => stepIn(frame, bank) === unit),
    }),
  );
  const input = scalarInput(place);
  return [
    ...inputs,
    symbol("mux", mux, { tone: style.tone, choice: { of: UNITS_SHOWN, chosen } }),
    bus(route(right(mux), { x: x - 5 }, { y: input[1] }, input), { ...style, arrow: false }),
  ];
}

function addShiftMarks(rPlace: Placement, k: number, r: number): Mark[] {
  const y = rowY(k);
  const tone = litWhen(`store[${k}]`);
  const style = { role: S.role, tone };
  const plus = centered([779, y + RESULT_DROP], 22);
  const sum = box(803, y + RESULT_DROP - 11, 86, 22);
  const shifter = box(776, y - 11, 44, 22);
  const result = box(833, y - 11, 56, 22);
  return [
    bus([right(resultBox(rPlace, k)), left(plus)], { role: M.role, tone }),
    wire(acrossThen([C_BUS_X, y + 63], bottom(plus)), { role: C.role, tone }),
    text([786, y + 61], coefficientName(C, k), { anchor: "start", size: "small", tone }),
    symbol("operator", plus, { label: "+", tone }),
    wire([right(plus), left(sum)], style),
    readout(sum, `add_shift.unit[${k}].sum`, style),
    wire(route(top(sum, 0.1), { y: y + 11 }), style),
    symbol("block", shifter, { label: `>> ${r}`, tone, title: "Divides by φ: only wiring" }),
    wire([right(shifter), left(result)], style),
    readout(result, `add_shift.unit[${k}].s`, style),
    text([887, y + 18], coefficientName(S, k), { anchor: "end", size: "small", tone }),
    wire(route(right(result), { x: WRITE_X }), { ...style, arrow: false }),
  ];
}

function stageMarks(cPlace: Placement, rPlace: Placement, r: number): Mark[] {
  const tone = litWhen("store");
  const cExit = cPlace.x + BANK_WIDTHS[cPlace.bank.kind] - 49;
  return [
    symbol("unit", box(STAGE_X, 66, 156, REGION_BOTTOM - 66), {
      tone,
      opens: { figure: "sizes", part: String(at(rPlace.units, 0)) },
      title: "Show the low bits cancelling",
    }),
    text([STAGE_X + 8, 80], "S = (C′ + R) / φ", { anchor: "start", size: "heading" }),
    bus(route([cExit, REGION_BOTTOM], { y: C_BUS_Y }, { x: C_BUS_X }, { y: rowY(0) + 63 }), {
      role: C.role,
      tone,
      arrow: false,
    }),
    text([cExit - 8, C_BUS_Y], "all of C′", { anchor: "end", size: "small", tone }),
    bus(route([WRITE_X, rowY(UNITS_SHOWN - 1)], { y: MEMORY.y + MEMORY.height }), {
      role: S.role,
      tone,
    }),
    ...rPlace.units.flatMap((k) => addShiftMarks(rPlace, k, r)),
  ];
}

function memoryMarks(places: Placement[], units: number[]): Mark[] {
  const reading = litWhen("operands.arrived_q");
  const isBusy = (frame: Frame): boolean =>
    ["operands.arrived_q", "store", "host_we_i"].some((signal) => frame.isHigh(signal));
  const loadsA = { role: A.role, tone: litWhen("operands.load_a") };
  const label = (frame: Frame): string => {
    const row = arrivingRow(frame);
    return row ? `Memory reads ${row.name}` : "Memory";
  };
  return [
    symbol("block", MEMORY, {
      label,
      tone: litWhen(isBusy),
      opens: { figure: "memory", part: "" },
    }),
    bus(route([MEMORY.x, READ_BUS_Y], { x: A_X }), { tone: reading, arrow: false }),
    ...places.map((place) => junction([loadX(place), READ_BUS_Y], { tone: reading })),
    bus([[A_X, READ_BUS_Y], top(aBox(0))], loadsA),
    text([A_X - 6, 38], A.name, { anchor: "end", size: "heading", role: A.role }),
    ...units.flatMap((unit) => [
      register(aBox(unit), `operands.a_q[${unit}]`, { role: A.role }),
      text([A_X, rowY(unit) + RESULT_DROP + 21], coefficientName(A, unit), {
        size: "small",
        role: A.role,
      }),
    ]),
    text([STAGE_X + 22, 47], "λ", { anchor: "end", size: "heading", role: LAMBDA_ROLE }),
    register(box(STAGE_X + 28, 36, 48, 22), "operands.lambda_q", {
      role: LAMBDA_ROLE,
      radix: "dec",
    }),
  ];
}

function datapathMarks({ banks, r }: Hardware, firstUnit: number): Mark[] {
  const units = range(UNITS_SHOWN).map((row) => firstUnit + row);
  const places = banks.map((bank, index) => ({ bank, units, x: at(BANK_X[banks[0].kind], index) }));
  const feeds = places.flatMap((place, index) => {
    const source = places[index - 1];
    const sourceOf = source ? (unit: number) => resultBox(source, unit) : aBox;
    return (place.bank.kind === "mac" ? serialFeed : parallelFeed)(place, sourceOf);
  });
  return [
    ...memoryMarks(places, units),
    ...places.flatMap(bankMarks),
    ...feeds,
    ...stageMarks(at(places, 0), at(places, 2), r),
  ];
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
    draw: (part) => wholeDiagram(box(0, 0, 910, 474), datapathMarks(hardware, Number(part))),
  };
}
