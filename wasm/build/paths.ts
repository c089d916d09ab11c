import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const RTL_DIR = join(ROOT, "rtl");
export const HARNESS_DIR = join(ROOT, "wasm", "harness");
export const MODELS_DIR = join(ROOT, "wasm", "models");
export const ENVIRONMENT_FILE = join(ROOT, "wasm", "environment.yml");
export const SCRATCH_DIR = join(ROOT, ".build");
