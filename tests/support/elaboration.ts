import { designArguments } from "../../wasm/build/recipe.ts";
import { findToolchain } from "../../wasm/build/toolchain.ts";
import { specOf } from "./native.ts";

const tools = await findToolchain();

/** Elaborates a model with some of its parameters changed. */
export function elaborate(id, changes) {
  const spec = specOf(id);
  const info = { ...spec.info, rtl: { ...spec.info.rtl, ...changes } };
  return tools.run("verilator", ["--lint-only", ...designArguments({ ...spec, info })]);
}
