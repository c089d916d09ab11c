/** One result, right or wrong. Without x and y, only what shows in the value itself can be named. */
export interface Observation {
  x?: bigint;
  y?: bigint;
  /** Undefined for a plain product. */
  m?: bigint;
  /** The right result is x·y/r mod m. */
  r: bigint;
  expected: bigint;
  actual: bigint;
  /** The result of the case before, and the output one cycle after this one was taken. */
  previous?: bigint;
  late?: bigint;
}

export type Product = Observation & { x: bigint; y: bigint };

/** In bits, as far as they are known. */
export interface Widths {
  operands?: number;
  result?: number;
  word?: number;
}

export type MistakeKind =
  | "stale-result"
  | "early-done"
  | "equal-not-reduced"
  | "no-final-subtraction"
  | "signed-result"
  | "other-r"
  | "narrow-accumulator"
  | "lost-carry"
  | "truncated-operand"
  | "swapped-words"
  | "barrett"
  | "not-reduced";

export interface Mistake {
  kind: MistakeKind;
  text: string;
  /** Whether a design with this mistake would have given this result, be it right or wrong. */
  fits(observation: Observation): boolean;
  /** It says nothing of when it strikes, so any right result fits it. */
  isVague?: boolean;
  /** From how many like it it was picked, if they were not all listed. */
  rivals?: number;
}

/** The mistakes of one sort that are worth trying, given a wrong result. */
export type Suspects = (wrong: Observation, widths: Widths) => Mistake[];

export function isProduct(observation: Observation): observation is Product {
  return observation.x !== undefined && observation.y !== undefined;
}

/** For a mistake that is a faulty algorithm. What it computes may be cut to the result's width. */
export function computing(
  compute: (product: Product) => bigint,
  resultBits?: number,
): Mistake["fits"] {
  return (observation) => {
    if (!isProduct(observation)) return false;
    const value = compute(observation);
    if (value === observation.actual) return true;
    return (
      resultBits !== undefined && BigInt.asUintN(resultBits, value - observation.actual) === 0n
    );
  };
}
