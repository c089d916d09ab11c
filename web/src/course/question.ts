// A lecturer's question with one student's numbers.
import { rank } from "d3-array";
import type { Operands } from "../designs/design.ts";
import { findProblems, throwProblem, writeValue } from "../designs/operands.ts";
import { operandsBelow, randomOperands } from "../designs/presets.ts";
import { cycleCounts, type Multiplier, runProduct } from "../designs/product.ts";
import type { Frame } from "../engine/frame.ts";
import type { Run } from "../engine/run.ts";
import { Dice } from "../exercises/dice.ts";
import type { Hardware } from "../exercises/puzzle.ts";
import { resultOf } from "../exercises/readings.ts";
import { InputError, need } from "../input/errors.ts";
import { quoted } from "../math/format-number.ts";
import { type Argument, evaluate } from "../math/pasted/expression.ts";
import { type OwnQuestion, shownNames } from "./assignment.ts";
import { ARITHMETIC, callFunction, drawing, type Functions } from "./functions.ts";
import { entryOf } from "./paths.ts";
import { placeholdersIn, type Shown } from "./placeholders.ts";

const MOST_DRAWS = 300;
const COMPARISON = /^(.+?)(<=|>=|!=|==?|(?<!<)<(?!<)|>)(.+)$/;

export interface Posed {
  values: Shown;
  /** In the student's own order. */
  choices?: string[];
  /** A number in decimal, a state or a choice. The site has none for a marked assignment. */
  answer?: string;
  /** Why the answer's formula fails for these numbers, if it does. */
  failure?: string;
  product?: { multiplier: Multiplier; operands: Operands };
}

/**
 * One draw of a question's numbers. Each name has dice of its own and is worked out when it is
 * needed, so the page gets the same numbers without the definitions that it is not given.
 */
class Draw {
  private readonly question: OwnQuestion;
  private readonly seed: string;
  private readonly multiplier: Multiplier | undefined;
  private readonly known = new Map<string, bigint | undefined>();
  private finished: Run | undefined;

  constructor(question: OwnQuestion, seed: string, multiplier: Multiplier | undefined) {
    this.question = question;
    this.seed = seed;
    this.multiplier = multiplier;
  }

  value(name: string): bigint {
    need(!this.known.has(name) || this.known.get(name) !== undefined, `${name} depends on itself.`);
    if (!this.known.has(name)) {
      this.known.set(name, undefined);
      const formula = entryOf(this.question.numbers, name);
      const dice = new Dice(`${this.seed}/${name}`);
      this.known.set(name, formula ? this.evaluate(formula, drawing(dice)) : this.builtIn(name));
    }
    return this.known.get(name) as bigint;
  }

  evaluate(formula: string, further: Functions = {}): bigint {
    const functions = { ...ARITHMETIC, ...this.ofTheRun(), ...further };
    return evaluate(formula, (name: string, given?: Argument[]) =>
      given ? callFunction(functions, name, given) : this.value(name),
    );
  }

  holds(condition: string): boolean {
    const [, left = "", sign = "", right = ""] = COMPARISON.exec(condition) ?? [];
    need(sign !== "", `${quoted(condition)} needs a comparison: =, !=, <, <=, > or >=.`);
    const difference = this.evaluate(left) - this.evaluate(right);
    if (sign === "!=") return difference !== 0n;
    return sign.includes(difference === 0n ? "=" : difference < 0n ? "<" : ">");
  }

  shown(name: string): bigint | string {
    const design = this.multiplier?.design;
    const isPolynomial = design?.polynomials && ["x", "y", "result"].includes(name);
    return isPolynomial ? writeValue(design, this.value(name), "dec") : this.value(name);
  }

  operands(): Operands {
    const { model, design } = this.hardware();
    const m = model.info.operation === "modular" ? this.value("m") : undefined;
    const operands = { x: this.value("x"), y: this.value("y"), m };
    throwProblem(findProblems(model.info, design, operands)[0]);
    return operands;
  }

  frame(cycle: bigint): Frame {
    const { lastCycle } = this.run();
    need(
      cycle >= 0 && cycle <= lastCycle,
      `The run has the cycles 0 to ${lastCycle}, not ${cycle}.`,
    );
    return this.run().frame(Number(cycle));
  }

  private hardware(): Multiplier {
    if (!this.multiplier) throw new InputError("To ask about a run, the question needs model:.");
    return this.multiplier;
  }

  private run(): Run {
    this.finished ??= runProduct(this.hardware(), this.operands());
    return this.finished;
  }

  private builtIn(name: string): bigint {
    if (name === "result") return resultOf(this.run());
    if (name === "start") return BigInt(this.run().timeline.startOf("compute"));
    const isOfModel = this.multiplier !== undefined && ["x", "y", "m", "r"].includes(name);
    need(isOfModel, `${quoted(name)} is not defined. Add a line such as ${name} = random(1, 9).`);
    const { model, design } = this.hardware();
    if (name === "r") return design.factor.value;
    const { bits } = new Dice(`${this.seed}/operands`);
    const hasOwnM = name !== "m" && Object.hasOwn(this.question.numbers, "m");
    const drawn = hasOwnM
      ? operandsBelow(this.value("m"), bits)
      : randomOperands(model.info, design, bits);
    const value = drawn[name as "x" | "y" | "m"];
    need(value !== undefined, `${model.info.id} has no modulus m.`);
    return value as bigint;
  }

  private ofTheRun(): Functions {
    const signal = (name: string, cycle: bigint): bigint => {
      const frame = this.frame(cycle);
      return frame.readSignal(frame.run.circuit.signals.get(name));
    };
    const cycles = (phase: string): bigint => {
      const counts = cycleCounts(this.hardware().design, this.run());
      const count = entryOf(counts, phase);
      need(count !== undefined, `There are cycles of ${Object.keys(counts).join(", ")}.`);
      return BigInt(count ?? 0);
    };
    return { signal: ['"NAME", CYCLE', signal], cycles: ['"PHASE"', cycles] };
  }
}

/** Numbers that cannot be worked out, or that miss a requirement, are drawn again. */
function drawNumbers(question: OwnQuestion, seed: string, multiplier?: Multiplier): Draw {
  let reason = "";
  for (let count = 0; count < MOST_DRAWS; count++) {
    const draw = new Draw(question, `${seed}/${question.id}/${count}`, multiplier);
    try {
      if (multiplier) draw.operands();
      const missed = question.requires.find((condition) => !draw.holds(condition));
      need(!missed, `${quoted(missed ?? "")} held in none of ${MOST_DRAWS} draws.`);
      for (const name of shownNames(question)) draw.value(name);
      return draw;
    } catch (error) {
      reason = (error as Error).message;
    }
  }
  throw new InputError(reason);
}

function answerOf({ answer, choices, asksForState }: OwnQuestion, draw: Draw): string | undefined {
  if (answer === undefined || choices) return answer;
  if (!asksForState) return String(draw.evaluate(answer));
  return draw.frame(draw.evaluate(answer.replace(/^state/, ""))).state;
}

export async function poseQuestion(
  question: OwnQuestion,
  seed: string,
  hardware: Hardware,
): Promise<Posed> {
  const { model, choices, asksForState, hint = "", solution = "" } = question;
  const multiplier = model === undefined ? undefined : await hardware.sound(model);
  const draw = drawNumbers(question, seed, multiplier);
  const dice = new Dice(`${seed}/${question.id}/order`);
  const places = rank(choices?.map(() => Number(dice.bits(48))) ?? []);
  const values = new Map(shownNames(question).map((name) => [name, draw.shown(name)]));
  const posed: Posed = {
    values,
    choices: asksForState
      ? multiplier?.model.controller?.states
      : choices && Array.from(places, (place) => choices[place] ?? ""),
    product: multiplier && { multiplier, operands: draw.operands() },
  };
  try {
    for (const name of placeholdersIn(hint + solution)) values.set(name, draw.shown(name));
    return { ...posed, answer: answerOf(question, draw) };
  } catch (error) {
    return { ...posed, failure: (error as Error).message };
  }
}
