// The multiplier in words: its states, its algorithm, its steps and what each cycle does.
import type { Timeline } from "../../../engine/timeline.ts";
import { at } from "../../../math/arrays.ts";
import type { Frame } from "../../../scene/frame.ts";
import { type AlgorithmLine, inState, type ShowNumber } from "../../design.ts";
import { PRODUCT_NAMES } from "./checkpoints.ts";
import {
  beatIn,
  lineLabel,
  outputIndex,
  outputsLabel,
  type Pass,
  passIn,
  productIn,
  USES,
} from "./hardware.ts";
import { isHandSized, type Sizes } from "./sizes.ts";

export const STATES = {
  IDLE: "Waits while the host loads",
  FFT_X: "Transforms X and keeps its spectrum",
  FFT: "Transforms, and multiplies pointwise",
  IFFT: "Transforms the products back",
  CARRY: "Turns coefficients into digits",
  ADD: "Adds T and W",
  SUBTRACT: "Subtracts M from c",
  DONE: "Holds the result for the host",
};

function inProduct(product: number, ...states: string[]): (frame: Frame) => boolean {
  return (frame) => states.includes(frame.state) && productIn(frame) === product;
}

function inFirstProduct(isSquare: boolean): (frame: Frame) => boolean {
  const isTransforming = inProduct(0, "FFT_X", "FFT", "IFFT");
  return (frame) => isTransforming(frame) && frame.isHigh("control.squares_i") === isSquare;
}

export const ALGORITHM: AlgorithmLine[] = [
  { text: "host: FFT(M), FFT(M′), M′ = −M^{−1} mod R", isActive: inState("IDLE") },
  { text: "T = IFFT(FFT(X) ⊙ FFT(Y))", isActive: inFirstProduct(false) },
  { text: "a square: IFFT(FFT(Y)^{2})", indent: 1, isActive: inFirstProduct(true) },
  { text: "resolve carries;  t = T mod R", isActive: inProduct(0, "CARRY") },
  { text: "U = IFFT(FFT(t) ⊙ FFT(M′))", isActive: inProduct(1, "FFT", "IFFT") },
  { text: "resolve carries;  u = U mod R", isActive: inProduct(1, "CARRY") },
  { text: "W = IFFT(FFT(u) ⊙ FFT(M))", isActive: inProduct(2, "FFT", "IFFT") },
  { text: "resolve carries", isActive: inProduct(2, "CARRY") },
  { text: "C = T + W;  c = C / R", isActive: inState("ADD") },
  { text: "if c ≥ M then c = c − M", isActive: inState("SUBTRACT") },
];

export function stepOf(frame: Frame): string {
  const pass = passIn(frame);
  if (pass) return `${pass.transform.title}, ${pass.lineName}s`;
  if (frame.state === "CARRY") return `carries of ${at(PRODUCT_NAMES, productIn(frame))}`;
  return frame.state.toLowerCase();
}

/** One transform's cycles, and those of the steps, which add up to `compute`. */
export function stepCycles(timeline: Timeline): Record<string, number> {
  const cyclesIn = (...states: string[]): number =>
    timeline.cyclesWhere(({ state }) => states.includes(state));
  const first = timeline.at(timeline.startOf("compute"));
  return {
    transform: first ? first.to - first.from : 0,
    forward: cyclesIn("FFT_X", "FFT"),
    inverse: cyclesIn("IFFT"),
    carry: cyclesIn("CARRY"),
    add: cyclesIn("ADD"),
    subtract: cyclesIn("SUBTRACT"),
  };
}

/** ω^e with the sign of a pass. */
export function powerLabel({ transform }: Pass, exponent: number): string {
  return `ω^{${transform.isInverse && exponent > 0 ? "−" : ""}${exponent}}`;
}

/** What all the outputs of a pass are multiplied by. */
export function factorsName({ isSecond, transform }: Pass, sizes: Sizes): string {
  if (!isSecond) return "twiddles";
  if (sizes.isSquare && transform.letter === "Y") return transform.title;
  return transform.factor.replace("N", String(sizes.points));
}

/** What output `index` of a line is multiplied by. */
export function factorLabel(pass: Pass, sizes: Sizes, line: number, index: number): string {
  if (!pass.isSecond) return powerLabel(pass, line * index);
  const name = factorsName(pass, sizes);
  return name.startsWith("FFT") ? `${name}_{${line + sizes.radix * index}}` : name;
}

function narrateMultipliers(
  frame: Frame,
  pass: Pass,
  sizes: Sizes,
  show: ShowNumber,
): string | undefined {
  const slot = beatIn(frame, "multiply_q");
  if (!slot) return undefined;
  const outputs = `${outputsLabel(sizes, slot.beat)} of ${lineLabel(frame, slot.line)}`;
  if (!isHandSized(sizes)) return `${outputs} are multiplied by ${factorsName(pass, sizes)}`;
  const [output, factor] = ["outputs[0]", "factors[0]"].map((name) => show(frame.read(name)));
  const label = factorLabel(pass, sizes, slot.line, outputIndex(sizes, slot.beat, 0));
  return `${outputs} is multiplied by ${label}: ${output} × ${factor}`;
}

function narrateTransform(frame: Frame, pass: Pass, sizes: Sizes, show: ShowNumber): string {
  const entering = beatIn(frame, "rotate_q");
  const actions = [
    entering && `the unit starts ${USES[entering.beat]} of ${lineLabel(frame, entering.line)}`,
    narrateMultipliers(frame, pass, sizes, show),
  ].filter(Boolean);
  const { title } = pass.transform;
  if (actions.length > 0) return `${title}: ${actions.join(", while ")}.`;
  return frame.isHigh("issue.valid")
    ? `${title}: the pipeline is empty, and all ${sizes.radix} banks are asked for ${pass.lineName} 0.`
    : `${title}: the pipeline drains, because the next step needs the last ${pass.lineName} too.`;
}

function narrateCarries(frame: Frame, { radix }: Sizes): string {
  const name = at(PRODUCT_NAMES, productIn(frame));
  const entering = `takes row ${frame.number("resolve_row_q")} of the coefficients`;
  const leaving = `delivers row ${frame.number("resolved_row")} of ${name}: ${radix} digits`;
  const actions = [frame.isHigh("resolves_q") && entering, frame.isHigh("resolved") && leaving];
  if (actions.some(Boolean)) return `The resolver ${actions.filter(Boolean).join(", and ")}.`;
  return `The coefficients for ${name} are on their way through the resolver's four stages.`;
}

function narrateAdder(frame: Frame, { half }: Sizes): string {
  const adds = frame.state === "ADD";
  const sum = adds ? "T + W" : "c + (R − M)";
  if (!frame.isHigh("summed")) return `The first rows of ${sum} fill the wide adder's pipeline.`;
  const row = frame.number("summed_row");
  const delivered = `The wide adder delivers row ${row} of ${sum}`;
  if (adds && row >= half) return `${delivered}, which is row ${row - half} of c = C / R.`;
  if (adds) return `${delivered}: u was chosen to make this half zero.`;
  if (row < half - 1) return `${delivered}, which is c − M modulo R.`;
  return frame.isHigh("finisher.carry") || frame.isHigh("finisher.top_bit_q")
    ? `${delivered}. The sum reaches R, so c ≥ M and the result is c − M.`
    : `${delivered}. The sum stays below R, so c < M and the result is c.`;
}

export function narrateCycle(frame: Frame, sizes: Sizes, show: ShowNumber): string {
  const pass = passIn(frame);
  if (pass) return narrateTransform(frame, pass, sizes, show);
  if (frame.state === "CARRY") return narrateCarries(frame, sizes);
  if (inState("ADD", "SUBTRACT")(frame)) return narrateAdder(frame, sizes);
  return "No pass is under way.";
}
