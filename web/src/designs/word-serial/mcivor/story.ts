// The carry-save multiplier in words: its states, its algorithm and what each cycle does.
import type { Frame } from "../../../scene/frame.ts";
import { type AlgorithmLine, inState, type ShowNumber } from "../../design.ts";
import { FINAL_STATES, narrateSubtraction } from "../common.ts";

export const STATES = {
  IDLE: "Waits while the host loads the operands",
  LOAD: "Takes in the pair X1, X2 and clears S",
  RUN: "One whole iteration each cycle",
  CONVERT: "Adds S1 and S2, one word a cycle",
  ...FINAL_STATES,
};

const iterating = { indent: 1, isActive: inState("RUN") };

export const ALGORITHM: AlgorithmLine[] = [
  { text: "S1 = S2 = 0", isActive: inState("LOAD") },
  { text: "for i = 0 to n − 1" },
  { text: "x_{i} = bit i of X1 + X2", ...iterating },
  { text: "q_{i} = (S1 + S2 + x_{i}·(Y1 + Y2)) mod 2", ...iterating },
  { text: "(S1, S2) = CSA(S1, S2, x_{i}·Y1, x_{i}·Y2, q_{i}·M) / 2", ...iterating },
  { text: "Z = S1 + S2", isActive: inState("CONVERT") },
  { text: "if Z ≥ M then Z = Z − M", isActive: inState("SUBTRACT") },
];

export function stepOf(frame: Frame): string {
  return frame.isHigh("step")
    ? `iteration ${frame.number("control.iteration_q")}`
    : frame.state.toLowerCase();
}

export function narrateCycle(frame: Frame, show: ShowNumber): string {
  if (frame.state === "SUBTRACT") return narrateSubtraction(frame, show);
  if (frame.state === "LOAD") return "The kernel takes in X1 and X2, and clears S1 and S2.";
  if (frame.state === "CONVERT") {
    const [a, b, carry, sum] = ["a_word", "b_word", "carry_q", "sum_word"].map((name) =>
      show(frame.read(`converter.${name}`)),
    );
    return `Word ${frame.number("converter.index_q")} of S1 + S2 is ${a} + ${b} + carry ${carry} → ${sum}.`;
  }
  const [i, x, q] = ["control.iteration_q", "kernel.x", "kernel.q"].map((name) =>
    frame.number(name),
  );
  return `With x_{${i}} = ${x} and q_{${i}} = ${q}, three rows of full adders reduce five vectors to two, which are halved.`;
}
