import { defaultOperands } from "../../../designs/presets.ts";
import { cycleCounts, type Multiplier, runProduct } from "../../../designs/product.ts";
import { signed } from "../../../math/format-number.ts";
import type { Fields, Values } from "../../../worksheets/worksheet.ts";

type Answer = bigint | number | string;

interface Readings<Name extends string> {
  /** The question that all three answer. It may hold `_{…}` and `^{…}`. */
  asks: string;
  fields: Fields<Name>;
  /** The calculation as the paper prints it, or else corrected. */
  work(values: Values<Name>, asPrinted: boolean): Answer;
}

/** The judge is the one-line formula, or one of the counts measured on a model. */
export type Counterexample<Name extends string = string> = Readings<Name> &
  ({ truth(values: Values<Name>): Answer; model?: undefined } | { model: string; count: string });

export type Answers = Record<"printed" | "corrected" | "truth", string>;

function measure(multiplier: Multiplier | undefined, count: string): number {
  if (!multiplier) throw new Error("This counterexample needs its model.");
  const { model, design } = multiplier;
  const run = runProduct(multiplier, defaultOperands(model.info, design));
  const cycles = cycleCounts(design, run)[count];
  if (cycles === undefined) throw new Error(`${model.info.id} has no count named ${count}.`);
  return cycles;
}

export function answersOf(
  example: Counterexample,
  values: Values,
  multiplier?: Multiplier,
): Answers {
  const write = (answer: Answer): string =>
    typeof answer === "bigint" ? signed(answer) : String(answer);
  return {
    printed: write(example.work(values, true)),
    corrected: write(example.work(values, false)),
    truth: write("truth" in example ? example.truth(values) : measure(multiplier, example.count)),
  };
}
