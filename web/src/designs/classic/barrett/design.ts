import { at } from "../../../math/arrays.ts";
import { bitLength } from "../../../math/bits.ts";
import type { Frame } from "../../../scene/frame.ts";
import { type DesignFactory, modulusOf, type ShowNumber } from "../../design.ts";
import { overlapMode, streamOf } from "../../overlap.ts";
import { plainProgram } from "../../plain-image.ts";
import { NO_FACTOR, readsOperands, stepCheckpoints, WAITING_STATES } from "../common.ts";
import { FIGURES } from "./figures.ts";
import { constantsOf, workOutBarrett } from "./reference.ts";
import { busySignal, isBusy, STAGES } from "./stages.ts";

/** The stage of the newest product. */
function earliestStage(frame: Frame): number {
  return Math.max(
    0,
    STAGES.findIndex((_, index) => isBusy(index)(frame)),
  );
}

function narrate(frame: Frame, show: ShowNumber): string {
  const value = (signal: string): string => show(frame.read(`pipeline.${signal}`));
  const correcting = (unit: string): string =>
    frame.isHigh(`pipeline.${unit}.fits`)
      ? `M fits into ${value(`${unit}.value_i`)}, which leaves ${value(`${unit}.value_o`)}`
      : `M does not fit into ${value(`${unit}.value_i`)}, so that stays`;
  const sentences = [
    () => `The product is T = ${value("product_d")}`,
    () => `The top of T is ${value("top")}, and μ times that is ${value("scaled_d")}`,
    () => `Dropping its low bits gives the estimate Q = ${value("quotient_d")}`,
    () => `The low bits of Q·M are ${value("multiple_d")}; the high ones would cancel those of T`,
    () => `The rest is T − Q·M = ${value("rest_d")}`,
    () => correcting("first"),
    () => correcting("second"),
  ];
  const ahead = STAGES.filter((_, index) => isBusy(index)(frame)).length - 1;
  const others = ahead > 0 ? ` ${ahead} more ${ahead > 1 ? "are" : "is"} further along.` : "";
  return `${at(sentences, earliestStage(frame))()}.${others}`;
}

export const createDesign: DesignFactory = ({ bits: n }) => ({
  factor: NO_FACTOR,
  canOverlap: true,
  modes: [overlapMode("one cycle")],
  examples: [
    { label: "177 × 222 mod 241: two corrections", operands: { x: 177n, y: 222n, m: 241n } },
    { label: "123 × 157 mod 200: one, and an even m", operands: { x: 123n, y: 157n, m: 200n } },
    { label: "183 × 222 mod 239: none", operands: { x: 183n, y: 222n, m: 239n } },
    { label: "21 × 27 mod 29", operands: { x: 21n, y: 27n, m: 29n } },
  ],
  operandsIn: readsOperands(),
  plan: (operands) => {
    const m = modulusOf(operands);
    const { k, mu } = constantsOf(m);
    const { products, starts } = streamOf(operands, 1);
    return {
      ...plainProgram([operands.x, operands.y, m, [mu, n + 2], [k, bitLength(BigInt(n))]], n),
      ...starts,
      get checkpoints() {
        const working = products.map(({ x, y }) => workOutBarrett(x, y, m, n));
        return STAGES.flatMap(({ key, signal, name }, index) =>
          stepCheckpoints(
            working,
            { [busySignal(index)]: 1 },
            [[key, `pipeline.${signal}`, name]],
            (product) => `stage ${index + 1} of ${at(products, product).name}`,
          ),
        );
      },
      finishStates: [],
      cycleLimit: 4 * STAGES.length,
    };
  },
  units: { name: "stages", isBusy: STAGES.map((_, index) => isBusy(index)) },
  states: {
    ...WAITING_STATES.idle,
    RUN: "Some product is in the pipeline",
    ...WAITING_STATES.done,
  },
  algorithm: STAGES.map(({ line }, index) => ({ text: line, isActive: isBusy(index) })),
  step: (frame) => at(STAGES, earliestStage(frame)).title.toLowerCase(),
  narrate,
  figures: FIGURES,
});
