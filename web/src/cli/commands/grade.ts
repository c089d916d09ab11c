import type { Command } from "commander";
import { collect, example, MODELS_FOLDER } from "../options.ts";

export function register(program: Command): void {
  program
    .command("grade")
    .description("mark students' answer files again, and print the points as CSV")
    .argument("<files...>", "answer files, as the page #/progress exports them")
    .option("--lesson <slug>", "only this lesson's exercises; may be repeated", collect)
    .option("--detail", "a row for each exercise of each file")
    .option("--out <file>", "write the CSV there, for a spreadsheet")
    .addHelpText("after", example("grade handed-in/*.json --lesson montgomery --out marks.csv"))
    .action(async (files, options) => {
      // The other commands need not load the exercises.
      const { folderHardware, grade } = await import("../grade.ts");
      await grade(files, options, folderHardware(MODELS_FOLDER));
    });
}
