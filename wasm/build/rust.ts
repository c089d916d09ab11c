import { join } from "node:path";
import { ROOT, SCRATCH_DIR } from "./paths.ts";
import { type Environment, findToolchain } from "./toolchain.ts";

const RUST_VERSION = "1.96.0";

export const CRATE = join(ROOT, "wasm", "traces");
export const TARGET_DIR = join(SCRATCH_DIR, "cargo");

const RUST: Environment = {
  name: "rust",
  file: join(CRATE, "environment.yml"),
  variable: "MODMUL_RUST",
  size: "1.9 GB",
  need: `Building the reader of traces needs Rust ${RUST_VERSION}`,
  versions: { rustc: RUST_VERSION },
};

export async function cargo(args: readonly string[]): Promise<string> {
  process.env.CARGO_TARGET_DIR = TARGET_DIR;
  return (await findToolchain(RUST)).run("cargo", args, CRATE);
}
