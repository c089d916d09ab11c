import { execFile, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import which from "which";
import { ENVIRONMENT_FILE, RTL_DIR } from "./paths.ts";
import { EMSCRIPTEN_VERSION, VERILATOR_VERSION } from "./recipe.ts";

const PACKAGE_MANAGERS = ["micromamba", "mamba", "conda"];

export class Toolchain {
  private readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  /** Resolves to the tool's output, or rejects with what it complained of. */
  run(tool: string, args: readonly string[], cwd = RTL_DIR): Promise<string> {
    const options = { cwd, env: { ...process.env, PATH: this.path }, maxBuffer: 2 ** 28 };
    return new Promise((resolve, reject) => {
      execFile(tool, args, options, (error, stdout, stderr) => {
        if (error) reject(new Error(`${tool} failed:\n${stderr || stdout || error.message}`));
        else resolve(stdout);
      });
    });
  }

  async includeDirs(): Promise<string[]> {
    const root = (await this.run("verilator", ["--getenv", "VERILATOR_ROOT"])).trim();
    return [join(root, "include"), join(root, "include", "vltstd")];
  }

  async hasPinnedVersions(): Promise<boolean> {
    const reports = async (tool: string, version: string): Promise<boolean> => {
      const output = await this.run(tool, ["--version"]).catch(() => "");
      return output.split(/[\s-]+/).includes(version);
    };
    return (
      (await reports("verilator", VERILATOR_VERSION)) && (await reports("em++", EMSCRIPTEN_VERSION))
    );
  }
}

/** Outside the checkout, so that clones share one 2.4 GB environment. */
function environmentDir(): string {
  if (process.env.MODMUL_TOOLCHAIN) return process.env.MODMUL_TOOLCHAIN;
  const pins = createHash("sha256").update(readFileSync(ENVIRONMENT_FILE)).digest("hex");
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  return join(cache, "modmul-lab", `toolchain-${pins.slice(0, 8)}`);
}

function createEnvironment(dir: string): void {
  const manager = PACKAGE_MANAGERS.find((name) => which.sync(name, { nothrow: true }));
  if (!manager) {
    throw new Error(
      `Building models needs Verilator ${VERILATOR_VERSION} and Emscripten ${EMSCRIPTEN_VERSION}.\n` +
        "Install micromamba, mamba or conda, and this command will fetch them from conda-forge;\n" +
        "or put exactly those versions of verilator and em++ on PATH.",
    );
  }
  console.error(`Creating the pinned toolchain with ${manager} in ${dir} (2.4 GB, once).`);
  const args = ["env", "create", "--yes", "--quiet", "--prefix", dir, "--file", ENVIRONMENT_FILE];
  if (spawnSync(manager, args, { stdio: "inherit" }).status !== 0) {
    throw new Error(`${manager} could not create the environment of wasm/environment.yml.`);
  }
}

/** The pinned tools: from PATH if they are there, else from a conda-forge environment. */
export async function findToolchain(): Promise<Toolchain> {
  const userPath = process.env.PATH ?? "";
  const onPath = new Toolchain(userPath);
  if (await onPath.hasPinnedVersions()) return onPath;

  const dir = environmentDir();
  const managed = new Toolchain([join(dir, "bin"), userPath].join(delimiter));
  if (await managed.hasPinnedVersions()) return managed;

  createEnvironment(dir);
  if (await managed.hasPinnedVersions()) return managed;
  throw new Error(`The toolchain in ${dir} does not run. Delete that folder and try again.`);
}
