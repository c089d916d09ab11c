import type { Frame } from "../../../scene/frame.ts";
import { type DesignFactory, inState, modulusOf, type ShowNumber } from "../../design.ts";
import { refuseEvenModulus } from "../../operands.ts";
import { plainProgram } from "../../plain-image.ts";
import {
  type Checked,
  powerOfTwo,
  readsOperands,
  stepCheckpoints,
  WAITING_STATES,
} from "../common.ts";
import { serialFigures } from "./figures.ts";
import { type Iteration, workOutSerial } from "./reference.ts";

const CHECKED: Checked<Iteration>[] = [
  ["bit", "row.x_i", "x"],
  ["withY", "row.with_y", "S + x·Y"],
  ["q", "row.q", "q"],
  ["sum", "row.s_o", "The next S"],
];

function narrate(frame: Frame, show: ShowNumber): string {
  const value = (signal: string): string => show(frame.read(signal));
  if (frame.state === "COMPARE") {
    return `S = ${value("s_q")} is ${frame.isHigh("borrow") ? "less than" : "at least"} M = ${value("m")}.`;
  }
  if (frame.state === "SUBTRACT") {
    return frame.isHigh("is_large_q")
      ? `Subtracting M leaves the result, ${value("difference")}.`
      : "Nothing is subtracted: S is the result.";
  }
  const bit = `Bit ${frame.number("control.iteration_q")} of X is ${frame.number("row.x_i")}`;
  const sum = `the sum ${frame.isHigh("row.x_i") ? "with Y is" : "stays"} ${value("row.with_y")}`;
  const evening = frame.isHigh("row.q")
    ? `That is odd: adding M makes ${value("row.with_m")}`
    : "That is even";
  return `${bit}, so ${sum}. ${evening}, and half of it is ${value("row.s_o")}.`;
}

export const createDesign: DesignFactory = ({ bits: n }) => ({
  factor: powerOfTwo(n, `Halving the sum ${n} times divides it by`),
  examples: [
    { label: "21 × 27 mod 29: needs the subtraction", operands: { x: 21n, y: 27n, m: 29n } },
    { label: "7 × 11 mod 13", operands: { x: 7n, y: 11n, m: 13n } },
  ],
  refuseModulus: refuseEvenModulus,
  operandsIn: readsOperands(),
  plan: (operands) => {
    const [{ x, y }, m] = [operands, modulusOf(operands)];
    return {
      ...plainProgram([x, y, m], n),
      get checkpoints() {
        return stepCheckpoints(workOutSerial(x, y, m, n), { step: 1 }, CHECKED, (i) => `i = ${i}`);
      },
      finishStates: ["COMPARE", "SUBTRACT"],
      cycleLimit: 4 * n,
    };
  },
  units: { name: "row of adders", isBusy: [(frame) => frame.isHigh("step")] },
  states: {
    ...WAITING_STATES.idle,
    RUN: "One bit of X each cycle",
    COMPARE: "Finds out whether M fits into S",
    SUBTRACT: "Subtracts M if it does",
    ...WAITING_STATES.done,
  },
  algorithm: [
    { text: "S = 0", isActive: inState("IDLE") },
    { text: "for i = 0 to n − 1" },
    { text: "S = S + x_{i}·Y", indent: 1, isActive: inState("RUN") },
    { text: "q = S mod 2", indent: 1, isActive: inState("RUN") },
    { text: "S = (S + q·M) / 2", indent: 1, isActive: inState("RUN") },
    { text: "if S ≥ M", isActive: inState("COMPARE") },
    { text: "S = S − M", indent: 1, isActive: inState("SUBTRACT") },
  ],
  step: (frame) =>
    frame.isHigh("step") ? `iteration ${frame.number("control.iteration_q")}` : "subtract",
  narrate,
  figures: serialFigures(n),
});
