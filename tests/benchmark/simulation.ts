// The models against native Verilator, and the engine against the bare clock loop.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readModelSpecs } from "../../wasm/build/families.ts";
import { NativeBuilder } from "../../wasm/build/native.ts";
import { recipeHash } from "../../wasm/build/recipe.ts";
import { findToolchain } from "../../wasm/build/toolchain.ts";
import { bundledTimer } from "./support/bundled.ts";
import { geometricMean, printTable, rounded, verdict } from "./support/report.ts";
import { chosen, EXTREME_IDS, PAPER_SIZE_IDS } from "./support/subjects.ts";

const supportFile = (name) => fileURLToPath(new URL(`support/${name}`, import.meta.url));

/** Kept between runs, since `-O2` takes minutes on the largest. */
async function buildNativeLoops(ids) {
  const builder = new NativeBuilder(await findToolchain(), "benchmark-native", {
    testbench: supportFile("native-loop.cpp"),
    verilatorFlags: ["--no-assert"],
    compilerFlags: ["-O2", "-DNDEBUG"],
  });
  const programs = new Map();
  for (const spec of readModelSpecs(ids)) {
    const folder = `${spec.info.id}-${recipeHash(spec)}`;
    if (!existsSync(builder.programIn(folder))) {
      console.error(`Compiling ${spec.info.id} for this machine.`);
      await builder.build(spec, { folder });
    }
    programs.set(spec.info.id, builder.programIn(folder));
  }
  return programs;
}

export async function measureSimulation() {
  const programs = await buildNativeLoops(chosen(EXTREME_IDS));
  const timeModel = await bundledTimer("time-model");
  const timings = chosen(PAPER_SIZE_IDS).map((id) => timeModel(id, programs.get(id) ?? ""));
  const compared = [...programs.keys()].map((id) => timings.find((timing) => timing.id === id));
  printTable(
    compared.map((timing) => ({
      Model: `\`${timing.id}\``,
      "Cycles/s": rounded(timing.cyclesPerSecond),
      "Speed against native": `${timing.againstNative.toFixed(2)}×`,
      "Product against bare loop": `${timing.againstBare.toFixed(2)}×`,
      "Checked product, ms": rounded(timing.checkedMs),
      "Slowest seek, ms": rounded(timing.seekMs),
    })),
  );

  const speeds = compared.map(({ againstNative }) => againstNative);
  const overheads = compared.map(({ againstBare }) => againstBare);
  const worst = (measure, field, most) => {
    const [slowest] = timings.toSorted((a, b) => b[field] - a[field]);
    return verdict(`${measure}, slowest model (\`${slowest.id}\`)`, slowest[field], " ms", {
      most,
    });
  };
  return [
    verdict("Speed against native, geometric mean", geometricMean(speeds), "×", { least: 0.8 }),
    verdict("Speed against native, lowest", Math.min(...speeds), "×", { least: 0.9 }),
    verdict("Product against the bare loop, geometric mean", geometricMean(overheads), "×", {
      most: 1.5,
    }),
    worst("Checked product", "checkedMs", 250),
    worst("The first one after loading", "firstCheckedMs", 250),
    worst("Seek", "seekMs", 5),
  ];
}
