// The browser's half of `compiler.ts`. Only a Worker may start so large a module synchronously.
import { diagnosticsOf } from "../../web/src/compiler/diagnostic.ts";
import { elaborate } from "../../web/src/compiler/front/elaborate.ts";
import { unpackCompiler } from "../../web/src/compiler/support.ts";

let yosys = null;

// The answer is text, which crosses to the test far more quickly than a deep object.
globalThis.elaborate = async (url, project) => {
  yosys ??= await unpackCompiler(await (await fetch(url)).blob());
  try {
    return JSON.stringify(elaborate(yosys, project));
  } catch (error) {
    return JSON.stringify({ diagnostics: diagnosticsOf(error) });
  }
};
