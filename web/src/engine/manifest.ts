// What the build says about a model. `wasm/build/manifest.ts` writes it.

/** Raise it when the build describes the same RTL differently, so that models go stale. */
export const MANIFEST_VERSION = 2;

/** The family of a user's own design, which is in no catalog. */
export const OWN_FAMILY = "own";

/** One entry of the catalog. */
export interface ModelInfo {
  id: string;
  design: string;
  family: string;
  operation: "modular" | "integer" | "polynomial";
  toy: boolean;
  /** The widest operand. */
  bits: number;
  /** The parameters in the paper's terms. */
  params: Record<string, number | string>;
  /** The parameters of the top module. */
  rtl: Record<string, number | string>;
  /** Of the sources, flags and tool versions. The site's catalog leaves it out. */
  hash?: string;
  /** For a model that is compiled on use: how it differs from the built one, as in "N=384". */
  changes?: string[];
}

/** For messages and titles, where an edited model must not pass for the built one. */
export function modelName({ id, changes }: ModelInfo): string {
  return changes ? `${id} (${changes.join(", ")})` : id;
}

export type SignalKind = "register" | "wire" | "memory";

export interface IndexRange {
  low: number;
  count: number;
}

/** A packed SystemVerilog type. */
export interface BitType {
  width: number;
  signed?: boolean;
  /** The lowest index, where it is not 0. */
  low?: number;
  /** As in `[0:7]`, where the lowest index is the highest bit. */
  ascending?: boolean;
  /** Of a packed array. */
  element?: BitType;
  /** Of a packed struct. */
  members?: Record<string, BitType & { lsb: number }>;
  /** Of an enum, by value. */
  names?: Record<number, string>;
}

export interface Declaration {
  name: string;
  kind: SignalKind;
  type: BitType;
  /** Unpacked dimensions, outermost first. */
  dimensions?: IndexRange[];
  file: string;
  line: number;
}

/** A module instance or a generate block. */
export interface Scope {
  path: string;
  module?: string;
  /** Its declarations, as an index into `groups`. */
  group: number;
  /** Where each declaration lies in the state, in bytes from the one before; the first, from 0. */
  gaps: number[];
}

/** Equal instances have equal gaps, which compress to a fraction of what their offsets would. */
export function gapsBetween(offsets: readonly number[]): number[] {
  return offsets.map((offset, index) => offset - (offsets[index - 1] ?? 0));
}

export interface FsmArc {
  from: string;
  to: string;
  /** Empty for an arc that is always taken, and for staying when no other guard holds. */
  guard: string;
  line: number;
}

export interface Fsm {
  register: string;
  next: string;
  file: string;
  states: string[];
  arcs: FsmArc[];
}

export interface Manifest {
  version: number;
  info: ModelInfo;
  top: string;
  /** Like instances share one list of declarations, which keeps hundreds of PEs small. */
  groups: Declaration[][];
  scopes: Scope[];
  /** The first is the main controller. */
  fsms: Fsm[];
}
