// The names of the RTL's parts, and what its signals say about them.
import { type Frame, type RecordedValue, reached } from "../../scene/frame.ts";
import type { Role } from "../../scene/marks.ts";
import { partnerOf } from "./polynomial.ts";
import type { Shape } from "./shape.ts";
import { sumOfTiles, tileWeights } from "./tiles.ts";

/** A polynomial of the algorithm, as figures and sentences show it. */
export interface Named {
  name: string;
  /** Of its coefficients. */
  letter: string;
  role: Role;
}

export const A: Named = { name: "A", letter: "a", role: "x" };
export const B: Named = { name: "B", letter: "b", role: "y" };
export const M_PRIME: Named = { name: "M′", letter: "m′", role: "select" };
export const M: Named = { name: "M", letter: "m", role: "m" };
export const C: Named = { name: "C′", letter: "c′", role: "sum" };
export const Q: Named = { name: "Q", letter: "q", role: "quotient" };
export const R: Named = { name: "R", letter: "r", role: "m" };
export const S: Named = { name: "S", letter: "s", role: "sum" };

export const LAMBDA_ROLE: Role = "carry";

/** In the order of `row_e` in `amns_pkg.sv`. */
export const MEMORY_ROWS = [A, B, M_PRIME, M, S];

/** `mac` adds a term to every coefficient each step; `dot` finishes one coefficient each step. */
export type BankKind = "mac" | "dot";

/** The n multipliers that form U·V mod E. */
export interface Bank {
  id: "c" | "q" | "r";
  kind: BankKind;
  n: number;
  u: Named;
  v: Named;
  result: Named;
  formula: string;
  /** Of its instance. */
  path: string;
  signal(name: string): string;
  unit(index: number, name: string): string;
  /** How many pieces a multiplier's `product` and `product_q` are in. */
  tiles: number;
  /** The value of either. */
  productOf(bits: bigint): bigint;
}

export interface Hardware extends Shape {
  banks: readonly [c: Bank, q: Bank, r: Bank];
}

/** The widths are those that the tops give their banks. */
function productForm(
  shape: Shape,
  id: Bank["id"],
  kind: BankKind,
): Pick<Bank, "tiles" | "productOf"> {
  const { w, r, lambdaBits } = shape;
  if (kind === "dot") return { tiles: 1, productOf: (bits) => BigInt.asIntN(w + r, bits) };
  const weights = tileWeights(id === "c" ? w : r + 1, id === "q" ? r + 1 : w + lambdaBits);
  return {
    tiles: weights.length,
    productOf: (tiles) =>
      id === "q"
        ? BigInt.asUintN(r, sumOfTiles(tiles, weights, r + 1))
        : BigInt.asIntN(w + r, sumOfTiles(tiles, weights, w + r)),
  };
}

/** Q is always accumulated, since each q_k needs all of C′. The designs differ in the others. */
export function hardwareOf(shape: Shape, kind: BankKind): Hardware {
  const bank = (
    id: Bank["id"],
    rest: Pick<Bank, "kind" | "u" | "v" | "result" | "formula">,
  ): Bank => ({
    ...rest,
    id,
    n: shape.n,
    path: `${id}_bank`,
    signal: (name) => `${id}_bank.${name}`,
    unit: (index, name) => `${id}_bank.unit[${index}].${name}`,
    ...productForm(shape, id, rest.kind),
  });
  return {
    ...shape,
    banks: [
      bank("c", { kind, u: A, v: B, result: C, formula: "C′ = A·B" }),
      bank("q", { kind: "mac", u: C, v: M_PRIME, result: Q, formula: "Q = C′·M′ mod φ" }),
      bank("r", { kind, u: Q, v: M, result: R, formula: "R = Q·M" }),
    ],
  };
}

export function coefficientName({ letter }: Named, index: number): string {
  return `${letter}_{${index}}`;
}

export function memoryWord(row: Named, k: number): string {
  return `operands.memory.column[${k}].words_q[${MEMORY_ROWS.indexOf(row)}]`;
}

/** The polynomial on the memory's read port, which registers take at the end of the cycle. */
export function arrivingRow(frame: Frame): Named | undefined {
  return MEMORY_ROWS.slice(0, -1).find((_, row) => frame.isHigh(`operands.arrived_q[${row}]`));
}

export function stepIn(frame: Frame, bank: Bank): number {
  return frame.number(bank.signal("index"));
}

/** The term u_i·v_j of coefficient k. It has wrapped round if i + j ≥ n. */
export interface Term {
  i: number;
  j: number;
  k: number;
  wraps: boolean;
}

export function termOf({ n }: Bank, i: number, k: number): Term {
  return { i, k, j: partnerOf(i, k, n), wraps: i > k };
}

/** The term that a unit forms in a step. */
export function termAt(bank: Bank, step: number, unit: number): Term {
  return bank.kind === "mac" ? termOf(bank, step, unit) : termOf(bank, unit, step);
}

/** The step in which a term is formed, and the unit that forms it. */
export function placeOf({ kind }: Bank, { i, k }: Term): { step: number; unit: number } {
  return kind === "mac" ? { step: i, unit: k } : { step: k, unit: i };
}

/** The checkpoint of a unit's products, one a step. */
export function productCheckpoint({ id }: Bank, unit: number): string {
  return `${id}-products-${unit}`;
}

export function coefficientCheckpoint(id: Bank["id"] | "s", k: number): string {
  return `${id}-${k}`;
}

/** A term's product, once the RTL has formed it. */
export function reachedProduct(frame: Frame, bank: Bank, term: Term): RecordedValue | undefined {
  const { step, unit } = placeOf(bank, term);
  return reached(frame, productCheckpoint(bank, unit), step);
}

/** A coefficient of C′, Q, R or S, once the RTL has finished it. */
export function reachedCoefficient(
  frame: Frame,
  id: Bank["id"] | "s",
  k: number,
): RecordedValue | undefined {
  return reached(frame, coefficientCheckpoint(id, k), 0);
}

/** Whether a bank's register holds the whole coefficient: from the cycle after its last addition. */
export function isFinished(frame: Frame, { id }: Bank, k: number): boolean {
  return (reachedCoefficient(frame, id, k)?.cycle ?? frame.cycle) < frame.cycle;
}

/** The factor that all units of a `mac` bank share in this step. Q takes only the low bits of C′. */
export function scalarName(frame: Frame, bank: Bank): string {
  return coefficientName(bank.u, stepIn(frame, bank)) + (bank.id === "q" ? " mod φ" : "");
}

/** A `mac` bank has λ in the factor; a `dot` bank applies it after adding. */
export function hasLambdaInFactor({ kind }: Bank, { wraps }: Term): boolean {
  return wraps && kind === "mac";
}

export function factorName(bank: Bank, term: Term): string {
  return (hasLambdaInFactor(bank, term) ? "λ" : "") + coefficientName(bank.v, term.j);
}

export function termName(bank: Bank, term: Term): string {
  return `${coefficientName(bank.u, term.i)}·${factorName(bank, term)}`;
}
