// Architecture 2 in words: its states, its algorithm and what each cycle does.
import { at } from "../../../math/arrays.ts";
import type { Frame } from "../../../scene/frame.ts";
import { type AlgorithmLine, type Design, inState, type ShowNumber } from "../../design.ts";
import { FINAL_STATES, narrateSubtraction } from "../common.ts";
import { isWorking, iterationOf, presentTask } from "../pe.ts";
import type { Chain, ChainPe } from "./chain.ts";

export function statesOf({ digitBits, isStreaming }: Chain): Design["states"] {
  const digit = digitBits === 1 ? "bit" : "digit";
  return {
    IDLE: "Waits while the host loads X, Y and M",
    RUN: `Feeds one ${digit} of X into PE 0 each cycle`,
    DRAIN: `The last ${digit} of X travels up the chain`,
    COLLECT: "Catches the top word of the sum",
    ...(isStreaming ? { DONE: FINAL_STATES.DONE } : FINAL_STATES),
  };
}

export function algorithmLines({ pes, digitBits, isStreaming }: Chain): AlgorithmLine[] {
  const headWorks = (frame: Frame): boolean => isWorking(frame, at(pes, 0));
  const rest = pes.slice(1);
  const [lastIteration, quotient] =
    digitBits === 1
      ? ["n − 1", "(x_{i}·Y^{(0)} + S^{(0)}) mod 2"]
      : ["⌈n/2⌉ − 1", "−(x_{i}·Y^{(0)} + S^{(0)})·M^{(0)} mod 4"];
  return [
    {
      text: "S = 0",
      isActive: isStreaming ? (frame) => frame.read("first_q") !== 0n : inState("IDLE"),
    },
    { text: `for i = 0 to ${lastIteration}` },
    { text: `q_{i} = ${quotient}`, indent: 1, isActive: headWorks },
    {
      text: "(C, S^{(0)}) = S^{(0)} + x_{i}·Y^{(0)} + q_{i}·M^{(0)}",
      indent: 1,
      isActive: headWorks,
    },
    { text: "for j = 1 to e − 1", indent: 1 },
    {
      text: "(C, S^{(j)}) = C + S^{(j)} + x_{i}·Y^{(j)} + q_{i}·M^{(j)}",
      indent: 2,
      isActive: (frame) => rest.some((pe) => isWorking(frame, pe)),
    },
    {
      text: `S = (C, S) / ${2 ** digitBits}`,
      indent: 1,
      isActive: (frame) => pes.some((pe) => frame.isHigh(pe.fresh)),
    },
    isStreaming
      ? { text: "Z = S, which is below 2M", isActive: (frame) => frame.isHigh("collect") }
      : { text: "Z = S;  if Z ≥ M then Z = Z − M", isActive: inState("SUBTRACT") },
  ];
}

export function stepOf(frame: Frame): string {
  if (frame.state === "RUN") return `iteration ${frame.number("control.iteration_q")}`;
  return frame.state.toLowerCase();
}

function narrateTask(frame: Frame, chain: Chain, pe: ChainPe, others: number): string {
  const j = pe.index;
  const iterationAt = (index: number): string => {
    const other = at(chain.pes, index);
    return iterationOf(other, presentTask(frame, other));
  };
  const i = iterationAt(j);
  const [x, q, carry] = ["x_i", "q_i", "carry_i"].map((name) => frame.number(pe.signal(name)));
  const aim = chain.digitBits === 1 ? "an even sum" : "a multiple of 4";
  const task =
    pe.type === "D"
      ? `PE 0 takes x_{${i}} = ${x} and picks q_{${i}} = ${q} for ${aim}`
      : `PE ${j} adds x_{${i}}·Y^{(${j})} + q_{${i}}·M^{(${j})} and carry ${carry}, its last task`;
  if (others === 0) return `${task}.`;
  if (others === 1) return `${task}; PE ${j + 1} runs iteration ${iterationAt(j + 1)}.`;
  const [near, far] = [j + 1, j + others];
  return `${task}; PEs ${near}–${far} run iterations ${iterationAt(near)}–${iterationAt(far)}.`;
}

export function narrateCycle(chain: Chain, frame: Frame, show: ShowNumber): string {
  const { pes, digitBits } = chain;
  if (frame.state === "SUBTRACT") return narrateSubtraction(frame, show);
  if (frame.state === "COLLECT") {
    const word = show(frame.read(at(pes, pes.length - 1).signal("word_o")));
    return `The top word of the last sum, ${word}, is collected; that sum ÷ ${2 ** digitBits} is Z.`;
  }
  const [lowest, ...others] = pes.filter((pe) => isWorking(frame, pe));
  return lowest ? narrateTask(frame, chain, lowest, others.length) : "No PE has a task.";
}
