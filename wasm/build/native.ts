import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { verilate, writeIncludeList } from "./compile.ts";
import type { ModelSpec } from "./families.ts";
import { HARNESS_DIR, SCRATCH_DIR } from "./paths.ts";
import type { Toolchain } from "./toolchain.ts";

const RUNTIME_SOURCES = ["verilated", "verilated_threads", "verilated_dpi"];

/** Builds models for this machine on Verilator's stock run time, with assertions on. */
export class NativeBuilder {
  private readonly tools: Toolchain;
  private readonly dir: string;
  private runtime: Promise<string[]> | undefined;

  /** Builders that may run at the same time need different names. */
  constructor(tools: Toolchain, name = "native") {
    this.tools = tools;
    this.dir = join(SCRATCH_DIR, name);
  }

  /** Returns the path of a program that behaves as `wasm/harness/native.cpp` says. */
  async build(spec: ModelSpec, { traces = false } = {}): Promise<string> {
    const dir = join(this.dir, spec.info.id + (traces ? "-traced" : ""));
    const program = join(dir, "testbench");
    await verilate(this.tools, spec, dir, ["--cc", "--assert", ...(traces ? ["--trace-vcd"] : [])]);
    await writeIncludeList(dir, "generated.cc", []);
    this.runtime ??= this.buildRuntime();
    const testbench = [join(dir, "generated.cc"), join(HARNESS_DIR, "native.cpp")];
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
    const flags = ["-std=c++17", "-O0", "-w", "-pthread", "-DVL_TIME_CONTEXT", ...includes];
    await this.tools.run(process.env.CXX ?? "c++", [...flags, ...args]);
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
