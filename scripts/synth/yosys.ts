import { mkdir, readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { ROOT, RTL_DIR, SCRATCH_DIR } from "../../wasm/build/paths.ts";
import { type Environment, findToolchain, type Toolchain } from "../../wasm/build/toolchain.ts";
import { type Resources, readResources } from "../../web/src/compiler/resources.ts";
import { type Circuit, checkCommands, estimateCommands, YOSYS_VERSION } from "./flow.ts";

const SYNTHESIS_TOOLS: Environment = {
  name: "yosys",
  file: join(ROOT, "scripts", "synth", "environment.yml"),
  variable: "MODMUL_YOSYS",
  size: "400 MB",
  need: `Synthesis needs Yosys ${YOSYS_VERSION}`,
  versions: { yosys: YOSYS_VERSION },
};

export function findYosys(): Promise<Toolchain> {
  return findToolchain(SYNTHESIS_TOOLS);
}

async function runYosys(tools: Toolchain, commands: string[]): Promise<void> {
  await tools.run("yosys", ["-q", "-p", commands.join("; ")]);
}

/** Rejects if the RTL does not synthesize, or has a latch, a loop or a wire with two drivers. */
export function checkHardware(tools: Toolchain, circuit: Circuit): Promise<void> {
  return runYosys(tools, checkCommands(circuit));
}

/** Leaves Yosys's own report in `.build/synth/NAME.txt`. */
export async function estimate(
  tools: Toolchain,
  circuit: Circuit,
  name: string,
): Promise<Resources> {
  const folder = join(SCRATCH_DIR, "synth");
  const report = join(folder, `${name}.txt`);
  await mkdir(folder, { recursive: true });
  // Relative, because Yosys splits a command at the spaces that a full path may have.
  await runYosys(tools, estimateCommands(circuit, relative(RTL_DIR, report))).catch(
    (error: Error) => {
      const path = /selection is empty: \*\$\w+\.(\S+)/.exec(error.message)?.[1];
      if (!path) throw error;
      throw new Error(
        `"apart" in family.json names ${path}, but ${circuit.top} has no such instance.`,
      );
    },
  );
  return readResources(await readFile(report, "utf8"), circuit.apart);
}
