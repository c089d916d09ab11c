// Our files, in the programs that they are for.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { findToolchain } from "../../wasm/build/toolchain.ts";
import { CATALOG } from "../../web/src/designs/catalog.ts";
import { FAMILIES } from "../../web/src/designs/content.ts";
import { cornerVectors } from "../../web/src/designs/corner-vectors.ts";
import { defaultOperands } from "../../web/src/designs/presets.ts";
import { runProduct } from "../../web/src/designs/product.ts";
import { readBigInt } from "../../web/src/engine/bits.ts";
import { vcdChunks } from "../../web/src/engine/dumps.ts";
import { elementsOf } from "../../web/src/engine/signals.ts";
import { checked } from "../support/dumps.ts";
import { load } from "../support/models.ts";
import { temporaryFile } from "../support/temporary.ts";
import { readVcd } from "../support/vcd.ts";

const smallestPaperSize = (family) =>
  CATALOG.filter((info) => info.family === family && !info.toy).sort((a, b) => a.bits - b.bits)[0];

test.for(FAMILIES.map(({ id }) => smallestPaperSize(id)))(
  "GTKWave reads the VCD of $id, and we read its FST",
  async (info) => {
    const multiplier = await load(info.id);
    const { top, signals } = multiplier.model;
    const run = runProduct(multiplier, defaultOperands(info, multiplier.design));
    const file = temporaryFile("run.vcd");
    for (const chunk of vcdChunks(run)) writeFileSync(file, chunk, { flag: "a" });

    execFileSync("vcd2fst", [file, `${file}.fst`]);
    const report = await checked(readFileSync(`${file}.fst`)).catch(({ message }) => message);
    if (info.operation === "polynomial") expect(report).toContain("polynomials are not checked");
    else expect(report).toMatchObject({ model: info.id, products: [{ status: "passed" }] });
    const cycle = run.timeline.startOf("compute") + 8;
    // The way back need only reach the cycle that is compared.
    const command = `fst2vcd "$0" | sed '/^#${10 * cycle + 10}$/q'`;
    const dump = readVcd(
      execFileSync("sh", ["-c", command, `${file}.fst`], { encoding: "utf8", maxBuffer: 2 ** 29 }),
    );
    const { view } = run.frame(cycle);
    const differing = signals.variables
      .flatMap(elementsOf)
      .filter(
        (signal) =>
          dump.valueAt(`${top}.${signal.name}`, 10 * cycle + 5) !== readBigInt(view, signal),
      );
    expect(differing.map(({ name }) => name)).toEqual([]);
  },
);

test("a testbench reads the corner vectors with $readmemh", async () => {
  const vectors = cornerVectors(await load("ntt16-radix2-192"), { seed: 1n, count: 4 });
  const [declaration, loading] = vectors.match(/(?<=^\/\/ {3}).*$/gm);
  const dir = dirname(temporaryFile("FILE", vectors));
  const testbench = `module check;
    ${declaration}
    ${loading}
    final for (int i = 0; i < $size(vectors); i += 3)
      $display("%0d", vectors[i] * vectors[i + 1] == vectors[i + 2] && vectors[0] != 0);
  endmodule`;
  writeFileSync(join(dir, "check.sv"), testbench);

  const tools = await findToolchain();
  const flags = [
    "--binary",
    "--no-timing",
    "-MAKEFLAGS",
    "CXX=c++ LINK=c++ AR=ar OPT_FAST=-O0 OPT_GLOBAL=-O0",
  ];
  await tools.run("verilator", [...flags, "check.sv"], dir);
  const output = await tools.run(join(dir, "obj_dir", "Vcheck"), [], dir);
  expect(output).not.toMatch(/warning/i);
  expect(output.match(/^[01]$/gm)).toEqual(Array(vectors.match(/^[\da-f]/gm).length).fill("1"));
});
