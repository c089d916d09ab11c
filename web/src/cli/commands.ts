// The commands and their options. docs/cli.md is their manual.
import { existsSync } from "node:fs";
import { Command, InvalidArgumentError, Option } from "commander";
import { version } from "../../../package.json";
import { BASES } from "../cases/case.ts";
import { findModel, requireModel } from "../designs/catalog.ts";
import { cornerVectors } from "../designs/corner-vectors.ts";
import type { Multiplier } from "../designs/product.ts";
import { need } from "../input/errors.ts";
import { OPERATIONS, ROLES, STARTS } from "../tester/settings.ts";
import { HANDSHAKES, ORDERS } from "../traces/mapping.ts";
import { check } from "./check.ts";
import type { EditArguments } from "./compile.ts";
import { exp } from "./exp.ts";
import { exportSite } from "./export.ts";
import { list, signals } from "./listings.ts";
import { folderHardware, MODELS_FOLDER, multiplierLoader, siteFolder } from "./load.ts";
import { print } from "./output.ts";
import { run } from "./run.ts";
import { serve } from "./serve.ts";

const HIGHEST_PORT = 65535;
const MODEL = "a model from `modmul list`";
const OWN_SET = "a parameter set of your own, for a model that takes one";
const FORCE = "replace a file that is not an earlier output of the same kind";
const COURSE = "a folder with a course.md";

// The other commands need not load Markdown and the exercises.
const courses = () => import("./course/publish.ts");

async function load(id: string, changes: EditArguments): Promise<Multiplier> {
  const info = requireModel(id);
  // Without these options, a command need not load the compiler and all the RTL.
  const compiler = (changes.G ?? changes.rtl) && (await import("./compile.ts"));
  return (await compiler?.compileEdited(info, changes)) ?? multiplierLoader(MODELS_FOLDER)(id);
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

function positiveNumber(text: string): number {
  if (!/^[1-9]\d{0,6}$/.test(text)) throw new InvalidArgumentError("It must be from 1 to 9999999.");
  return Number(text);
}

function port(text: string): number {
  const number = wholeNumber(text);
  if (number > HIGHEST_PORT) throw new InvalidArgumentError(`It must be at most ${HIGHEST_PORT}.`);
  return number;
}

/** Node would take an empty host, as from an unset shell variable, for every address. */
function host(text: string): string {
  const name = text.trim().replace(/^\[(.*)\]$/, "$1");
  if (!name) throw new InvalidArgumentError("It must be a name or an address.");
  return name;
}

function example(...commands: string[]): string {
  const heading = commands.length > 1 ? "\nExamples:" : "\nExample:";
  return [heading, ...commands].join("\n  modmul ");
}

export const program = new Command("modmul")
  .description("Runs the RTL of published big-number multipliers beside a BigInt reference.")
  .version(version)
  .addHelpText("after", example("run arch2-toy --x 21 --y 27 --m 29"))
  .exitOverride();

/** A command that runs a model, as it is built or as the user has changed it. */
function modelCommand(name: string): Command {
  return program
    .command(name)
    .option(
      "-G <name=value>",
      "compile with another value of an RTL parameter; may be repeated",
      collect,
    )
    .option(
      "--rtl <file>",
      "compile with this in place of the source of its name; may be repeated",
      collect,
    );
}

program
  .command("list")
  .description("list the models")
  .option("--json", "print JSON")
  .addHelpText("after", example("list --json"))
  .action(list);

modelCommand("run")
  .description("compute one product on the RTL")
  .argument("<id>", MODEL)
  .requiredOption("--x <number>", "decimal, 0x…, 0b…, an expression, or @FILE")
  .requiredOption("--y <number>", "likewise")
  .option("--m <number>", "the modulus, for a modular model")
  .option("--set <file>", OWN_SET)
  .option("--mode <name>", "run a product that an exponentiation shortens, such as square or reuse")
  .option(
    "--flip <signal:bit@cycle>",
    "invert a stored bit, or set it with bit=0 or bit=1; may be repeated",
    collect,
  )
  .option("--vcd <file>", "write every signal as a value change dump; - is the standard output")
  .option("--scope <path>", "only this instance goes into the VCD")
  .option("--cycles <first:last>", "only these cycles go into the VCD")
  .option("--csv <file>", "write one row per cycle")
  .option(
    "--watch <signal>",
    "a column of the CSV (default: registers), or without --csv a signal of the VCD; may be repeated",
    collect,
  )
  .option("--svg <file>", "write a figure as a stand-alone picture")
  .option("--view <id>", "which figure, as in a link (default: the first)")
  .option("--part <id>", "which of its parts, as in a link")
  .option("--cycle <number>", "in which cycle (default: the middle of compute)", wholeNumber)
  .option("--force", FORCE)
  .option("--json", "print JSON")
  .addHelpText("after", example("run arch2-toy --x 21 --y 27 --m 29"))
  .action(async (id, options) => run(await load(id, options), options));

modelCommand("exp")
  .description("compute x^e mod m, with every product on the RTL")
  .argument("<id>", "a modular model from `modmul list`")
  .requiredOption("--x <number>", "the base, below m: decimal, 0x…, 0b…, an expression, or @FILE")
  .requiredOption("--e <number>", "the exponent, of any length")
  .requiredOption("--m <number>", "the modulus")
  .option("--ladder", "use a Montgomery ladder in place of square-and-multiply")
  .option("--set <file>", OWN_SET)
  .option("--json", "print JSON")
  .addHelpText("after", example("exp arch2-toy --x 21 --e 11 --m 29"))
  .action(async (id, options) => exp(await load(id, options), options));

modelCommand("check")
  .description("run a file of cases on the RTL")
  .argument("<id>", MODEL)
  .argument("<file>", "CSV, JSON or NAME = value, with x, y (or e), m and optionally expect")
  .addOption(new Option("--base <base>", "of numbers without a prefix").choices(Object.keys(BASES)))
  .option("--json", "print JSON")
  .addHelpText("after", example("check arch2-1024 cases.jsonl"))
  .action(async (id, file, options) => check(await load(id, options), file, options));

modelCommand("signals")
  .description("list the signals that can be watched")
  .argument("<id>", `${MODEL}, or a VCD or FST file`)
  .option("--json", "print JSON")
  .addHelpText("after", example("signals arch2-toy"))
  .action(async (id, options) => {
    const isFile = !findModel(id) && (/[./\\]/.test(id) || existsSync(id));
    const trace = isFile && (await (await import("./trace.ts")).circuitOfFile(id));
    await signals(trace || (await load(id, options)).model, options);
  });

modelCommand("vectors")
  .description("print corner and random cases as a file for $readmemh")
  .argument("[id]", `${MODEL}; or none, with --bits`)
  .option("--bits <number>", "of the widest modulus, in place of the model's", wholeNumber)
  .option("--rbits <number>", "the results are divided by 2 to this power; 0 for none", wholeNumber)
  .option("--seed <number>", "of the random cases", wholeNumber, 1)
  .option("--count <number>", "of random cases, after the corner cases", wholeNumber, 16)
  .addHelpText("after", example("vectors arch2-1024 --seed 7 > vectors.hex"))
  .action(async (id, options) => {
    const multiplier = id === undefined ? undefined : await load(id, options);
    await print(cornerVectors(multiplier, { ...options, seed: BigInt(options.seed) }));
  });

modelCommand("core")
  .description("write a design out as a core, with a wrapper and a testbench")
  .argument("<id>", MODEL)
  .argument("<dir>", "a new or empty folder, or an earlier core to update")
  .option("--m <number>", "the modulus of the precomputed constants and of the first cases")
  .option("--x <number>", "of the first case")
  .option("--y <number>", "likewise")
  .option("--set <file>", OWN_SET)
  .addHelpText("after", example("core arch2-1024 my-core -G N=384 -G W=32"))
  .action(async (id, dir, options) =>
    (await import("./core.ts")).core(await load(id, options), dir, options),
  );

program
  .command("sweep")
  .description("compile, check and synthesize every combination of some parameters")
  .argument("<id>", MODEL)
  .option("-G <name=values>", "an RTL parameter's values, with commas; may be repeated", collect)
  .option("--csv <file>", "write one row per combination; - is the standard output")
  .option("--force", FORCE)
  .option("--json", "print JSON")
  .addHelpText("after", example("sweep arch2-toy -G N=16 -G W=4,8"))
  .action(async (id, options) => (await import("./sweep.ts")).sweep(id, options));

program
  .command("test")
  .description("test a multiplier of your own, in Verilog, with no testbench")
  .argument("<files...>", "its files in any order, or their folder")
  .option("--top <module>", "which module to test")
  .option("-G <name=value>", "set one of its parameters; may be repeated", collect)
  .option("--port <role=name>", `say which port is ${ROLES.join(", ")}; or none`, collect)
  .option(
    "--tie <name=value>",
    "hold another input at a number, or at -1/m, 1/m, 4^n/m or 4^n%m",
    collect,
  )
  .addOption(new Option("--op <op>", "what it should compute").choices(OPERATIONS))
  .option("--rbits <number>", "for montmul: R is 2 to this power", positiveNumber)
  .option("--m <number>", "a fixed or built-in modulus")
  .option("--bits <number>", "of the widest modulus that it promises", positiveNumber)
  .option("--unreduced", "a result below 2m is meant")
  .addOption(new Option("--start <how>", "how start is driven").choices(STARTS))
  .option("--latency <cycles>", "take the result after so many, whatever done says", wholeNumber)
  .option("--reset-each", "it is meant to be reset before each product")
  .option("--max-cycles <cycles>", "how long a product may take", positiveNumber)
  .option("--count <number>", "of random cases (default: some seconds' worth)", wholeNumber)
  .option("--seed <number>", "of the random cases", wholeNumber)
  .option("--area", "estimate its area too")
  .option("--json", "print JSON")
  .addHelpText("after", example("test my_multiplier.v"))
  .action(async (files, options) => (await import("./test.ts")).test(files, options));

program
  .command("trace")
  .description("check the products in a waveform from any simulator")
  .argument("<file>", "a VCD or FST file")
  .option("--scope <path>", "where the multiplier is")
  .option("--port <role=name>", `say which signal is ${ROLES.join(", ")}; or none`, collect)
  .option(
    "--tie <name=value>",
    "count only products that start while a signal has a value",
    collect,
  )
  .addOption(new Option("--op <op>", "what it should compute").choices(OPERATIONS))
  .option("--rbits <number>", "for montmul: R is 2 to this power", positiveNumber)
  .option("--m <number>", "a fixed or built-in modulus")
  .option("--bits <number>", "of the widest modulus that it promises", positiveNumber)
  .option("--unreduced", "a result below 2m is meant")
  .addOption(new Option("--handshake <kind>", "how products begin and end").choices(HANDSHAKES))
  .option("--latency <cycles>", "take the result after so many, whatever done says", wholeNumber)
  .option("--words <count>", "each operand comes as so many words", positiveNumber)
  .addOption(new Option("--order <order>", "of those words").choices(ORDERS))
  .option("--map <file>", "take all these from a saved mapping")
  .option("--save-map <file>", "save what was given and worked out")
  .option("--force", FORCE)
  .option("--json", "print JSON")
  .addHelpText("after", example("trace dump.vcd --save-map dump.map.json"))
  .action(async (file, options) => (await import("./trace.ts")).trace(file, options));

const course = program.command("course").description("write and check a course of your own");

course
  .command("new")
  .description("write a small sample course to edit")
  .argument("<dir>", "a new or empty folder")
  .option("--five-weeks", "write the whole five-week course instead")
  .addHelpText("after", example("course new my-course"))
  .action(async (dir, options) => (await courses()).newCourse(dir, options));

course
  .command("check")
  .description("name a course's mistakes by file and line")
  .argument("<folder>", COURSE)
  .addHelpText("after", example("course check my-course"))
  .action(async (folder) => (await courses()).checkFolder(folder));

course
  .command("exercises")
  .description("list the exercises that an assignment can set")
  .addHelpText("after", example("course exercises"))
  .action(async () => (await courses()).listExercises());

course.addHelpText("after", example("course new my-course"));

/** An option of `grade` that has a meaning only for an assignment. */
function ofAssignment(flags: string, description: string): Option {
  return new Option(flags, description).conflicts(["lesson", "detail"]);
}

program
  .command("grade")
  .description("mark students' work, and print the points as CSV")
  .argument("<files...>", "answer files; with --course also Verilog, folders and an LMS's zip")
  .option("--lesson <slug>", "only this lesson's exercises; may be repeated", collect)
  .option("--detail", "a row for each exercise of each file")
  .addOption(ofAssignment("--course <folder>", "mark an assignment of this course"))
  .addOption(ofAssignment("--assignment <name>", "which one, if the files do not say"))
  .addOption(ofAssignment("--roster <file>", "the class as CSV: Moodle's, Canvas's or your own"))
  .addOption(ofAssignment("--times <file>", "when each handed in, if the roster does not say"))
  .addOption(ofAssignment("--feedback <dir>", "for each student's page (default: NAME-feedback)"))
  .addOption(
    ofAssignment("--seconds <number>", "for one design (default: 60)").argParser(positiveNumber),
  )
  .option("--out <file>", "write the CSV there, for a spreadsheet")
  .option("--force", FORCE)
  .addHelpText(
    "after",
    example(
      "grade handed-in/*.json --out marks.csv",
      "grade --course my-course week-1.zip --roster class.csv --out marks.csv",
    ),
  )
  .action(async (files, options) => {
    if (options.course !== undefined)
      return (await import("./course/grade.ts")).grade(files, options);
    const stray = ["assignment", "roster", "times", "feedback", "seconds"].find(
      (name) => name in options,
    );
    need(!stray, `--${stray} needs --course FOLDER.`);
    await (await import("./grade.ts")).grade(files, options, folderHardware(MODELS_FOLDER));
  });

program
  .command("serve")
  .description("serve the site from this computer")
  .option("--port <number>", "0 takes any free port", port, 8192)
  .option("--host <address>", "0.0.0.0 lets other computers in", host, "127.0.0.1")
  .option("--course <folder>", `${COURSE}, which is shown as its files change`)
  .addHelpText("after", example("serve --port 8080"))
  .action(async ({ course: folder, ...options }) => {
    const site = siteFolder();
    const preview = folder === undefined ? undefined : await (await courses()).previewOf(folder);
    await serve(site, options, preview);
  });

program
  .command("export")
  .description("write the site out for any static host")
  .argument("<dir>", "a new or empty folder, or an earlier export to update")
  .option("--course <folder>", `${COURSE}, to publish with it`)
  .addHelpText("after", example("export public_html/modmul"))
  .action(async (dir, { course: folder }) => {
    const text = folder === undefined ? undefined : await (await courses()).publishedText(folder);
    await exportSite(siteFolder(), dir, text);
  });
