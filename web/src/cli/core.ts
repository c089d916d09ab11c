// `modmul core`: writes a design out as a core that runs elsewhere.
import { BUILD_FOLDER } from "../core/build-files.ts";
import { exportCore } from "../core/export-core.ts";
import type { Operands } from "../designs/design.ts";
import { findProblems, throwProblem } from "../designs/operands.ts";
import { defaultOperands, operandsBelow } from "../designs/presets.ts";
import type { Multiplier } from "../designs/product.ts";
import { seededRandom } from "../math/random.ts";
import type { EditArguments } from "./compile.ts";
import { readText } from "./files.ts";
import { readOperand, readPolynomial } from "./numbers.ts";
import { EXIT_MISMATCH, print } from "./output.ts";
import { writeFolder } from "./write-folder.ts";
import { loadYosys } from "./yosys.ts";

interface CoreArguments extends EditArguments {
  x?: string;
  y?: string;
  m?: string;
  set?: string;
}

async function firstCase({ model, design }: Multiplier, options: CoreArguments): Promise<Operands> {
  const given = async (name: "x" | "y" | "m"): Promise<bigint | undefined> => {
    const text = options[name];
    if (text === undefined) return undefined;
    if (design.polynomials && name !== "m")
      return readPolynomial(`--${name}`, text, design.polynomials);
    return (await readOperand(`--${name}`, text)).value;
  };
  const m = await given("m");
  const usual = m ? operandsBelow(m, seededRandom(m)) : defaultOperands(model.info, design);
  const operands = {
    x: (await given("x")) ?? usual.x,
    y: (await given("y")) ?? usual.y,
    m: m ?? usual.m,
    set: options.set === undefined ? undefined : await readText(options.set),
  };
  throwProblem(findProblems(model.info, design, operands)[0]);
  return operands;
}

export async function core(
  multiplier: Multiplier,
  folder: string,
  options: CoreArguments,
): Promise<void> {
  const first = await firstCase(multiplier, options);
  const yosys = await loadYosys("modmul core flattens RTL");
  const { name, files, warning } = exportCore(yosys, multiplier, first);
  const paths = Object.keys(files);
  const did = await writeFolder(folder, {
    recordFile: "modmul-core.json",
    paths,
    read: (path) => files[path] ?? "",
    scratchFolder: BUILD_FOLDER,
    inputs: options.rtl,
  });
  await print(
    `${did} the core ${name} in ${folder}: ${paths.length} files.\n` +
      "Its README.md has the interface. `make icarus` and `make verilator` there test it.\n",
  );
  if (!warning) return;
  process.exitCode = EXIT_MISMATCH;
  console.error(warning);
}
