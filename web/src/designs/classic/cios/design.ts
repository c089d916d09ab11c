import type { Checkpoint } from "../../../engine/checkpoint.ts";
import type { Frame } from "../../../scene/frame.ts";
import { type DesignFactory, inState, modulusOf, type ShowNumber } from "../../design.ts";
import { refuseEvenModulus } from "../../operands.ts";
import { plainProgram } from "../../plain-image.ts";
import { powerOfTwo, readsOperands, WAITING_STATES } from "../common.ts";
import { ciosFigures, isMultiplying } from "./figures.ts";
import { primeOf, type Sizes, type Working, workOutCios } from "./reference.ts";

function checkpointsOf(working: Working, { w, s }: Sizes): Checkpoint[] {
  const inStep = (state: string): Checkpoint["strobe"] => ({ "control.state_q": state });
  const pass = (id: "multiplied" | "reduced", state: string, name: string): Checkpoint => ({
    id,
    label: (index) => `(C, S) of ${name}, i = ${Math.floor(index / s)}, j = ${index % s}`,
    strobe: inStep(state),
    signals: ["mac.word_o", "mac.carry_o"],
    decode: ([word = 0n, carry = 0n]) => (carry << BigInt(w)) | word,
    expected: working[id],
  });
  const single = (
    id: keyof Working,
    state: string,
    signal: string,
    label: Checkpoint["label"],
  ): Checkpoint => ({
    id,
    label,
    strobe: inStep(state),
    signals: [signal],
    expected: working[id],
  });
  return [
    pass("multiplied", "MULTIPLY", "x·Y"),
    single("quotients", "QUOTIENT", "mac.word_o", (i) => `q, i = ${i}`),
    pass("reduced", "REDUCE", "q·M"),
    single("tops", "CARRY", "top_d", (i) => `The top of T, i = ${i}`),
    single("result", "SUBTRACT", "subtractor.word_o", (j) => `Word ${j} of the result`),
  ];
}

function narrate(frame: Frame, show: ShowNumber): string {
  const value = (signal: string): string => show(frame.read(signal));
  const [i, j] = [frame.number("i"), frame.number("j")];
  const sum = (): string =>
    `${value("t")} + ${value("a")}·${value("b")} + carry ${value("mac.carry_i")} gives the word ${value("word")} and the carry ${value("carry_d")}`;
  const sentences: Record<string, () => string> = {
    FETCH: () => `Word ${i} of X is ${value("x_word")}.`,
    MULTIPLY: () => `Word ${j} of T + x·Y: ${sum()}.`,
    QUOTIENT: () => `q is the low word of ${value("a")}·M′, which is ${value("word")}.`,
    REDUCE: () => `Word ${j} of T + q·M: ${sum()}. It ${j === 0 ? "is dropped" : "moves down"}.`,
    CARRY: () => `The last carries of both passes make the top of T, ${value("top_d")}.`,
    COMPARE: () => `Word ${j} of T is compared with word ${j} of M.`,
    SUBTRACT: () =>
      `${frame.isHigh("subtractor.is_large_q") ? "M fits" : "M does not fit"}, so word ${j} of the result is ${value("reduced")}.`,
  };
  return sentences[frame.state]?.() ?? "The controller is in no state of work.";
}

export const createDesign: DesignFactory = ({ bits: n, rtl }) => {
  const w = Number(rtl.W);
  const sizes = { n, w, s: n / w };
  return {
    factor: powerOfTwo(n, `Dropping ${sizes.s} words of ${w} bits divides the sum by`),
    examples: [
      { label: "2925 × 3434 mod 4093", operands: { x: 2925n, y: 3434n, m: 4093n } },
      { label: "65 × 1155 mod 3233", operands: { x: 65n, y: 1155n, m: 3233n } },
    ],
    refuseModulus: refuseEvenModulus,
    operandsIn: readsOperands(w),
    plan: (operands) => {
      const [{ x, y }, m] = [operands, modulusOf(operands)];
      return {
        ...plainProgram([x, y, m, [primeOf(m, w), w]], n, w),
        get checkpoints() {
          return checkpointsOf(workOutCios(x, y, m, sizes), sizes);
        },
        finishStates: ["COMPARE", "SUBTRACT"],
        cycleLimit: 4 * (sizes.s + 2) ** 2,
      };
    },
    units: { name: "multiplier", isBusy: [isMultiplying] },
    states: {
      ...WAITING_STATES.idle,
      FETCH: "Takes the next word of X",
      MULTIPLY: "Adds that word times Y, a word a cycle",
      QUOTIENT: "Finds the q that clears the lowest word",
      REDUCE: "Adds q·M, and moves T down a word",
      CARRY: "Stores the top word of T",
      COMPARE: "Finds out whether M fits into T",
      SUBTRACT: "Subtracts M if it does",
      ...WAITING_STATES.done,
    },
    algorithm: [
      { text: "for i = 0 to s − 1", isActive: inState("FETCH") },
      { text: "for j = 0 to s − 1", indent: 1 },
      {
        text: "(C, T^{(j)}) = T^{(j)} + X^{(i)}·Y^{(j)} + C",
        indent: 2,
        isActive: inState("MULTIPLY"),
      },
      { text: "q = T^{(0)}·M′ mod 2^{w}", indent: 1, isActive: inState("QUOTIENT") },
      { text: "for j = 0 to s − 1", indent: 1 },
      { text: "(C, T^{(j−1)}) = T^{(j)} + q·M^{(j)} + C", indent: 2, isActive: inState("REDUCE") },
      { text: "the top of T = both last carries", indent: 1, isActive: inState("CARRY") },
      { text: "if T ≥ M then T = T − M", isActive: inState("COMPARE", "SUBTRACT") },
    ],
    step: (frame) => `${frame.state.toLowerCase()}, i = ${frame.number("i")}`,
    narrate,
    figures: ciosFigures(sizes),
  };
};
