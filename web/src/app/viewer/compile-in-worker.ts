// The Worker's half of `compile-model.ts`.
import { compile } from "../../compiler/compile.ts";
import { CompileError, type Diagnostic, refuse } from "../../compiler/diagnostic.ts";
import { startCompiled } from "../../designs/compiled.ts";
import type { Plan } from "../../designs/edited.ts";
import { defaultOperands } from "../../designs/presets.ts";
import { type CompiledSource, multiply } from "../../designs/product.ts";
import { HOST_PORTS } from "../../engine/host.ts";

/** The page simulates each product at once, and would stand still for this long. */
const MOST_PRODUCT_SECONDS = 4;

export type Compiled =
  | { source: CompiledSource; search?: [m: bigint, outcome: unknown] }
  | { diagnostics: readonly Diagnostic[] };

/** It also tries one product, so that whatever is slow happens where Cancel can end it. */
export async function compileAndTry(
  yosys: WebAssembly.Module,
  { info, edit, project }: Plan,
): Promise<Compiled> {
  try {
    const build = compile(yosys, project, HOST_PORTS.clock);
    const source: CompiledSource = { kind: "compiled", info, edit, build };
    const multiplier = await startCompiled(source);
    const { design } = multiplier;
    const operands = defaultOperands(info, design);

    const began = performance.now();
    multiply(multiplier, operands);
    const seconds = Math.round((performance.now() - began) / 1000);
    if (seconds > MOST_PRODUCT_SECONDS) {
      refuse(
        `One product takes ${seconds} seconds, too long for the page. The modmul command can run it.`,
      );
    }
    const sets = design.parameterSets;
    const [m] = sets?.moduli ?? [];
    return { source, search: m === undefined ? undefined : [m, sets?.search(m, () => {})] };
  } catch (error) {
    // An error loses its fields on the way to the page.
    if (error instanceof CompileError) return { diagnostics: error.diagnostics };
    throw error;
  }
}
