import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { verilate, writeIncludeList } from "./compile.ts";
import type { ModelSpec } from "./families.ts";
import { HARNESS_DIR, SCRATCH_DIR } from "./paths.ts";
import type { Toolchain } from "./toolchain.ts";

const RUNTIME_SOURCES = ["verilated", "verilated_threads", "verilated_dpi"];

interface NativeRecipe {
  testbench: string;
  verilatorFlags: string[];
  compilerFlags: string[];
}

/** Quick to compile, with assertions on. */
const CHECKING: NativeRecipe = {
  testbench: join(HARNESS_DIR, "native.cpp"),
  verilatorFlags: ["--assert"],
  compilerFlags: ["-O0"],
};

/** Builds models for this machine on Verilator's stock run time. */
export class NativeBuilder {
  private readonly tools: Toolchain;
  private readonly dir: string;
  private readonly recipe: NativeRecipe;
  private runtime: Promise<string[]> | undefined;

  /** Builders that may run at the same time need different names. */
  constructor(tools: Toolchain, name = "native", recipe = CHECKING) {
    this.recipe = recipe;
    this.tools = tools;
    this.dir = join(SCRATCH_DIR, name);
  }

  programIn(folder: string): string {
    return join(this.dir, folder, "testbench");
  }

  /** Returns the path of the testbench's program. */
  async build(
    spec: ModelSpec,
    options: { traces?: boolean; folder?: string } = {},
  ): Promise<string> {
    const { traces = false, folder = spec.info.id + (traces ? "-traced" : "") } = options;
    const dir = join(this.dir, folder);
    const program = this.programIn(folder);
    const flags = ["--cc", ...this.recipe.verilatorFlags, ...(traces ? ["--trace-vcd"] : [])];
    await verilate(this.tools, spec, dir, flags);
    await writeIncludeList(dir, "generated.cc", []);
    this.runtime ??= this.buildRuntime();
    const testbench = [join(dir, "generated.cc"), this.recipe.testbench];
    const [sourceDir = ""] = await this.tools.includeDirs();
    const tracing = traces ? ["-DVM_TRACE=1", join(sourceDir, "verilated_vcd_c.cpp")] : [];
    await this.compile([
      `-I${dir}`,
      ...tracing,
      ...testbench,
      ...(await this.runtime),
      "-o",
      program,
    ]);
    return program;
  }

  private async compile(args: string[]): Promise<void> {
    const includes = (await this.tools.includeDirs()).map((path) => `-I${path}`);
    const flags = ["-std=c++17", "-w", "-pthread", "-DVL_TIME_CONTEXT", ...includes];
    await this.tools.run(process.env.CXX ?? "c++", [
      ...flags,
      ...this.recipe.compilerFlags,
      ...args,
    ]);
  }

  private async buildRuntime(): Promise<string[]> {
    const [sourceDir = ""] = await this.tools.includeDirs();
    await mkdir(this.dir, { recursive: true });
    return Promise.all(
      RUNTIME_SOURCES.map(async (name) => {
        const object = join(this.dir, `${name}.o`);
        await this.compile(["-c", join(sourceDir, `${name}.cpp`), "-o", object]);
        return object;
      }),
    );
  }
}
