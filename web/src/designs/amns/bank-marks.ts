// One bank of the datapath figure: a row for each of four units, flowing to the right.
import { at } from "../../math/arrays.ts";
import type { Frame, Live } from "../../scene/frame.ts";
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
  type Tone,
  text,
  wire,
} from "../../scene/marks.ts";
import {
  type Bank,
  coefficientName,
  factorName,
  isFinished,
  LAMBDA_ROLE,
  reachedCoefficient,
  scalarName,
  stepIn,
  termAt,
} from "./hardware.ts";

export const UNITS_SHOWN = 4;
export const ROW_PITCH = 84;
/** From a unit's multiplier down to its result register. */
export const RESULT_DROP = 41;
export const READ_BUS_Y = 14;
const REGION_TOP = 26;
export const REGION_BOTTOM = 448;
export const BANK_WIDTHS = { mac: 198, dot: 226 };
const FIRST_ROW = 124;
const RING_X = 28;
const LOAD_X = 54;
const SCALAR_Y = 62;

/** Where a bank is drawn, and which of its units. */
export interface Placement {
  bank: Bank;
  x: number;
  units: number[];
}

export function rowY(unit: number): number {
  return FIRST_ROW + (unit % UNITS_SHOWN) * ROW_PITCH;
}

export function resultBox({ x }: Placement, unit: number): Box {
  return box(x + 116, rowY(unit) + RESULT_DROP - 11, 66, 22);
}

export function multiplierBox({ bank, x }: Placement, unit: number): Box {
  return centered([x + (bank.kind === "mac" ? 92 : 85), rowY(unit)], 22);
}

/** Where the memory's read bus drops into a bank. */
export function loadX({ x }: Placement): number {
  return x + LOAD_X;
}

/** Where a `mac` bank takes the coefficient that all its units share. */
export function scalarInput({ x }: Placement): [number, number] {
  return [x + 73, SCALAR_Y];
}

function factorBox({ x }: Placement, unit: number): Box {
  return box(x + 13, rowY(unit) - 11, 52, 22);
}

function productBox({ x }: Placement, unit: number): Box {
  return box(x + 116, rowY(unit) - 11, 66, 22);
}

function lit(bank: Bank, ...names: string[]): Live<Tone> {
  return litWhen(...names.map(bank.signal));
}

/** Lit with the signal, and not dimmed for the rest of the bank's states. */
function heldTone(bank: Bank, name: string): Live<Tone> {
  return (frame) => {
    if (frame.isHigh(bank.signal(name))) return "active";
    return frame.isHigh(bank.signal("enable_i")) ? "normal" : "idle";
  };
}

function factorLabel(frame: Frame, bank: Bank, unit: number): string {
  const term = termAt(bank, stepIn(frame, bank), unit);
  // After its last step, every coefficient of a `mac` bank's ring has passed λ.
  return factorName(bank, { ...term, wraps: term.wraps || isFinished(frame, bank, unit) });
}

/** The registers of V, which turn one place a step. Dashes pass through units that are not shown. */
function ringMarks(place: Placement): Mark[] {
  const { bank, x, units } = place;
  const { role } = bank.v;
  const turning = { role, tone: lit(bank, "add") };
  const [first, last] = [at(units, 0), at(units, units.length - 1)];
  const back = route(
    [x + RING_X, rowY(last) + 11],
    { y: rowY(last) + 50 },
    { x: x + 6 },
    { y: 82 },
  );
  const entry = [x + RING_X, rowY(first) - 11] as const;
  const scaler = centered([x + RING_X + 4, 82], 30, 24);
  const closing: Mark[] =
    bank.kind === "mac"
      ? [
          wire([...back, left(scaler)], { ...turning, dashed: last < bank.n - 1 }),
          symbol("operator", scaler, { label: "×λ", role: LAMBDA_ROLE, tone: turning.tone }),
          wire([[x + RING_X, 94], entry], { ...turning, role: LAMBDA_ROLE, dashed: first > 0 }),
        ]
      : [wire([...back, [x + RING_X, 82], entry], { ...turning, dashed: bank.n > units.length })];
  const registers = units.flatMap((unit) => [
    register(factorBox(place, unit), bank.unit(unit, "v_q"), {
      role,
      tone: (frame) => (frame.isHigh(bank.signal("multiply")) ? "active" : "normal"),
    }),
    text([x + RING_X + 5, rowY(unit) + 21], (frame) => factorLabel(frame, bank, unit), {
      anchor: "start",
      size: "small",
      role,
    }),
    ...(unit < last
      ? [wire(route([x + RING_X, rowY(unit) + 11], { y: rowY(unit + 1) - 11 }), turning)]
      : []),
  ]);
  const load = bus(route([loadX(place), READ_BUS_Y], { y: rowY(first) - 11 }), {
    role,
    tone: lit(bank, "load_i"),
  });
  return [...closing, ...registers, load];
}

/** What both kinds of unit have: a multiplier, its product register and a result register. */
function unitMarks(place: Placement, unit: number): Mark[] {
  const { bank } = place;
  const multiplying = lit(bank, "multiply");
  const times = multiplierBox(place, unit);
  const product = productBox(place, unit);
  const result = resultBox(place, unit);
  const resultTone = (frame: Frame): Tone => {
    if (isFinished(frame, bank, unit)) {
      return reachedCoefficient(frame, bank.id, unit)?.matches ? "normal" : "wrong";
    }
    return frame.isHigh(bank.signal("enable_i")) ? "normal" : "idle";
  };
  return [
    bus([right(factorBox(place, unit)), left(times)], { role: bank.v.role, tone: multiplying }),
    symbol("operator", times, { label: "×", tone: multiplying }),
    bus([right(times), left(product)], { role: "sum", tone: multiplying }),
    register(product, bank.unit(unit, "multiplier.product_q"), { tone: heldTone(bank, "add") }),
    register(result, bank.unit(unit, "result_q"), { role: bank.result.role, tone: resultTone }),
    text([result.x + result.width - 2, result.y - 10.5], coefficientName(bank.result, unit), {
      anchor: "end",
      size: "small",
      role: bank.result.role,
    }),
  ];
}

function macMarks(place: Placement): Mark[] {
  const { bank, x, units } = place;
  const scalar = { role: bank.u.role, tone: lit(bank, "multiply") };
  const adding = { role: bank.result.role, tone: lit(bank, "add") };
  const held = { role: bank.u.role, tone: heldTone(bank, "multiply") };
  const [scalarX] = scalarInput(place);
  const lastTap = rowY(UNITS_SHOWN - 1) - 21;
  const accumulators = units.flatMap((unit) => {
    const y = rowY(unit);
    const plus = centered([x + 92, y + RESULT_DROP], 22);
    const result = resultBox(place, unit);
    return [
      bus(acrossThen([scalarX, y - 21], top(multiplierBox(place, unit))), scalar),
      junction([scalarX, y - 21], scalar),
      wire(
        route(bottom(productBox(place, unit), 0.15), { y: y + 19 }, { x: x + 92 }, top(plus)),
        adding,
      ),
      symbol("operator", plus, { label: "+", tone: adding.tone }),
      wire([right(plus), left(result)], adding),
      wire(
        route(right(result), { x: x + 190 }, { y: y + 58 }, { x: x + 92 }, bottom(plus)),
        adding,
      ),
    ];
  });
  return [
    bus(route(scalarInput(place), { y: lastTap }), { ...scalar, arrow: false }),
    readout(box(x + 73, 72, 76, 22), bank.signal("u"), held),
    text([x + 80, 60], (frame) => scalarName(frame, bank), { ...held, anchor: "start" }),
    ...accumulators,
  ];
}

function dotMarks(place: Placement): Mark[] {
  const { bank, x, units } = place;
  const tone = lit(bank, "add");
  const [resultX, directX, wrappedX] = [x + 104, x + 194, x + 213];
  const [direct, wrapped] = [centered([directX, 94], 22), centered([wrappedX, 60], 22)];
  const [scaler, plus] = [centered([resultX, 60], 30, 24), centered([resultX, 94], 22)];
  const lastRow = rowY(UNITS_SHOWN - 1);
  const wraps = (frame: Frame, unit: number): boolean =>
    frame.isHigh(bank.signal(`wraps[${unit}]`));
  const switchTone =
    (unit: number, toWrapped: boolean): Live<Tone> =>
    (frame) => {
      if (wraps(frame, unit) !== toWrapped) return "hidden";
      return frame.isHigh(bank.signal("add")) ? "active" : "idle";
    };
  const taps = units.flatMap((unit) => {
    const from = right(productBox(place, unit));
    const result = resultBox(place, unit);
    return [
      wire(route(from, { x: directX }), { role: "sum", tone: switchTone(unit, false) }),
      wire(route(from, { x: wrappedX }), { role: LAMBDA_ROLE, tone: switchTone(unit, true) }),
      wire([[resultX, left(result)[1]], left(result)], {
        role: bank.result.role,
        tone: lit(bank, `finishing_o[${unit}]`),
      }),
    ];
  });
  const [sum, lambda] = [{ role: "sum", tone } as const, { role: LAMBDA_ROLE, tone }];
  return [
    ...taps,
    bus([[directX, lastRow], bottom(direct)], sum),
    bus([[wrappedX, lastRow], bottom(wrapped)], lambda),
    symbol("operator", direct, {
      label: "Σ",
      tone,
      title: "Adds the products that have not wrapped",
    }),
    symbol("operator", wrapped, { ...lambda, label: "Σ", title: "Adds the wrapped products" }),
    bus([left(direct), right(plus)], sum),
    readout(box(x + 126, 84, 53, 20), bank.signal("direct"), sum),
    bus([left(wrapped), right(scaler)], lambda),
    readout(box(x + 132, 50, 62, 20), bank.signal("wrapped"), lambda),
    symbol("operator", scaler, { ...lambda, label: "×λ" }),
    bus([bottom(scaler), top(plus)], lambda),
    symbol("operator", plus, { label: "+", tone }),
    bus(route(bottom(plus), { y: lastRow + RESULT_DROP }), {
      role: bank.result.role,
      tone,
      arrow: false,
    }),
  ];
}

export function bankMarks(place: Placement): Mark[] {
  const { bank, x, units } = place;
  const width = BANK_WIDTHS[bank.kind];
  return [
    symbol("unit", box(x, REGION_TOP, width, REGION_BOTTOM - REGION_TOP), {
      tone: lit(bank, "enable_i"),
      opens: { figure: "dataflow", part: bank.id },
      title: `Show the products of ${bank.result.name}`,
    }),
    text([x + width - 7, REGION_TOP + 12], bank.formula, { anchor: "end", size: "heading" }),
    text([loadX(place) - 6, REGION_TOP + 12], bank.v.name, {
      anchor: "end",
      size: "heading",
      role: bank.v.role,
    }),
    ...ringMarks(place),
    ...units.flatMap((unit) => unitMarks(place, unit)),
    ...(bank.kind === "mac" ? macMarks(place) : dotMarks(place)),
  ];
}
