// Our simulator of a netlist against Verilator's model of the same RTL.
import { MODELS_DIR } from "../../wasm/build/paths.ts";
import { compilingScript } from "./support/compiling.ts";
import { geometricMean, printTable, rounded, verdict } from "./support/report.ts";
import { chosen, SMALLEST_IDS, TOY_IDS } from "./support/subjects.ts";

export async function measureCompiled() {
  const time = await compilingScript("time-compiled");
  const timings = chosen([...TOY_IDS, ...SMALLEST_IDS]).map((id) => time(MODELS_DIR, id));
  printTable(
    timings.map(({ id, compileMs, speed, ratio }) => ({
      Model: `\`${id}\``,
      "First compile, s": (compileMs / 1000).toFixed(1),
      "Cycles/s": rounded(speed),
      "Against Verilator's": `${ratio.toFixed(2)}×`,
    })),
  );
  const ratios = timings.map(({ ratio }) => ratio);
  const [slowest] = timings.toSorted((a, b) => a.ratio - b.ratio);
  return [
    verdict("Compiled against Verilator's model, geometric mean", geometricMean(ratios), "×", {
      least: 0.6,
    }),
    verdict(`The same, lowest (\`${slowest.id}\`)`, slowest.ratio, "×", { least: 0.3 }),
  ];
}
