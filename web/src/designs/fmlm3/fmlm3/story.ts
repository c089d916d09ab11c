// The multiplier in words: its algorithm, and what each cycle does.
import type { Frame } from "../../../scene/frame.ts";
import { type AlgorithmLine, inState, type ShowNumber } from "../../design.ts";
import { isInverse } from "../ring.ts";
import { hasRoot2, type Sizes } from "../sizes.ts";
import { type Hardware, presentStage, slotIn, TICKETS, ticketIn } from "./hardware.ts";
import {
  flatText,
  kindName,
  type ProductStep,
  type Step,
  stepIn,
  type TransformStep,
} from "./steps.ts";

export function algorithmOf({ algorithm }: Sizes): AlgorithmLine[] {
  const line = (text: string, ...states: string[]): AlgorithmLine => ({
    text,
    isActive: inState(...states),
  });
  const opening =
    algorithm === 2
      ? [
          line("1–3: z_{0} = CT^{−1}(T(x) ⊙ T(N′)) mod R", "MUL_X", "ICT_G", "FOLD_G"),
          line("4–5: T(z_{1}) = CT(z_{0}) ⊙ T(y)", "CT_Z0", "MUL_Y"),
        ]
      : [line("1, 5: T(z_{1}) = T(x) ⊙ T(N′) ⊙ T(y)", "MUL_X", "MUL_Y")];
  return [
    ...opening,
    line("6–7: m = CT^{−1}(T(z_{1})) mod R", "ICT_Z1", "FOLD_M", "WRAP_M"),
    line("8–11: T′(z_{4}) = T′(x) ⊙ T′(y) + NCT(m) ⊙ T′(N)", "NCT_M", "MUL_ADD"),
    line("12–14: S = NCT^{−1}(T′(z_{4})) mod Q′", "INCT_Z4", "FOLD_S", "FIX_S"),
    line("15: s = −S/2 mod Q′", "NEGATE", "HALVE"),
    line("16–17: t = s or s + Q′, by parity; t − N if t ≥ N", "ADD_Q", "SUB_N"),
    line("18–19: return CT(t) and NCT(t)", "CT_T", "NCT_T"),
  ];
}

export function stepOf({ transforms, products, passes }: Hardware, frame: Frame): string {
  const transform = stepIn(transforms, frame.state);
  if (transform) return `step ${transform.number}, stage ${presentStage(frame) + 1}`;
  const step = stepIn([...products, ...passes], frame.state);
  return step ? `step ${step.number}, ${flatText(step.result)}` : frame.state;
}

function narrateRecombining(
  step: TransformStep,
  frame: Frame,
  show: ShowNumber,
): string | undefined {
  const n = slotIn(frame, "transform.recombiner.scaled[0]");
  if (n !== undefined) {
    const other = frame.number("transform.recombiner.scaled[1].index");
    const [first, second] = [0, 1].map((lane) =>
      show(frame.read(`transform.recombiner.coefficients[${lane}]`)),
    );
    return `Coefficients ${n} and ${other} of ${step.result}, ${first} and ${second}, go to the accumulator.`;
  }
  const digit = slotIn(frame, "transform_writes[1]");
  if (digit === undefined) return undefined;
  return `The accumulator writes digit ${digit} of ${step.result}, and carries ${show(frame.read("high"))}.`;
}

function narrateTransform(
  hardware: Hardware,
  step: TransformStep,
  frame: Frame,
  show: ShowNumber,
): string {
  const name = `${kindName(step.kind)} of ${step.operand}`;
  const recombining = narrateRecombining(step, frame, show);
  if (recombining) return recombining;
  const result = ticketIn(frame, TICKETS.result);
  if (result) {
    const [sum, difference] = ["sum_q", "difference_q"].map((output) =>
      show(frame.read(`transform.lane[0].butterfly.${output}`)),
    );
    const { stage, first } = result;
    return `${name}, stage ${stage + 1}: butterfly ${first} gives [${first}] = ${sum} and [${first + hardware.points / 2}] = ${difference}.`;
  }
  const entering = ticketIn(frame, TICKETS.entering);
  if (entering) {
    const b = show(frame.read("transform.lane[0].butterfly.b_i"));
    const detoured = hasRoot2(hardware) && frame.isHigh("transform.half.detour_q[1].valid");
    const shift = frame.number("transform.lane[0].shift");
    return `${name}, stage ${entering.stage + 1}: butterfly ${entering.first} shifts b${detoured ? "·√2" : ""} = ${b} left by ${shift} modulo M.`;
  }
  const read = ticketIn(frame, TICKETS.read);
  if (read) {
    const source = frame.isHigh("transform.reads_digits")
      ? "the digit RAM, in bit-reversed order"
      : `RAM group ${frame.number("spectra.read_group")}`;
    return `${name}, stage ${read.stage + 1}: butterfly ${read.first} reads [${2 * read.first}] and [${2 * read.first + 1}] from ${source}.`;
  }
  if (frame.isHigh("start_transform")) return `Step ${step.number} begins: the ${name}.`;
  const written = ticketIn(frame, TICKETS.write);
  if (written) {
    const stores = ["x", "y"].filter((name) => frame.isHigh(`operands.replaces_${name}`));
    const group = `RAM group ${frame.number("spectra.write_group")}`;
    const target = [group, ...stores.map((name) => `the ${name} store`)].join(" and ");
    return `${name}, stage ${written.stage + 1}: the results of butterfly ${written.first} are written to ${target}.`;
  }
  const isLastOfInverse =
    isInverse(step.kind) && 2 ** (presentStage(frame) + 1) === hardware.points;
  return isLastOfInverse
    ? `${name}: the last stage is on its way through the butterflies and the final-stage operators.`
    : `${name}: stage ${presentStage(frame) + 1} is in the pipeline, and nothing more can be read until it is written.`;
}

function narrateProduct(step: ProductStep, frame: Frame, show: ShowNumber): string {
  const written = slotIn(frame, "product_write");
  if (written !== undefined) {
    const sum = frame.isHigh("product.adds_z2") ? " + T′(z_{2})" : "";
    return `Position ${written} of ${step.a} ⊙ ${step.b}${sum} comes out: ${show(frame.read("product_value"))}.`;
  }
  if (frame.isHigh("multiplier.operands_q")) {
    const [a, b] = ["a_q", "b_q"].map((name) => show(frame.read(`multiplier.${name}`)));
    return `${a} of ${step.a} and ${b} of ${step.b} enter the Karatsuba tree.`;
  }
  return frame.isHigh("factor_read.valid") || frame.isHigh("start_product")
    ? `Step ${step.number} begins: the RAMs read ${step.a} and ${step.b}, one position a cycle.`
    : `All positions of ${step.a} ⊙ ${step.b} are in the pipeline of the multiply-add unit.`;
}

/** Equation (27). */
function correction(top: bigint): string {
  if (top === 0n) return "The difference is S already, so the lowest segment gains 0";
  return top < 0n
    ? "The difference is negative: the sign goes, and the lowest segment gains 1"
    : "The difference reaches 2^{l}: that bit goes, and the lowest segment loses 1";
}

/** What the pass in progress does, now that the data have decided. */
export function passAction(frame: Frame): string {
  const isStarting = frame.isHigh("start_pass");
  const times = (name: string): number => frame.number(`adders.${name}${isStarting ? "" : "_q"}`);
  const [added, subtracted] = [times("q_added"), times("q_subtracted")];
  switch (frame.name("pass")) {
    case "PASS_FOLD_R":
      return "2^{l} = 1 modulo R, so the high part is added to the digits";
    case "PASS_FOLD_LOW":
      return "2^{l} = 1 modulo R, and the high part is short: one segment takes it";
    case "PASS_WRAP":
      return `The carry out of the top, ${frame.read("adders.top_q")}, is added at the bottom`;
    case "PASS_FOLD_Q":
      return "2^{l} = −1 modulo Q′, so the high part is taken off the digits";
    case "PASS_CORRECT":
      return correction(frame.read("adders.top_q"));
    case "PASS_NEGATE":
      if (!subtracted) return "S is 0, and stays 0";
      return subtracted === 1 ? "S is odd, so Q′ − S is even" : "S is even, and so is 2Q′ − S";
    case "PASS_HALVE":
      return "Every bit moves down one place";
    case "PASS_ADD_Q":
      return added
        ? "s lacks the parity of xy + mN, so t = s + Q′"
        : "s has the parity of xy + mN, so t = s";
    default:
      return frame.isHigh("adders.reaches_n_q")
        ? "t reaches N, so N is taken off"
        : "t is already below N";
  }
}

function narratePass(step: Step, frame: Frame, show: ShowNumber): string {
  const written = slotIn(frame, "segment_write");
  const action = `Step ${step.number}. ${passAction(frame)}`;
  if (written === undefined) return `${action}.`;
  if (frame.isHigh("adders.streams")) {
    return `${action}: segment ${written} becomes ${show(frame.read("segment"))}.`;
  }
  return `${action}. Segment ${written} becomes ${show(frame.read("adders.redundant"))}, with its spill.`;
}

export function narrateCycle(hardware: Hardware, frame: Frame, show: ShowNumber): string {
  const transform = stepIn(hardware.transforms, frame.state);
  if (transform) return narrateTransform(hardware, transform, frame, show);
  const product = stepIn(hardware.products, frame.state);
  if (product) return narrateProduct(product, frame, show);
  const pass = stepIn(hardware.passes, frame.state);
  if (pass) return narratePass(pass, frame, show);
  return `The controller is in state ${frame.state}, which is no step of this algorithm.`;
}
