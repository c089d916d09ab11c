// The page's half of `compiler.ts`.
import { diagnosticsOf } from "../../web/src/compiler/diagnostic.ts";
import { elaborate } from "../../web/src/compiler/front/elaborate.ts";
import { unpackCompiler } from "../../web/src/compiler/support.ts";

export async function start(url) {
  const yosys = await unpackCompiler(await (await fetch(url)).blob());
  // As text, which crosses to the test far more quickly than a deep object.
  window.elaborate = (project) => {
    try {
      return JSON.stringify(elaborate(yosys, project));
    } catch (error) {
      return JSON.stringify({ diagnostics: diagnosticsOf(error) });
    }
  };
}
