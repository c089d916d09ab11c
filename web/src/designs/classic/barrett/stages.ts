// The seven stages of `barrett_pipeline.sv`, in their order.
import type { Frame } from "../../../scene/frame.ts";
import type { Role } from "../../../scene/marks.ts";
import type { Stages } from "./reference.ts";

interface Stage {
  key: keyof Stages;
  signal: string;
  title: string;
  /** What it makes. */
  name: string;
  line: string;
  role: Role;
}

export const STAGES: readonly Stage[] = [
  {
    key: "product",
    signal: "product_d",
    title: "Product",
    name: "T",
    line: "T = X·Y",
    role: "sum",
  },
  {
    key: "scaled",
    signal: "scaled_d",
    title: "Scale",
    name: "U",
    line: "U = ⌊T / 2^{k−1}⌋·μ",
    role: "quotient",
  },
  {
    key: "quotient",
    signal: "quotient_d",
    title: "Estimate",
    name: "Q",
    line: "Q = ⌊U / 2^{k+1}⌋",
    role: "quotient",
  },
  {
    key: "multiple",
    signal: "multiple_d",
    title: "Multiple",
    name: "V",
    line: "V = Q·M, its low bits",
    role: "m",
  },
  { key: "rest", signal: "rest_d", title: "Rest", name: "S", line: "S = T − V", role: "sum" },
  {
    key: "once",
    signal: "first.value_o",
    title: "Correct",
    name: "S",
    line: "if S ≥ M then S = S − M",
    role: "sum",
  },
  {
    key: "twice",
    signal: "second.value_o",
    title: "Correct again",
    name: "S",
    line: "if S ≥ M then S = S − M",
    role: "sum",
  },
];

export function busySignal(stage: number): string {
  return `pipeline.busy_q[${stage}]`;
}

export function isBusy(stage: number): (frame: Frame) => boolean {
  return (frame) => frame.isHigh(busySignal(stage));
}
