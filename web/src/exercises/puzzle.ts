// An exercise as one student gets it.
import type { OperandName, Operands } from "../designs/design.ts";
import { findProblems } from "../designs/operands.ts";
import { type Multiplier, runProduct } from "../designs/product.ts";
import type { Model } from "../engine/model.ts";
import type { Step } from "./answer-file.ts";
import { type Bug, requireBug } from "./bugs.ts";
import { Dice } from "./dice.ts";
import type { Bench, Exercise, Hunt, Question, Search } from "./exercise.ts";

/** The page fetches models and the CLI reads them. */
export interface Hardware {
  sound(id: string): Promise<Multiplier>;
  faulty(bug: Bug): Promise<Model>;
}

export interface PredictPuzzle extends Question {
  kind: "predict";
  multiplier: Multiplier;
}

/** The student picks some operands of a product. */
export interface OperandPuzzle {
  multiplier: Multiplier;
  witness: Operands;
  fixed: readonly OperandName[];
}

export interface FindPuzzle extends Search, OperandPuzzle {
  kind: "find";
}

export interface HuntPuzzle extends Omit<Hunt, "bug">, OperandPuzzle {
  bug: Bug;
  /** `multiplier` is the faulty one. */
  sound: Multiplier;
}

export type Puzzle = PredictPuzzle | FindPuzzle | HuntPuzzle;

export const STEPS: Record<Exercise["kind"], readonly Step[]> = {
  predict: ["value"],
  find: ["input"],
  hunt: ["input", "cycle", "line"],
};

async function poseHunt(hunt: Hunt, dice: Dice, hardware: Hardware): Promise<HuntPuzzle> {
  const bug = requireBug(hunt.bug);
  const [sound, model] = await Promise.all([hardware.sound(bug.model), hardware.faulty(bug)]);
  const multiplier = { model, design: sound.design };
  const witness = dice.until(() => {
    const operands = hunt.draw(dice);
    const isLegal = findProblems(model.info, sound.design, operands).length === 0;
    return isLegal && !runProduct(multiplier, operands).matches && operands;
  });
  return { ...hunt, bug, sound, multiplier, witness };
}

/** Each round of each exercise has numbers of its own. */
export async function posePuzzle(
  exercise: Exercise,
  { seed, round }: { seed: string; round: number },
  hardware: Hardware,
): Promise<Puzzle> {
  const dice = new Dice(`${seed}/${round}/${exercise.id}`);
  if (exercise.kind === "hunt") return poseHunt(exercise, dice, hardware);

  const multiplier = await hardware.sound(dice.pick(exercise.models));
  const bench: Bench = { dice, multiplier, run: (operands) => runProduct(multiplier, operands) };
  return exercise.kind === "predict"
    ? { kind: "predict", multiplier, ...exercise.pose(bench) }
    : { kind: "find", multiplier, ...exercise.pose(bench) };
}

/** Why the student may not run these operands, if there is a reason. */
export function refuseOperands(puzzle: OperandPuzzle, operands: Operands): string | undefined {
  const changed = puzzle.fixed.find((name) => operands[name] !== puzzle.witness[name]);
  if (changed) return `${changed} is given: it must be ${puzzle.witness[changed]}.`;
  const { model, design } = puzzle.multiplier;
  return findProblems(model.info, design, operands)[0]?.message;
}
