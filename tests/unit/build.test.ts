import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { readModelSpecs } from "../../wasm/build/families.ts";
import { RTL_DIR } from "../../wasm/build/paths.ts";
import { isStale } from "../../wasm/build/recipe.ts";
import { temporaryFile } from "../support/temporary.ts";

test("a model goes stale with its sources, parameters or flags", () => {
  const [spec] = readModelSpecs(["arch2-toy"]);
  const changed = [
    { ...spec, sources: [...spec.sources, "common/ram_1r1w.sv"] },
    { ...spec, info: { ...spec.info, rtl: { N: 7, W: 2 } } },
    { ...spec, verilatorFlags: ["-O0"] },
  ];
  expect([spec, ...changed].map(isStale)).toEqual([false, true, true, true]);
});

test("the RTL names every connection, and a design lists every header that it includes", () => {
  for (const { sources } of readModelSpecs(["-toy"])) {
    for (const source of sources) {
      const text = readFileSync(join(RTL_DIR, source), "utf8");
      expect(text, source).not.toContain(".*");
      for (const [, header] of text.matchAll(/`include "(.+?)"/g)) {
        expect(sources).toContain(`${dirname(source)}/${header}`);
      }
    }
  }
});

test("without the tools or a package manager, the build says what to install", () => {
  const emptyFolder = dirname(temporaryFile("nothing"));
  const args = ["--import", "tsx", "wasm/build/models.ts", "--force", "arch2-toy"];
  const env = { PATH: emptyFolder, MODMUL_TOOLCHAIN: emptyFolder };
  const { status, stderr } = spawnSync(process.execPath, args, { env, encoding: "utf8" });
  expect(status).toBe(1);
  expect(stderr).toContain("Install micromamba, mamba or conda");
});
