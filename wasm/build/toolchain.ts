import { execFile, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, relative } from "node:path";
import which from "which";
import { ENVIRONMENT_FILE, ROOT, RTL_DIR } from "./paths.ts";
import { EMSCRIPTEN_VERSION, VERILATOR_VERSION } from "./recipe.ts";

const PACKAGE_MANAGERS = ["micromamba", "mamba", "conda"];

/** Tools at pinned versions, and the conda-forge environment that has them. */
export interface Environment {
  /** Of its folder in the cache. */
  name: string;
  file: string;
  /** The environment variable that names another folder. */
  variable: string;
  size: string;
  /** As in "Building models needs Verilator 5.052". */
  need: string;
  /** What each program's `--version` must say. */
  versions: Record<string, string>;
}

const MODEL_BUILDING: Environment = {
  name: "toolchain",
  file: ENVIRONMENT_FILE,
  variable: "MODMUL_TOOLCHAIN",
  size: "2.4 GB",
  need: `Building models needs Verilator ${VERILATOR_VERSION} and Emscripten ${EMSCRIPTEN_VERSION}`,
  versions: { verilator: VERILATOR_VERSION, "em++": EMSCRIPTEN_VERSION },
};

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

  async has(versions: Environment["versions"]): Promise<boolean> {
    for (const [tool, version] of Object.entries(versions)) {
      const output = await this.run(tool, ["--version"]).catch(() => "");
      if (!output.split(/[\s+-]+/).includes(version)) return false;
    }
    return true;
  }
}

/** Outside the checkout, so that clones share one large environment. */
function environmentDir({ name, file, variable }: Environment): string {
  const chosen = process.env[variable];
  if (chosen) return chosen;
  const pins = createHash("sha256").update(readFileSync(file)).digest("hex");
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  return join(cache, "modmul-lab", `${name}-${pins.slice(0, 8)}`);
}

function createEnvironment({ file, size, need, versions }: Environment, dir: string): void {
  const manager = PACKAGE_MANAGERS.find((name) => which.sync(name, { nothrow: true }));
  if (!manager) {
    throw new Error(
      `${need}.\n` +
        "Install micromamba, mamba or conda, and this command will fetch the tools from conda-forge;\n" +
        `or put ${Object.keys(versions).join(" and ")} on PATH, at exactly those versions.`,
    );
  }
  console.error(`Creating the pinned toolchain with ${manager} in ${dir} (${size}, once).`);
  const args = ["env", "create", "--yes", "--quiet", "--prefix", dir, "--file", file];
  if (spawnSync(manager, args, { stdio: "inherit" }).status !== 0) {
    throw new Error(`${manager} could not create the environment of ${relative(ROOT, file)}.`);
  }
}

/** The pinned tools: from PATH if they are there, else from a conda-forge environment. */
export async function findToolchain(environment = MODEL_BUILDING): Promise<Toolchain> {
  const { versions } = environment;
  const userPath = process.env.PATH ?? "";
  const onPath = new Toolchain(userPath);
  if (await onPath.has(versions)) return onPath;

  const dir = environmentDir(environment);
  const managed = new Toolchain([join(dir, "bin"), userPath].join(delimiter));
  if (await managed.has(versions)) return managed;

  createEnvironment(environment, dir);
  if (await managed.has(versions)) return managed;
  throw new Error(`The toolchain in ${dir} does not run. Delete that folder and try again.`);
}
