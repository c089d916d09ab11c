import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BUGS_DIR, compileBug, readBugSpecs } from "../../wasm/build/bugs.ts";
import { compileModel } from "../../wasm/build/compile.ts";
import { readModelSpecs } from "../../wasm/build/families.ts";
import { MODELS_DIR, SCRATCH_DIR } from "../../wasm/build/paths.ts";
import { findToolchain } from "../../wasm/build/toolchain.ts";
import { sameBytes, toysToBuild } from "../support/models.ts";

const tools = await findToolchain();

test.for(toysToBuild())("$id is what its RTL builds to", async ({ id }) => {
  const spec = readModelSpecs().find(({ info }) => info.id === id);
  const { wasm, manifest } = await compileModel(tools, spec, join(SCRATCH_DIR, "rebuild", id));
  expect(manifest).toBe(readFileSync(join(MODELS_DIR, `${id}.json`), "utf8"));
  expect(sameBytes(wasm, readFileSync(join(MODELS_DIR, `${id}.wasm`)))).toBe(true);
});

// All faulty models take the same path, and each is tested for staleness and for its fault.
test("a faulty model is what its patch builds to", async () => {
  const [spec] = readBugSpecs(["bugs/wrong-branch"]);
  const { wasm, manifest } = await compileBug(tools, spec);
  expect(manifest).toBe(readFileSync(join(BUGS_DIR, "wrong-branch.json"), "utf8"));
  expect(sameBytes(wasm, readFileSync(join(BUGS_DIR, "wrong-branch.wasm")))).toBe(true);
});
