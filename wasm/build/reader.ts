// `npm run reader`: builds the reader of traces, which is committed as the models are.
// With `--check` it lints the source, and fails if the committed files are not what it builds.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { READER_FILE } from "../../web/src/designs/model-index.ts";
import { ROOT } from "./paths.ts";
import { CRATE, cargo, TARGET_DIR } from "./rust.ts";

const TARGET = "wasm32-unknown-unknown";
const NOTICES_FILE = "wasm/licenses/inside-reader.txt";

interface Crate {
  name: string;
  version: string;
  license: string | null;
  manifest_path: string;
}

async function crates(): Promise<Crate[]> {
  const metadata = await cargo([
    "metadata",
    "--locked",
    "--format-version=1",
    `--filter-platform=${TARGET}`,
  ]);
  const tree = await cargo([
    "tree",
    "--locked",
    `--target=${TARGET}`,
    "--edges=normal,no-proc-macro",
    "--prefix=none",
  ]);
  const all: Crate[] = JSON.parse(metadata).packages;
  return all.filter(
    ({ name, version, license }) => license && `\n${tree}`.includes(`\n${name} v${version}`),
  );
}

function noticeOf({ name, version, license, manifest_path }: Crate): string {
  const folder = dirname(manifest_path);
  const files = readdirSync(folder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .sort();
  const file = files.find((one) => /mit/i.test(one)) ?? files[0];
  const text = file
    ? readFileSync(join(folder, file), "utf8").trim()
    : "The crate has no licence file.";
  return `${name} ${version} (${license})\n\n${text}\n`;
}

/** A panic's message holds its source's path, which must be the same on any machine. */
async function build(inside: readonly Crate[]): Promise<Buffer> {
  const registry = dirname(dirname(inside[0]?.manifest_path ?? homedir()));
  const flags = [`--remap-path-prefix=${registry}=crates`, `--remap-path-prefix=${CRATE}=.`];
  await cargo([
    "build",
    "--locked",
    "--release",
    `--target=${TARGET}`,
    `--config=build.rustflags=${JSON.stringify(flags)}`,
  ]);
  return readFileSync(join(TARGET_DIR, TARGET, "release", "trace_reader.wasm"));
}

try {
  const inside = await crates();
  const outputs = {
    [READER_FILE]: await build(inside),
    [NOTICES_FILE]: Buffer.from(inside.map(noticeOf).join("\n\n")),
  };
  const isCheck = process.argv.includes("--check");
  for (const [path, bytes] of Object.entries(outputs)) {
    if (!isCheck) writeFileSync(join(ROOT, path), bytes);
    else if (!bytes.equals(readFileSync(join(ROOT, path))))
      throw new Error(`${path} is stale: run npm run reader.`);
  }
  if (isCheck) {
    await cargo(["fmt", "--check"]);
    await cargo([
      "clippy",
      "--locked",
      `--target=${TARGET}`,
      "--lib",
      "--examples",
      "--",
      "--deny=warnings",
    ]);
  }
  console.log(`${READER_FILE} is up to date.`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
