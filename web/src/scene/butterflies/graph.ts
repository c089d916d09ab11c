// What a family says of a transform to have it drawn: columns of values joined by butterflies.
import type { InspectedValue } from "../figure.ts";
import type { Frame } from "../frame.ts";
import type { Role, SymbolMark } from "../marks.ts";
import type { Vector } from "../vector.ts";

/** A twiddle or another factor on a wire. */
export interface Factor {
  /** Its name, or the bits that it shifts by. */
  label: string;
  /** A power of two, which needs no multiplier. */
  isShift: boolean;
}

export interface Column {
  vector: Vector;
  role?: Role;
  /** One for each band of rows. */
  titles?: readonly string[];
}

export interface Butterfly {
  title: string;
  inputs: readonly number[];
  /** The rows that it writes, if not those that it reads. Of two, the second is a difference. */
  outputs?: readonly number[];
  inputFactors?: readonly (Factor | undefined)[];
  outputFactors?: readonly (Factor | undefined)[];
  factor?: Factor;
  /** The RTL instance that does it. */
  instance: string;
  /** Its symbol, in the shapes that have one. */
  unit?: Pick<SymbolMark, "label" | "opens" | "title">;
  /** In place of `butterfly:STAGE,INDEX`. */
  selects?: string;
  /** It is done when its first output is made: in the next column, or else in this vector. */
  result?: Vector;
  /** What a click lists, given the frame in which it is done. */
  values?(done: Frame): InspectedValue[];
}

export interface Stage {
  /** One for each band of rows. */
  titles?: readonly string[];
  /**
   * - `crossing`: a wire from each input to each output.
   * - `node`: a circle beside the inputs, for outputs that go to other rows.
   * - `block`: a box, for a higher radix.
   * - `sharedBlock`: butterflies with the same outputs take turns in one box, each over a bus.
   * - `operator`: a sign between two columns that are its terms.
   * - `product`: one wire, through the butterfly's `factor` if it has one.
   */
  shape: "crossing" | "node" | "block" | "sharedBlock" | "operator" | "product";
  /** The room between its columns, if not an even share. */
  width?: number;
  butterflies: readonly Butterfly[];
}

/** The names of the rows at one end of the graph. */
export interface Edge {
  caption?: string;
  label(row: number): string;
}

/** The butterfly that reads a row in a stage, and what the hardware does to it now. */
export interface InPipeline {
  stage: number;
  row: number;
  label?: string;
}

export interface ButterflyGraph {
  rows: number;
  /** Parts the rows into bands of this many, which are set closely, each under its own titles. */
  bandRows?: number;
  /** Sets the rows so closely that all of them are in view. */
  isClose?: boolean;
  bits: number;
  role: Role;
  /** The input, and then the output of each stage. */
  columns: readonly Column[];
  stages: readonly Stage[];
  input: Edge;
  output: Edge;
  /** A line below the graph, such as the root in use. */
  note?: string;
  pipeline?(frame: Frame): InPipeline[];
}
