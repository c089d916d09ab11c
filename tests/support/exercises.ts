import { folderHardware } from "../../web/src/cli/load.ts";
import { runProduct } from "../../web/src/designs/product.ts";
import { emptyAnswerFile, storeOperands, withEntry } from "../../web/src/exercises/answer-file.ts";
import { EXERCISES } from "../../web/src/exercises/catalog.ts";
import { firstSymptom } from "../../web/src/exercises/mark-hunt.ts";
import { posePuzzle } from "../../web/src/exercises/puzzle.ts";

export const hardware = folderHardware(new URL("../../wasm/models/", import.meta.url));

export function seedOf(student) {
  return student.toString(16).padStart(16, "0");
}

export function exerciseNamed(id) {
  return EXERCISES.find((exercise) => exercise.id === id);
}

export function puzzleOf(id, seed, round = 0) {
  return posePuzzle(exerciseNamed(id), { seed, round }, hardware);
}

export function wrongCycleOf(puzzle, operands) {
  return firstSymptom(runProduct(puzzle.multiplier, operands), runProduct(puzzle.sound, operands))
    .cycle;
}

/** A right answer to each step. */
export function rightMoves(puzzle) {
  if (puzzle.kind === "predict") return [{ type: "value", value: String(puzzle.answer) }];
  const operands = storeOperands(puzzle.witness);
  if (puzzle.kind === "find") return [{ type: "input", operands }];
  return [
    { type: "input", operands },
    { type: "cycle", operands, cycle: wrongCycleOf(puzzle, puzzle.witness) },
    { type: "line", file: puzzle.bug.file, line: puzzle.bug.lines[0], text: puzzle.bug.faulty[0] },
  ];
}

/** An answer file of first rounds, from the moves of each exercise. */
export function answerFile(seed, name, movesById) {
  let file = emptyAnswerFile(seed, name);
  for (const [id, moves] of Object.entries(movesById)) {
    for (const move of moves) file = withEntry(file, id, { at: 1.8e12, round: 0, move });
  }
  return file;
}
