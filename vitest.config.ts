import { existsSync } from "node:fs";
import { defineConfig } from "vitest/config";
import { familyTitles } from "./scripts/titles-plugin.ts";

// `--mode quick` and `--mode exhaustive` divide the tests between them. Without a mode, all run.

/** The browser tests of `npm test`. Every other file of that folder is exhaustive. */
const JOURNEYS = filesIn("browser", [
  "workbench",
  "debugger",
  "lessons",
  "exercises",
  "presenter",
  "compare",
  "editing",
  "compiled-cells",
  "tester",
]);

/** These run in both suites, each time on that suite's share of the models. See `shareOf`. */
const SHARED = filesIn("conformance", ["hardware", "figures", "recordings"]);
const SHARED_IN_BROWSER = filesIn("browser", ["compiled-models"]);

// Generous, so that a slow or busy machine is not a failure. Speed is the benchmark's business.
const TIMEOUT_MS = 300_000;
// The first model that a machine builds also builds Emscripten's libraries, for some minutes.
const TOOLCHAIN_TIMEOUT_MS = 900_000;
const POLL_TIMEOUT_MS = Number(process.env.PATIENCE_MS ?? 120_000);

function filesIn(folder: string, names: string[]): string[] {
  const paths = names.map((name) => `tests/${folder}/${name}.test.ts`);
  const missing = paths.find((path) => !existsSync(new URL(path, import.meta.url)));
  if (missing) throw new Error(`vitest.config.ts lists ${missing}, which does not exist.`);
  return paths;
}

function allIn(...folders: string[]): string[] {
  return folders.map((folder) => `tests/${folder}/**/*.test.ts`);
}

function filesByProject(mode: string): Record<string, { include: string[]; exclude?: string[] }> {
  if (mode === "quick") {
    return {
      unit: { include: allIn("unit", "conformance") },
      cli: { include: allIn("cli") },
      browser: { include: [...JOURNEYS, ...SHARED_IN_BROWSER] },
    };
  }
  if (mode === "exhaustive") {
    return {
      unit: { include: [...SHARED, ...allIn("exhaustive")] },
      browser: { include: allIn("browser"), exclude: JOURNEYS },
    };
  }
  const others = ["cli", "compiling", "browser", "toolchain", "shipping", "vectors", "outside"];
  return {
    unit: { include: allIn("unit", "conformance", "exhaustive") },
    ...Object.fromEntries(others.map((name) => [name, { include: allIn(name) }])),
  };
}

export default defineConfig(({ mode }) => ({
  test: {
    maxWorkers: "100%",
    projects: Object.entries(filesByProject(mode)).map(([name, files]) => ({
      plugins: [familyTitles()],
      test: {
        name,
        ...files,
        env: { SUITE: mode },
        globalSetup: "tests/support/setup.ts",
        // Without this a style sheet is imported as empty text, and exported figures have no colours.
        css: { include: [/\.css\?raw$/] },
        testTimeout: name === "toolchain" ? TOOLCHAIN_TIMEOUT_MS : TIMEOUT_MS,
        hookTimeout: TIMEOUT_MS,
        expect: { poll: { timeout: POLL_TIMEOUT_MS } },
      },
    })),
  },
}));
