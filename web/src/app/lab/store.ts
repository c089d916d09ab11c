import { create } from "zustand";
import type { Operands, Problem } from "../../designs/design.ts";
import type { Multiplier } from "../../designs/product.ts";
import type { Frame } from "../../engine/frame.ts";
import type { Radix } from "../../math/format-number.ts";
import type { Figure } from "../../scene/figure.ts";
import type { DebugState } from "./debug-state.ts";
import type { OperandTexts, Scene } from "./link.ts";
import { operandTexts } from "./link.ts";

/** Cycles a second. */
export const SPEEDS = [1, 2, 4, 10, 30, 120, 500, 2000];

/** The last good run, and how it is being looked at. */
export interface Bench extends DebugState {
  multiplier: Multiplier;
  figures: Figure[];
  operands: Operands;
  /** The one cycle that all panels show. */
  frame: Frame;
  views: string[];
  parts: Record<string, string>;
  selection: string | undefined;
  radix: Radix;
  speed: number;
  isPlaying: boolean;

  /** What stands in the operand fields. With problems, it is not what ran. */
  texts: OperandTexts;
  /** The texts that `problems` speaks of; newer ones wait for a pause in the typing. */
  appliedTexts: OperandTexts;
  problems: Problem[];
  /** Whether the texts are the user's own, and so go along to another model. */
  isTyped: boolean;
}

export interface Notice {
  message: string;
  actions?: { label: string; act(): void }[];
}

interface LabState {
  bench: Bench | undefined;
  /** The id of the model on its way. */
  loading: string | undefined;
  notices: Notice[];
}

export const useLab = create<LabState>(() => ({
  bench: undefined,
  loading: undefined,
  notices: [],
}));

function benchOf({ bench }: LabState): Bench {
  if (!bench) throw new Error("The workbench has no run yet.");
  return bench;
}

/** For the components that are shown only once there is a run. */
export function useBench<Slice>(select: (bench: Bench) => Slice): Slice {
  return useLab((state) => select(benchOf(state)));
}

export function currentBench(): Bench {
  return benchOf(useLab.getState());
}

export function updateBench(changes: Partial<Bench>): void {
  useLab.setState({ bench: { ...currentBench(), ...changes } });
}

export function sceneOf(bench: Bench): Scene {
  const { multiplier, operands, frame, views, parts, selection, radix } = bench;
  const { tool, watches, breakpoints, marker } = bench;
  const { info } = multiplier.model;
  return {
    model: info.id,
    operands: operandTexts(operands, info.toy ? "dec" : "hex"),
    cycle: frame.cycle,
    views,
    parts,
    selection,
    radix,
    faults: [...frame.run.faults],
    debug: { tool, watches, breakpoints, marker },
  };
}
