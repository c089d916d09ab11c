// The radix-2 multiplier in words: its states, its algorithm and what each cycle does.

import type { Frame } from "../../../scene/frame.ts";
import { type AlgorithmLine, inState, type ShowNumber } from "../../design.ts";
import { powerLabel } from "../twiddles.ts";
import {
  BUTTERFLIES,
  butterflyNumber,
  holdsButterfly,
  opIn,
  POINTS,
  positionsIn,
  transformOf,
} from "./hardware.ts";

export const STATES = {
  IDLE: "Waits while the host loads the digits",
  NTT_X: "Transforms x: 4 stages of 8 butterflies",
  NTT_Y: "Transforms y with the same unit",
  POINTWISE: "Multiplies the two spectra",
  INVERSE: "Transforms the products back",
  SCALE: "Divides by 16 modulo p",
  CARRY: "Turns coefficients into digits",
  DONE: "Holds the product for the host",
};

export const ALGORITHM: AlgorithmLine[] = [
  { text: "x, y = 8 digits each, then 8 zeros", isActive: inState("IDLE") },
  { text: "X = NTT(x)", isActive: inState("NTT_X") },
  { text: "Y = NTT(y)", isActive: inState("NTT_Y") },
  { text: "Z_{k} = X_{k}·Y_{k} mod p", isActive: inState("POINTWISE") },
  { text: "z = inverse NTT(Z)", isActive: inState("INVERSE") },
  { text: "z_{i} = z_{i} / 16 mod p", isActive: inState("SCALE") },
  { text: "add the z_{i}, each one digit further up", isActive: inState("CARRY") },
  {
    text: "butterfly: (a, b) → (a + ω^{k}b, a − ω^{k}b) mod p",
    isActive: holdsButterfly("write_q"),
  },
];

export function stepOf(frame: Frame): string {
  const name = frame.state.toLowerCase().replace("ntt_", "NTT of ");
  const transform = transformOf(opIn(frame, "write_q"));
  if (!inState("NTT_X", "NTT_Y", "INVERSE")(frame)) return name;
  const number = transform ? butterflyNumber(transform, ...positionsIn(frame, "write_q")) : 0;
  return `${name}, stage ${Math.floor(number / BUTTERFLIES) + 1}`;
}

/** The ROM holds the inverse's negative powers as 16 − k. */
export function exponentIn(frame: Frame): number {
  const exponent = frame.number("multiply_exponent_q");
  return opIn(frame, "multiply_q") === "OP_INVERSE" && exponent > 0 ? exponent - POINTS : exponent;
}

function narrateMultiply(frame: Frame, show: ShowNumber): string | undefined {
  const op = opIn(frame, "multiply_q");
  const [, position] = positionsIn(frame, "multiply_q");
  const [b, w] = ["b_i", "w_i"].map((name) => show(frame.read(`butterfly.${name}`)));
  if (op === "OP_POINTWISE") return `multiplies the spectra at [${position}]: ${b} × ${w}`;
  if (op === "OP_SCALE") return `multiplies [${position}] = ${b} by 16^{−1} = ${w}`;
  if (!transformOf(op)) return undefined;
  return `multiplies [${position}] = ${b} by ${powerLabel(exponentIn(frame))} = ${w}`;
}

function narrateWrite(frame: Frame, show: ShowNumber): string | undefined {
  const op = opIn(frame, "write_q");
  if (op === "OP_NONE") return undefined;
  const [a, b] = positionsIn(frame, "write_q");
  const toB = `${show(frame.read("wdata_b"))} to [${b}]`;
  return transformOf(op)
    ? `writes ${show(frame.read("wdata_a"))} to [${a}] and ${toB}`
    : `writes ${toB}`;
}

export function narrateCycle(frame: Frame, show: ShowNumber): string {
  if (frame.isHigh("carries.valid_i")) {
    const [coefficient, carryIn, digit, carryOut] = [
      "coefficient_i",
      "carry_q",
      "digit",
      "carry_d",
    ].map((name) => show(frame.read(`carries.${name}`)));
    const index = frame.number("carries.index_i");
    return `Coefficient z_{${index}} = ${coefficient} plus carry ${carryIn} gives digit ${digit} and carry ${carryOut}.`;
  }
  const actions = [narrateWrite(frame, show), narrateMultiply(frame, show)].filter(Boolean);
  if (actions.length > 0) return `The unit ${actions.join(", while it ")}.`;
  const isReading = opIn(frame, "read_q") !== "OP_NONE";
  const position = frame.number(isReading ? "read_q.b" : "issue_b");
  return isReading
    ? `The pipeline fills: the memory reads the first operands, among them [${position}].`
    : `The pipeline is empty; the schedule names the first positions, among them [${position}].`;
}
