import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readModelSpecs } from "../../wasm/build/families.ts";
import { MODELS_DIR } from "../../wasm/build/paths.ts";
import { isStale, readBuiltManifest } from "../../wasm/build/recipe.ts";
import { CATALOG } from "../../web/src/designs/catalog.ts";
import { contentOf, FAMILIES } from "../../web/src/designs/content.ts";
import { sizeLabel } from "../../web/src/designs/titles.ts";

const REBUILD = "Run `npm run models` and commit wasm/models.";

test("no model is stale", () => {
  const stale = readModelSpecs().filter(isStale);
  expect(
    stale.map(({ info }) => info.id),
    `These models are older than their sources. ${REBUILD}`,
  ).toEqual([]);
});

test("the catalog lists exactly the built models", () => {
  const built = readModelSpecs().map(({ info }) => readBuiltManifest(info.id)?.info);
  expect(CATALOG, REBUILD).toEqual(built);
});

test("the built models stay under 18 MB", () => {
  const files = readdirSync(MODELS_DIR, { recursive: true });
  const sizes = files.map((file) => statSync(join(MODELS_DIR, file)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(18e6);
});

test("every described design has a toy, and sizes that can be told apart", () => {
  for (const design of FAMILIES.flatMap(({ designs }) => Object.keys(designs))) {
    const models = CATALOG.filter((info) => info.design === design);
    expect(models.map(({ id }) => id)).toContain(`${design}-toy`);
    expect(new Set(models.map(sizeLabel)).size, design).toBe(models.length);
  }
});

test("every paper-size model has a cycle count to meet", () => {
  for (const info of CATALOG.filter(({ toy }) => !toy)) {
    expect(contentOf(info).design.published[info.id]?.accept, info.id).toHaveLength(2);
  }
});
