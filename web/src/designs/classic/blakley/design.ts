import type { Frame } from "../../../scene/frame.ts";
import { type DesignFactory, inState, modulusOf, type ShowNumber } from "../../design.ts";
import { plainProgram } from "../../plain-image.ts";
import {
  type Checked,
  NO_FACTOR,
  readsOperands,
  stepCheckpoints,
  WAITING_STATES,
} from "../common.ts";
import { blakleyFigures } from "./figures.ts";
import { type Iteration, workOutBlakley } from "./reference.ts";

const TIMES = ["M does not fit, so S", "M fits once, so S", "M fits twice, so S"];

export const createDesign: DesignFactory = ({ bits: n }) => {
  const topBit = `x_q[${n - 1}]`;
  const checked: Checked<Iteration>[] = [
    ["bit", topBit, "x"],
    ["sum", "sum", "2S + x·Y"],
    ["once", "first.value_o", "After one correction"],
    ["twice", "second.value_o", "The next S"],
  ];
  const position = (frame: Frame): number => n - 1 - frame.number("control.iteration_q");
  const subtracts = (unit: string) => (frame: Frame) =>
    frame.isHigh("step") && frame.isHigh(`${unit}.fits`);
  const narrate = (frame: Frame, show: ShowNumber): string => {
    const times = TIMES[frame.number("first.fits") + frame.number("second.fits")];
    const sum = `${frame.isHigh(topBit) ? "2S + Y" : "2S"} = ${show(frame.read("sum"))}`;
    const bit = `Bit ${position(frame)} of X is ${frame.number(topBit)}`;
    return `${bit}, and ${sum}. ${times} becomes ${show(frame.read("s_d"))}.`;
  };
  return {
    factor: NO_FACTOR,
    examples: [
      { label: "183 × 222 mod 239", operands: { x: 183n, y: 222n, m: 239n } },
      { label: "123 × 157 mod 200: an even m", operands: { x: 123n, y: 157n, m: 200n } },
      { label: "21 × 27 mod 29", operands: { x: 21n, y: 27n, m: 29n } },
    ],
    operandsIn: readsOperands(),
    plan: (operands) => {
      const [{ x, y }, m] = [operands, modulusOf(operands)];
      return {
        ...plainProgram([x, y, m], n),
        get checkpoints() {
          const where = (iteration: number): string => `i = ${n - 1 - iteration}`;
          return stepCheckpoints(workOutBlakley(x, y, m, n), { step: 1 }, checked, where);
        },
        finishStates: [],
        cycleLimit: 4 * n,
      };
    },
    units: { name: "row of adders", isBusy: [(frame) => frame.isHigh("step")] },
    states: {
      ...WAITING_STATES.idle,
      RUN: "One bit of X each cycle, from the top",
      ...WAITING_STATES.done,
    },
    algorithm: [
      { text: "S = 0", isActive: inState("IDLE") },
      { text: "for i = n − 1 down to 0" },
      { text: "S = 2S + x_{i}·Y", indent: 1, isActive: inState("RUN") },
      { text: "if S ≥ M then S = S − M", indent: 1, isActive: subtracts("first") },
      { text: "if S ≥ M then S = S − M", indent: 1, isActive: subtracts("second") },
    ],
    step: (frame) => `bit ${position(frame)}`,
    narrate,
    figures: blakleyFigures(n),
  };
};
