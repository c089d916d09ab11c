import type { Command, HostImage, Job } from "../engine/host.ts";
import type { ModelInfo } from "../engine/manifest.ts";
import type { Timeline } from "../engine/timeline.ts";
import type { Figure } from "../scene/figure.ts";
import type { Frame } from "../scene/frame.ts";
import type { Polynomials } from "./polynomials.ts";

export type OperandName = "x" | "y" | "m";

/** An integer design has no modulus. */
export interface Operands {
  x: bigint;
  y: bigint;
  m?: bigint;
  /** A parameter set that the user pasted, in place of the one that the design would find. */
  set?: string;
  /** The id of one of the design's modes. */
  mode?: string;
}

export interface Preset {
  label: string;
  operands: Operands;
}

/** A way out of a problem: other operands, or another model. */
export interface Offer {
  label: string;
  operands?: Partial<Operands>;
  model?: string;
}

/** A condition that the operands break. */
export interface Problem {
  operand: OperandName | "set" | "mode";
  message: string;
  offer?: Offer;
}

export interface AlgorithmLine {
  text: string;
  indent?: number;
  /** Whether the hardware is carrying it out in this cycle. */
  isActive?(frame: Frame): boolean;
}

/** Writes a number in the radix that the user has chosen. */
export type ShowNumber = (value: bigint) => string;

export interface SearchProgress {
  /** From 0 to 1, where it is known. */
  share?: number;
  message: string;
}

/** For a design that needs parameters of its own for each modulus, which take time to find. */
export interface ParameterSets {
  /** Whether `refuseModulus` and `plan` can answer for m at once. If not, they search first. */
  isKnown(m: bigint): boolean;
  /** The search alone, for a Worker. Its outcome, found or not, must survive `structuredClone`. */
  search(m: bigint, report: (progress: SearchProgress) => void): unknown;
  /** Takes an outcome from the Worker, after which m is known. */
  remember(m: bigint, outcome: unknown): void;
  /** The condition that a pasted set breaks. With a set, `refuseModulus` is not asked. */
  refuseSet(set: string, m: bigint): string | undefined;
  /** The set that these operands run with: rows to read, and a text that can be pasted back. */
  describe(operands: Operands): { rows: { label: string; values: bigint[] }[]; text: string };
  /**
   * Moduli for Random and the worst cases, since most numbers have no set. Widest first. At a size
   * that has none stored, the first reading searches for one.
   */
  readonly moduli: readonly bigint[];
}

/** The units that do a design's arithmetic. A race shows how well it keeps them busy. */
export interface Units {
  /** As in "3 of 4 PEs busy". */
  name: string;
  /** For each unit, whether it has work in a cycle. */
  isBusy: readonly ((frame: Frame) => boolean)[];
}

/** Another way to run a product, which saves cycles. `plan` takes its id with the operands. */
export interface Mode {
  id: string;
  title: string;
  /** One sentence on what it saves. */
  note: string;
  /** Whether a product of an exponentiation runs this way. */
  fits(command: Command): boolean;
  refuse?(operands: Operands): Problem | undefined;
}

/** One model of a design: how to drive it, what it must compute and how to show it. */
export interface Design {
  /** The result is x·y·r⁻¹; `origin` tells a student where r comes from. 1 for an integer design. */
  factor: { value: bigint; label: string; origin: string };
  /** Set where nothing is subtracted at the end: operands and results are below 2m, not m. */
  isUnreduced?: true;
  /** Set where a product may start before the last one is done. */
  canOverlap?: true;
  /** Worked examples. A model opens with the first that fills more than half its width. */
  examples: Preset[];
  /** The design's own condition on a modulus that is positive and not too wide. */
  refuseModulus?(m: bigint): Omit<Problem, "operand"> | undefined;
  /** For a design with its modulus built in. */
  moduli?: readonly bigint[];
  parameterSets?: ParameterSets;
  modes?: readonly Mode[];
  /** For a model whose `operation` is `polynomial`. */
  polynomials?: Polynomials;
  /**
   * The image, the decoder and the reference's values, for operands without a problem. Make
   * `checkpoints` a getter: an exponentiation never reads it, and so never pays for them.
   */
  plan(operands: Operands): Job;
  /** The reverse, for a trace: operands that may have given this image. They are tried with `plan`. */
  operandsIn?(image: HostImage): Operands[];
  /** Counts to report beside the four phases. */
  extraCycles?(timeline: Timeline): Record<string, number>;
  /** Names for those of them whose keys say nothing to a reader. */
  countNames?: Record<string, string>;
  units?: Units;

  /** A caption for each state of the controller. */
  states: Record<string, string>;
  algorithm: AlgorithmLine[];
  /** Names the algorithm's present step. Shift+→ runs until the name changes. */
  step(frame: Frame): string;
  /** One sentence on what a cycle of `compute` or `finish` does. */
  narrate(frame: Frame, show: ShowNumber): string;
  /** The first is shown first. */
  figures: Figure[];
}

/** What `designs/<family>/<design>/design.ts` exports as `createDesign`. */
export type DesignFactory = (info: ModelInfo) => Design;

export function modulusOf({ m }: Operands): bigint {
  if (m === undefined) throw new Error("A modular design was given no modulus.");
  return m;
}

export function inState(...states: string[]): (frame: Frame) => boolean {
  return (frame) => states.includes(frame.state);
}
