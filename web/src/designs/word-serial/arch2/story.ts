// Architecture 2 in words: its states, its algorithm and what each cycle does.
import { at } from "../../../math/arrays.ts";
import type { Frame } from "../../../scene/frame.ts";
import { type AlgorithmLine, inState, type ShowNumber } from "../../design.ts";
import { narrateSubtraction } from "../common.ts";
import { isWorking, iterationOf, type Pe } from "./chain.ts";

export const STATES = {
  IDLE: "Waits while the host loads X, Y and M",
  RUN: "Feeds one bit of X into PE 0 each cycle",
  DRAIN: "The last bit of X travels up the chain",
  COLLECT: "Catches the top word of the sum",
  SUBTRACT: "Forms Z − M, one word a cycle",
  DONE: "Holds the result for the host",
};

export function algorithmLines(chain: Pe[]): AlgorithmLine[] {
  const [head, ...rest] = chain;
  const headWorks = (frame: Frame): boolean => head !== undefined && isWorking(frame, head);
  const restWorks = (frame: Frame): boolean => rest.some((pe) => isWorking(frame, pe));
  return [
    { text: "S = 0", isActive: inState("IDLE") },
    { text: "for i = 0 to n − 1" },
    { text: "q_{i} = (x_{i}·Y^{(0)} + S^{(0)}) mod 2", indent: 1, isActive: headWorks },
    {
      text: "(C, S^{(0)}) = S^{(0)} + x_{i}·Y^{(0)} + q_{i}·M^{(0)}",
      indent: 1,
      isActive: headWorks,
    },
    { text: "for j = 1 to e − 1", indent: 1 },
    {
      text: "(C, S^{(j)}) = C + S^{(j)} + x_{i}·Y^{(j)} + q_{i}·M^{(j)}",
      indent: 2,
      isActive: restWorks,
    },
    {
      text: "S = (C, S) / 2",
      indent: 1,
      isActive: (frame) => frame.isHigh("active_q[2]") || frame.state === "COLLECT",
    },
    { text: "Z = S;  if Z ≥ M then Z = Z − M", isActive: inState("SUBTRACT") },
  ];
}

export function stepOf(frame: Frame): string {
  if (frame.state === "RUN") return `iteration ${frame.number("control.iteration_q")}`;
  return frame.state.toLowerCase();
}

function narrateTask(frame: Frame, pe: Pe, others: number): string {
  const j = pe.index;
  const i = iterationOf(frame, pe);
  const [x, q] = ["x_i", "q_i"].map((name) => frame.number(pe.signal(name)));
  const sum = `x_{${i}}·Y^{(${j})} + q_{${i}}·M^{(${j})}`;
  const task =
    pe.type === "D"
      ? `PE 0 takes x_{${i}} = ${x}, picks q_{${i}} = ${q} to make the sum even, and adds ${sum}`
      : `PE ${j} adds ${sum} and carry ${frame.number(pe.signal("carry_i"))}, for the last time`;
  if (others === 0) return `${task}.`;
  if (others === 1) return `${task}, while PE ${j + 1} works on iteration ${i - 1}.`;
  return `${task}, while PEs ${j + 1}–${j + others} work on iterations ${i - 1}–${i - others}.`;
}

export function narrateCycle(chain: Pe[], frame: Frame, show: ShowNumber): string {
  if (frame.state === "SUBTRACT") return narrateSubtraction(frame, show);
  if (frame.state === "COLLECT") {
    const word = show(frame.read(at(chain, chain.length - 1).signal("word_o")));
    return `The top word of the last sum, ${word}, is collected; halving that sum gives Z.`;
  }
  const [lowest, ...others] = chain.filter((pe) => isWorking(frame, pe));
  return lowest ? narrateTask(frame, lowest, others.length) : "No PE has a task.";
}
