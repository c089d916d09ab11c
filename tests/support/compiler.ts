// Yosys needs a newer engine than Node.js 20's, so it runs in Chromium, from the built site. All
// that follows it is the same anywhere, and runs here.
import { build } from "vite";
import { afterAll, beforeAll, inject } from "vitest";
import { launchBrowser } from "../../scripts/chromium.ts";
import { link } from "../../web/src/compiler/compile.ts";
import { CompileError } from "../../web/src/compiler/diagnostic.ts";
import { startMachine } from "../../web/src/compiler/netlist/machine.ts";
import { requireModel } from "../../web/src/designs/catalog.ts";
import { startCompiled } from "../../web/src/designs/compiled.ts";
import { planEdit } from "../../web/src/designs/edited.ts";
import { COMPILER_FILE, MODEL_INDEX_FILE } from "../../web/src/designs/model-index.ts";
import { stockRtl } from "../../web/src/designs/stock-rtl.ts";
import { readBigInt } from "../../web/src/engine/bits.ts";
import { circuitOf } from "../../web/src/engine/circuit.ts";

let browser = null;
let worker = null;
let compilerUrl = "";

beforeAll(async () => {
  const entry = "tests/support/compiler-worker.ts";
  const lib = { entry, name: "worker", formats: ["iife"] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    build: { lib, write: false },
  });
  browser = await launchBrowser();
  const page = await browser.newPage();
  const response = await page.goto(inject("siteUrl") + MODEL_INDEX_FILE);
  const { url } = (await response.json()).files.find(({ source }) => source === COMPILER_FILE);
  compilerUrl = inject("siteUrl") + url;
  const start = (code) => void new Worker(URL.createObjectURL(new Blob([code])));
  [worker] = await Promise.all([page.waitForEvent("worker"), page.evaluate(start, output[0].code)]);
});
afterAll(() => browser?.close());

export async function elaborated(project) {
  const answer = JSON.parse(
    await worker.evaluate((given) => globalThis.elaborate(...given), [compilerUrl, project]),
  );
  if (answer.diagnostics) throw new CompileError(answer.diagnostics);
  return answer;
}

/** A model of the catalog, compiled even if nothing is changed. `edits` has [old, new] by file. */
export async function compiledModel(id, parameters = {}, edits = {}) {
  const info = requireModel(id);
  const stock = stockRtl(info);
  const files = Object.entries(edits).map(([path, [old, changed]]) => {
    const text = stock.files[path].replaceAll(old, changed);
    if (text === stock.files[path]) throw new Error(`${path} has no ${old}.`);
    return [path, text];
  });
  const plan = planEdit(info, parameters, Object.fromEntries(files));
  const { project = { ...stock, parameters: info.rtl }, ...rest } = plan ?? { info };
  const built = link(await elaborated(project), project, "clk_i");
  return startCompiled({ kind: "compiled", ...rest, build: built });
}

/** The module `t` of one file, whose clock is `clk` if it has one. */
export async function compiledModule(text) {
  const project = { top: "t", files: { "t.sv": text }, parameters: {} };
  const front = await elaborated(project);
  const { description, simulator, warnings } = link(front, project, "clk");
  const circuit = circuitOf({ info: { id: "t" }, ...description });
  const machine = await startMachine(simulator, { during: {}, after: {} });
  const read = (name) => readBigInt(machine.state, circuit.signals.get(name));
  return { circuit, machine, warnings, read, rtlil: front.rtlil };
}

/** What the tester compiles with. */
export async function compileOwn(project, clock) {
  return link(await elaborated(project), project, clock);
}
