// What the files of `content/exercises` are made of. Texts may hold `_{…}` and `^{…}`.
import type { OperandName, Operands } from "../designs/design.ts";
import type { Multiplier } from "../designs/product.ts";
import type { Run } from "../engine/run.ts";
import type { Dice } from "./dice.ts";

/** What an exercise is posed with: the student's dice, and the hardware. */
export interface Bench {
  dice: Dice;
  multiplier: Multiplier;
  run(operands: Operands): Run;
}

/** A player stops at the end of its run. */
export const LAST_CYCLE = Number.POSITIVE_INFINITY;

/** A run, and where to look at it. */
export interface Sight {
  operands: Operands;
  view: string;
  part?: string;
  cycle?: number;
  /** How to read the answer off the figure, where that does not show it as one number. */
  note?: string;
}

export type Given = [label: string, value: bigint | number | string];

/** A likely wrong answer, and what to say to it. One that happens to be right is ignored. */
export type Slip = [answer: bigint | number | string, hint: string];

export interface Question {
  text: string;
  givens: Given[];
  /** Names the answer, in plain text. */
  label: string;
  /** Read from the hardware. A text is one of `choices`. */
  answer: bigint | number | string;
  choices?: readonly string[];
  /** If the answer is a residue: its modulus and that one's name, and a factor it is easy to miss. */
  residue?: { modulus: bigint; name: string; factor?: bigint };
  slips: Slip[];
  /** For a wrong answer that nothing more specific explains. */
  hint: string;
  solution: string;
  /** Shows the answer, and can be stepped once the question is over. */
  sight?: Sight;
  /** An earlier cycle of `sight`, to show with the question. */
  frozenAt?: number;
}

export interface Search {
  text: string;
  /** Operands that succeed. The student gets those named in `fixed`, and looks for the others. */
  witness: Operands;
  fixed: readonly OperandName[];
  /** Says what a run did in place of what was asked, or nothing if it succeeded. */
  miss(run: Run, operands: Operands): string | undefined;
  hint: string;
  solution: string;
  view: string;
}

interface Heading {
  /** Answer files hold it. An exercise that comes to draw or ask something else needs a new one. */
  id: string;
  title: string;
}

export interface Prediction extends Heading {
  kind: "predict";
  /** The seed picks one. */
  models: readonly string[];
  pose(bench: Bench): Question;
}

export interface Find extends Heading {
  kind: "find";
  models: readonly string[];
  pose(bench: Bench): Search;
}

export interface Hunt extends Heading {
  kind: "hunt";
  /** The name of its patch in `rtl/bugs`. */
  bug: string;
  text: string;
  /** Is called until it exposes the fault. The student gets the operands named in `fixed`. */
  draw(dice: Dice): Operands;
  fixed: readonly OperandName[];
  /** Operands that expose the fault for everyone. */
  exposing: Operands;
  view: string;
  hints: { input: string; line: string };
  /** What is wrong, and why it hides. */
  explanation: string;
}

/** `content/exercises/SLUG.ts` exports a list of these by default. */
export type Exercise = Prediction | Find | Hunt;
