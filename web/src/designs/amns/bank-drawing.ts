// One bank of the datapath figure: a row for each unit, flowing to the right.
import { at } from "../../math/arrays.ts";
import type { Frame } from "../../scene/frame.ts";
import { box } from "../../scene/geometry.ts";
import type { Tone } from "../../scene/marks.ts";
import type { Input, Part } from "../../scene/schematic/parts.ts";
import type { Pen } from "../../scene/schematic/pen.ts";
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
import type { UnitRows } from "./unit-rows.ts";

const BANK_TOP = 26;
/** From a unit's result up to its multiplier. */
const RISE = { detailed: 41, mac: 0, dot: 17 };
const FACTOR_WIDTH = 52;
/** Where the ring passes the registers of V, and where the first is loaded, along their width. */
const RING = 15 / FACTOR_WIDTH;
const LOAD = 41 / FACTOR_WIDTH;

interface Unit {
  index: number;
  /** Of its multiplier. */
  y: number;
  factor: Part;
  times: Part;
  /** Its register, or in a compact row the multiplier. */
  product: Part;
  result: Part;
}

export interface DrawnBank {
  outline: Part;
  /** Where it takes V from the memory. */
  load: Input;
  results: Part[];
}

/** Lit with the signal, and not dimmed for the rest of the bank's states. */
function holding(pen: Pen, name: string): Pen {
  const [isUsed, isEnabled] = [pen.anyOf(name), pen.anyOf("enable_i")];
  return pen.toned((frame) => {
    if (isUsed(frame)) return "active";
    return isEnabled(frame) ? "normal" : "idle";
  });
}

/** A register that holds several tiles is shown as their sum. */
function drawProduct(pen: Pen, bank: Bank, path: string, y: number): Part {
  const name = `${path}.multiplier.product_q`;
  const signal = pen.signal(name);
  const source = bank.tiles > 1 ? (frame: Frame) => bank.productOf(frame.read(signal)) : name;
  return holding(pen, "add").register([149, y, 66, 22], source);
}

/** What both kinds of unit have: a factor, a multiplier, its product register and a result. */
function drawUnit(pen: Pen, bank: Bank, rows: UnitRows, index: number): Unit {
  const [resultY, path] = [rows.y(index), `unit[${index}]`];
  const y = resultY - RISE[rows.isDetailed ? "detailed" : bank.kind];
  // A compact `dot` row has the wire of U under its factor, and that of the product over its result.
  const isCrossed = !rows.isDetailed && bank.kind === "dot";
  const isInLine = !rows.isDetailed && bank.kind === "mac";
  const [multiplying, isMultiplying] = [pen.lit("multiply"), pen.anyOf("multiply")];
  const factorLabel = (frame: Frame): string => {
    const term = termAt(bank, stepIn(frame, bank), index);
    // After its last step, every coefficient of a `mac` bank's ring has passed λ.
    return factorName(bank, { ...term, wraps: term.wraps || isFinished(frame, bank, index) });
  };
  const resultTone = (frame: Frame): Tone => {
    if (isFinished(frame, bank, index)) {
      return reachedCoefficient(frame, bank.id, index)?.matches ? "normal" : "wrong";
    }
    return frame.isHigh(bank.signal("enable_i")) ? "normal" : "idle";
  };

  const factor = pen.as(bank.v.role).register([39, y, FACTOR_WIDTH, 22], `${path}.v_q`, {
    tone: (frame) => (isMultiplying(frame) ? "active" : "normal"),
  });
  factor.caption(factorLabel, isCrossed ? "top" : "bottom", {
    along: 0.39,
    anchor: "start",
    size: "small",
  });
  const times = multiplying.operator([bank.kind === "mac" ? 92 : 85, y, 22], "×", {
    instance: `${path}.multiplier`,
  });
  const product = rows.isDetailed ? drawProduct(pen, bank, path, y) : times;
  const summing = pen.as(bank.result.role).toned(resultTone);
  const [x, width] = isInLine ? [166, 56] : [149, 66];
  const result = summing.register([x, resultY, width, 22], `${path}.result_q`);
  const name = coefficientName(bank.result, index);
  if (rows.isDetailed) result.caption(name, "top", { along: 0.97, anchor: "end", size: "small" });
  else pen.note([x + width / 2 - 2, resultY + 19], name, { anchor: "end", role: bank.result.role });
  multiplying.as(bank.v.role).bus(factor, times);
  if (rows.isDetailed) multiplying.as("sum").bus(times, product);
  return { index, y, factor, times, product, result };
}

/** V turns one place a step. Dashes pass through units that are not shown. */
function drawRing(pen: Pen, bank: Bank, rows: UnitRows, units: Unit[]): void {
  const turning = pen.as(bank.v.role).lit("add");
  const entry = ({ factor }: Unit): Input => factor.port("top", RING);
  for (const [row, unit] of units.slice(1).entries()) {
    turning.wire(at(units, row).factor.bottom, entry(unit));
  }
  const [first, last] = [at(units, 0), at(units, units.length - 1)];
  const turn = rows.lastY + (rows.isDetailed ? 9 : 31);
  const back = [last.factor.port("bottom", RING), { y: turn }, { x: 6 }, { y: 82 }] as const;
  if (bank.kind === "dot") {
    turning.wire(...back, entry(first)).dashed(bank.n > units.length);
    return;
  }
  const scaler = turning.operator([32, 82, 30, 24], "×λ", { role: LAMBDA_ROLE });
  turning.wire(...back, scaler).dashed(last.index < bank.n - 1);
  const scaled = turning.as(LAMBDA_ROLE).wire(scaler, entry(first));
  scaled.dashed(first.index > 0);
}

/** A multiplexer takes one coefficient of U a step for all units, and each adds up its products. */
function drawMac(pen: Pen, bank: Bank, rows: UnitRows, units: Unit[], sources: Part[]): void {
  const feeding = pen.as(bank.u.role).lit("multiply");
  const adding = pen.as(bank.result.role).lit("add");
  // A unit that is not shown comes in at the multiplexer's nearer corner.
  const chosen = (frame: Frame): number =>
    Math.max(-0.5, Math.min(units.length - 0.5, stepIn(frame, bank) - at(units, 0).index));
  const place = box(-22, rows.firstY - rows.pitch / 2, 12, units.length * rows.pitch);
  const mux = feeding.mux(place, chosen, { inputs: units.length });
  const held = holding(feeding, "multiply");
  const scalar = held.value([105, 83, 80], "u");
  held.label([84, 60], (frame) => scalarName(frame, bank), { anchor: "start", tone: held.tone });
  feeding.bus(mux.out, { x: -5 }, { y: 62 }, scalar.port("top", 0.1));
  const shared = feeding.bus(scalar, pen.pin([73, at(units, units.length - 1).y - 21]));

  for (const [row, { index, y, times, product, result }] of units.entries()) {
    feeding.also(pen.is("index", index)).bus(at(sources, row), mux.input(row));
    feeding.bus(shared.tap({ y: y - 21 }), times.top);
    const instance = `unit[${index}]`;
    if (rows.isDetailed) {
      const plus = adding.operator([92, rows.y(index), 22], "+", { instance });
      adding.wire(product.port("bottom", 0.15), { y: y + 19 }, plus.top);
      adding.wire(plus, result);
      adding.wire(result, { x: 190 }, { y: y + 58 }, plus.bottom);
    } else {
      const plus = adding.operator([120, y, 20], "+", { instance });
      adding.wires(product, plus, result);
      adding.wire(result.port("bottom", 0.15), { y: y + 22 }, plus.bottom);
    }
  }
}

/** Each multiplier has its own coefficient of U. Its product goes to one of two sums. */
function drawDot(pen: Pen, bank: Bank, rows: UnitRows, units: Unit[], sources: Part[]): void {
  const adding = pen.lit("add");
  const plus = adding.operator([104, 94, 22], "+");
  const scaler = adding.operator([104, 60, 30, 24], "×λ", { role: LAMBDA_ROLE });
  adding.as(LAMBDA_ROLE).bus(scaler, plus);
  const sums = [
    { name: "direct", role: "sum", x: 194, y: 94, width: 53, to: plus },
    { name: "wrapped", role: LAMBDA_ROLE, x: 213, y: 60, width: 62, to: scaler },
  ] as const;
  for (const [wraps, { name, role, x, y, width, to }] of sums.entries()) {
    const summing = adding.as(role);
    const sum = summing.operator([x, y, 22], "Σ", { role, title: `Adds the ${name} products` });
    summing.bus(pen.pin([x, at(units, units.length - 1).y]), sum);
    summing.bus(sum, to).value(name, { x: x - 17 - width / 2, width, height: 20 });
    for (const unit of units) {
      const [isSwitched, isAdding] = [pen.is(`wraps[${unit.index}]`, wraps), pen.anyOf("add")];
      const switched = summing.toned((frame) => {
        if (!isSwitched(frame)) return "hidden";
        return isAdding(frame) ? "active" : "idle";
      });
      switched.wire(unit.product, pen.pin([x, unit.y])).arrow();
    }
  }

  const storing = adding.as(bank.result.role);
  const total = storing.bus(plus, pen.pin([104, rows.lastY]));
  for (const [row, { index, times, result }] of units.entries()) {
    pen.as(bank.u.role).lit("multiply").bus(at(sources, row), times.bottom);
    storing.lit(`finishing_o[${index}]`).wire(total, result);
  }
}

/** The pen measures from the bank's left edge. `sources` hold the coefficients of U. */
export function drawBank(origin: Pen, bank: Bank, rows: UnitRows, sources: Part[]): DrawnBank {
  const pen = origin.inside(bank.path);
  const width = bank.kind === "mac" ? 198 : 226;
  const outline = pen.lit("enable_i").unit(box(0, BANK_TOP, width, rows.bottom - BANK_TOP), {
    opens: { figure: "dataflow", part: bank.id },
    title: `Show the products of ${bank.result.name}`,
  });
  pen.heading([width - 7, BANK_TOP + 12], bank.formula, { anchor: "end" });
  pen.heading([48, BANK_TOP + 12], bank.v.name, { anchor: "end", role: bank.v.role });

  const units = rows.units.map((index) => drawUnit(pen, bank, rows, index));
  drawRing(pen, bank, rows, units);
  (bank.kind === "mac" ? drawMac : drawDot)(pen, bank, rows, units, sources);
  const load = at(units, 0).factor.port("top", LOAD);
  return { outline, load, results: units.map(({ result }) => result) };
}
