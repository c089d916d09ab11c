import { defineConfig } from "vitest/config";
import { familyTitles } from "./scripts/titles-plugin.ts";

// Generous, so that a slow or busy machine is not a failure. Speed is the benchmark's business.
const TIMEOUT_MS = 300_000;

function project(name: string, folders: string[], globalSetup: string[] = []) {
  const include = folders.map((folder) => `tests/${folder}/**/*.test.ts`);
  const timeouts = { testTimeout: TIMEOUT_MS, hookTimeout: TIMEOUT_MS };
  // Without this a style sheet is imported as empty text, and exported figures have no colours.
  const css = { include: [/\.css\?raw$/] };
  return {
    plugins: [familyTitles()],
    test: { name, include, globalSetup, css, ...timeouts, expect: { poll: { timeout: 20_000 } } },
  };
}

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      project("unit", ["unit", "conformance"]),
      project("cli", ["cli"], ["tests/support/build-cli.ts"]),
      project("browser", ["browser"], ["tests/support/serve-site.ts"]),
      project("toolchain", ["toolchain"]),
      project("shipping", ["shipping"], ["tests/support/install-package.ts"]),
      project("vectors", ["vectors"]),
    ],
  },
});
