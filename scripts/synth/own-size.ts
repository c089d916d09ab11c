// Compiles a model at another size, and counts the cycles of a product that is checked.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../wasm/build/paths.ts";
import { compile } from "../../web/src/compiler/compile.ts";
import { canRunCompiler, unpackCompiler } from "../../web/src/compiler/support.ts";
import type * as Catalog from "../../web/src/designs/catalog.ts";
import type * as Compiled from "../../web/src/designs/compiled.ts";
import type * as Edited from "../../web/src/designs/edited.ts";
import type { OwnSize } from "../../web/src/designs/estimate.ts";
import type * as Measurement from "../../web/src/designs/measurement.ts";
import { COMPILER_FILE } from "../../web/src/designs/model-index.ts";
import { HOST_PORTS } from "../../web/src/engine/host.ts";
import { withAppModules } from "../app-modules.ts";
import { packYosys } from "../compiler-plugin.ts";

function loadCompiler(): Promise<WebAssembly.Module> {
  if (!canRunCompiler()) {
    throw new Error(`A size set with -G needs Node.js 24.16 or later. This is ${process.version}.`);
  }
  packYosys();
  return unpackCompiler(new Blob([readFileSync(join(ROOT, COMPILER_FILE))]));
}

export function measureOwnSize(id: string, given: OwnSize["given"]): Promise<OwnSize> {
  return withAppModules(async (load) => {
    const { requireModel } = await load<typeof Catalog>("designs/catalog.ts");
    const { planEdit } = await load<typeof Edited>("designs/edited.ts");
    const { startCompiled } = await load<typeof Compiled>("designs/compiled.ts");
    const { measureCycles } = await load<typeof Measurement>("designs/measurement.ts");

    const plan = planEdit(requireModel(id), given, {});
    if (!plan) throw new Error(`That is the size of ${id} itself. Leave out -G.`);
    const { info, edit, project } = plan;
    const build = compile(await loadCompiler(), project, HOST_PORTS.clock);
    const cycles = measureCycles(await startCompiled({ kind: "compiled", info, edit, build }));
    return { given, bits: info.bits, params: info.params, rtl: info.rtl, cycles };
  });
}
