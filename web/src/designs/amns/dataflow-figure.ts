// The n² products of one bank. Row i is u_i and column k a coefficient of the result, so each
// v_j runs down a diagonal, which leaves on the right and comes back on the left.
import { at, range } from "../../math/arrays.ts";
import { type Figure, type Inspection, selectedIndices } from "../../scene/figure.ts";
import type { Frame, RecordedValue } from "../../scene/frame.ts";
import { box, type Point, towards } from "../../scene/geometry.ts";
import type { Tone } from "../../scene/marks.ts";
import type { Part } from "../../scene/schematic/parts.ts";
import { type Pen, schematic } from "../../scene/schematic/pen.ts";
import {
  type Bank,
  coefficientCheckpoint,
  coefficientName,
  factorName,
  type Hardware,
  LAMBDA_ROLE,
  memoryWord,
  placeOf,
  productCheckpoint,
  reachedCoefficient,
  reachedProduct,
  type Term,
  termName,
  termOf,
} from "./hardware.ts";

const GRID = box(128, 66, 752, 348);
const RESULT_Y = 432;
/** Up to four coefficients leave room to name every product and to show the factors. */
const ROOMY = { radius: 14, gap: 16, sumInset: 32, resultInset: 60, exitGap: 22 };
const TIGHT = { radius: 9, gap: 3, sumInset: 6, resultInset: 10, exitGap: 12 };

function spacingOf({ n }: Bank): typeof ROOMY {
  return n <= 4 ? ROOMY : TIGHT;
}

function nodeAt(bank: Bank, i: number, k: number): Point {
  const left = GRID.x + spacingOf(bank).radius + 2;
  return [left + (k * GRID.width) / bank.n, GRID.y + ((i + 0.4) * GRID.height) / bank.n];
}

function sumX(bank: Bank, k: number): number {
  return GRID.x + ((k + 1) * GRID.width) / bank.n - spacingOf(bank).sumInset;
}

/** For a value that the run has reached, or not yet. */
function eventTone(frame: Frame, event: RecordedValue | undefined): Tone {
  if (!event) return "idle";
  if (!event.matches) return "wrong";
  return event.cycle === frame.cycle ? "active" : "normal";
}

/** For the wires of a term, which have no colour for a wrong value. */
function wiring(pen: Pen, bank: Bank, term: Term): Pen {
  return pen.as(term.wraps ? LAMBDA_ROLE : "sum").toned((frame) => {
    const tone = eventTone(frame, reachedProduct(frame, bank, term));
    return tone === "wrong" ? "normal" : tone;
  });
}

/** Returns its multiplier. */
function drawTerm(pen: Pen, bank: Bank, term: Term): Part {
  const { radius, gap } = spacingOf(bank);
  const [x, y] = nodeAt(bank, term.i, term.k);
  const end = sumX(bank, term.k);
  const look = {
    role: term.wraps ? LAMBDA_ROLE : "sum",
    tone: (frame: Frame) => eventTone(frame, reachedProduct(frame, bank, term)),
    selects: `term:${term.i},${term.k}`,
    title: termName(bank, term),
  } as const;
  const instance = `unit[${placeOf(bank, term).unit}].multiplier`;
  const times = pen.operator([x, y, 2 * radius], "×", { ...look, instance });
  const line = wiring(pen, bank, term);
  const product = line
    .wire(times, line.junction([end, y]))
    .value((frame) => reachedProduct(frame, bank, term)?.actual, {
      ...look,
      width: end - x - radius - 2 * gap,
      height: 20,
    });
  if (spacingOf(bank) === ROOMY) product.caption(look.title);
  return times;
}

/** How v_j reaches a product: from the top, down its diagonal, or from the left after wrapping. */
function drawArrival(pen: Pen, bank: Bank, term: Term, nodes: Part[][]): void {
  const { i, k, j, wraps } = term;
  const [node, [x, y]] = [at(at(nodes, i), k), nodeAt(bank, i, k)];
  const direct = wiring(pen, bank, term).as(bank.v.role);
  const arriving = wraps ? direct.as(LAMBDA_ROLE) : direct;
  const name = coefficientName(bank.v, j);
  if (i === 0) direct.wire(direct.pin([x, 54]).caption(name), node);
  else if (k > 0) arriving.diagonal(at(at(nodes, i - 1), k - 1), node);
  else {
    const { radius, exitGap } = spacingOf(bank);
    const exit = towards(nodeAt(bank, i, bank.n), nodeAt(bank, i - 1, bank.n - 1), exitGap);
    const leaving = direct.pin(exit).caption(name, "right", { size: "small" });
    direct.diagonal(at(at(nodes, i - 1), bank.n - 1), leaving).arrow();
    arriving.wire(direct.pin([76, y]).caption(name, "left", { size: "small" }), node);
    if (bank.kind === "dot") return;
    arriving.operator([x - radius - 26, y, 28, 22], "×λ", { role: LAMBDA_ROLE });
  }
}

function drawColumn(origin: Pen, bank: Bank, k: number): void {
  const pen = origin
    .as(bank.result.role)
    .toned((frame) => eventTone(frame, reachedCoefficient(frame, bank.id, k)));
  const { gap, resultInset } = spacingOf(bank);
  const [x, width] = [sumX(bank, k), GRID.width / bank.n - resultInset];
  const sum = pen.value(
    box(x + Math.max(gap, 8) - width, RESULT_Y - 12, width, 24),
    (frame) => reachedCoefficient(frame, bank.id, k)?.actual,
    { look: "cell", selects: `column:${k}` },
  );
  sum.caption(coefficientName(bank.result, k), "bottom");
  pen.bus(pen.pin([x, nodeAt(bank, 0, k)[1]]), sum);
}

function drawGrid(pen: Pen, bank: Bank): void {
  const note = bank.id === "q" ? "; every value shown is modulo φ" : "";
  const lambda = (frame: Frame): string => {
    const value = `λ = ${frame.read("operands.lambda_q")}`;
    return bank.kind === "mac"
      ? value
      : `each column's wrapped products are summed, then multiplied by ${value}`;
  };
  pen.heading([6, 14], `${bank.formula}, with E = X^{${bank.n}} − λ${note}`, { anchor: "start" });
  pen.as(LAMBDA_ROLE).label([910, 14], lambda, { anchor: "end" });
  pen.note([GRID.x - 8, RESULT_Y], "column sums", { anchor: "end" });

  const terms = range(bank.n).map((i) => range(bank.n).map((k) => termOf(bank, i, k)));
  const nodes = terms.map((row) => row.map((term) => drawTerm(pen, bank, term)));
  for (const term of terms.flat()) drawArrival(pen, bank, term, nodes);
  for (const i of range(bank.n)) {
    const [x, y] = nodeAt(bank, i, i);
    pen.region([458, y, 912, GRID.height / bank.n - 4]);
    pen.heading([10, y], coefficientName(bank.u, i), { anchor: "start", role: bank.u.role });
    drawColumn(pen, bank, i);
    if (spacingOf(bank) === TIGHT) continue;
    pen.as(bank.u.role).value([58, y + 24, 100, 20], `u_i[${i}]`);
    pen.as(bank.v.role).value([x + 66, 43, 100, 20], `/${memoryWord(bank.v, i)}`);
  }
}

function inspectTerm(frame: Frame, bank: Bank, term: Term): Inspection {
  const { step, unit } = placeOf(bank, term);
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
      {
        label: bank.id === "q" ? "→ product mod φ" : "→ product",
        value: bank.productOf(read("product")),
      },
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
      return {
        ...schematic(box(0, 0, 918, 468), (pen) => drawGrid(pen.inside(bank.path), bank)),
        inspect: (selection, frame) => inspect(bank, selection, frame),
      };
    },
  };
}
