// A ring in words: its states, its algorithm and what each cycle does.
import type { Frame } from "../../../scene/frame.ts";
import type { Task } from "../../../scene/task-graph.ts";
import { type AlgorithmLine, inState, type ShowNumber } from "../../design.ts";
import { FINAL_STATES, narrateSubtraction } from "../common.ts";
import { isWorking, presentTask } from "../pe.ts";
import { queueFill, type Ring, type RingPe, SUBTRACTOR } from "./ring.ts";

export const STATES = {
  IDLE: "Waits while the host loads X, Y and M",
  FEED: "Sends Y and M into PE 0, word by word",
  RUN: "The words go round; PEs take bits of X",
  DRAIN: "The last iteration runs and leaves the ring",
  COLLECT: "Catches the top word of the sum",
  ...FINAL_STATES,
};

/** Why the newest iteration's present task matters, if the design has something to say. */
export type Remark = (pe: RingPe, task: Task) => string | undefined;

/** Conditions for the lines of an algorithm. */
export function ringActivity({ pes }: Ring): Record<"begins" | "continues" | "delivers", Test> {
  const isFirst = (frame: Frame, pe: RingPe): boolean => frame.isHigh(pe.own("tag_i.first"));
  return {
    begins: (frame) => frame.isHigh("shell.take"),
    continues: (frame) => pes.some((pe) => isWorking(frame, pe) && !isFirst(frame, pe)),
    delivers: (frame) => pes.some((pe) => frame.isHigh(pe.fresh)),
  };
}

type Test = (frame: Frame) => boolean;

/** The outer loop and the subtraction, round the lines of one iteration. */
export function ringAlgorithm(body: AlgorithmLine[], result = "S"): AlgorithmLine[] {
  return [
    { text: "S = 0", isActive: inState("IDLE") },
    { text: "for i = 0 to n − 1, on PE i mod p" },
    ...body.map((line) => ({ ...line, indent: 1 + (line.indent ?? 0) })),
    { text: `Z = ${result};  if Z ≥ M then Z = Z − M`, isActive: inState("SUBTRACT") },
  ];
}

/** The additions of Algorithm 2, over the words up to `lastWord`. */
export function additionLines(ring: Ring, lastWord: string): AlgorithmLine[] {
  const { begins, continues } = ringActivity(ring);
  return [
    { text: "q_{i} = (x_{i}·Y^{(0)} + S^{(0)}) mod 2", isActive: begins },
    { text: "(C, S^{(0)}) = S^{(0)} + x_{i}·Y^{(0)} + q_{i}·M^{(0)}", isActive: begins },
    { text: `for j = 1 to ${lastWord}` },
    {
      text: "(C, S^{(j)}) = C + S^{(j)} + x_{i}·Y^{(j)} + q_{i}·M^{(j)}",
      indent: 1,
      isActive: continues,
    },
  ];
}

export function stepOf(frame: Frame): string {
  if (frame.state !== "FEED" && frame.state !== "RUN") return frame.state.toLowerCase();
  const begun = frame.number("shell.control.iteration_q") + frame.number("shell.take");
  return `iteration ${Math.max(0, begun - 1)}`;
}

function narrateTask(frame: Frame, pe: RingPe, remark?: Remark): string {
  const task = presentTask(frame, pe);
  const { iteration: i, word } = task;
  if (word > 0) {
    return `PE ${pe.index} adds word ${word} of iteration ${i}${remark?.(pe, task) ?? ""}`;
  }
  const [x, q] = ["x_i", "q_i"].map((name) => frame.number(pe.signal(name)));
  return `PE ${pe.index} begins iteration ${i}: it takes x = ${x} and picks q = ${q}`;
}

export function narrateCycle(ring: Ring, frame: Frame, show: ShowNumber, remark?: Remark): string {
  if (frame.state === "SUBTRACT") return narrateSubtraction(frame, show, SUBTRACTOR);
  if (frame.state === "COLLECT") {
    const word = show(frame.read("shell.exit_word_i"));
    return `The last word of the result, ${word}, leaves the ring at PE ${ring.exit.index}.`;
  }
  const busy = ring.pes.filter((pe) => isWorking(frame, pe));
  const iterationOf = (pe: RingPe): number => presentTask(frame, pe).iteration;
  const [newest] = busy.toSorted((a, b) => iterationOf(b) - iterationOf(a));
  const queue = ring.queueDepth > 0 ? `, ${queueFill(frame, ring)} in the queue` : "";
  const load = `${busy.length} of ${ring.pes.length} PEs at work${queue}.`;
  return newest ? `${narrateTask(frame, newest, remark)}; ${load}` : `No PE has a task: ${load}`;
}
