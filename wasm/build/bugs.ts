// The faulty models of the bug hunts: each is a toy with one patch of `rtl/bugs` applied.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, posix } from "node:path";
import { applyPatch, diffLines, parsePatch } from "diff";
import type { Manifest } from "../../web/src/engine/manifest.ts";
import type { Bug } from "../../web/src/exercises/bugs.ts";
import { type BuiltModel, compileModel } from "./compile.ts";
import { type ModelSpec, readModelSpecs } from "./families.ts";
import { MODELS_DIR, RTL_DIR, SCRATCH_DIR } from "./paths.ts";
import { recipeHash } from "./recipe.ts";
import type { Toolchain } from "./toolchain.ts";

const PATCHES_DIR = join(RTL_DIR, "bugs");
const CATALOG_FILE = "catalog.json";
export const BUGS_DIR = join(MODELS_DIR, "bugs");

export interface BugSpec {
  bug: Bug;
  sound: ModelSpec;
  /** The text of `bug.file`, patched. */
  source: string;
}

function addedLines(before: string, after: string): number[] {
  const lines: number[] = [];
  let next = 1;
  for (const { added, removed, count } of diffLines(before, after)) {
    if (removed) continue;
    if (added) lines.push(...Array.from({ length: count }, (_, index) => next + index));
    next += count;
  }
  return lines;
}

/** Applies a patch to today's RTL, or says why that cannot be done. */
export function parseBugSpec(id: string, text: string): BugSpec {
  const refuse = (reason: string): never => {
    throw new Error(`rtl/bugs/${id}.patch ${reason}.`);
  };
  const model = /^Model: (\S+)$/m.exec(text)?.[1] ?? refuse('has no line "Model: ID"');
  const sound =
    readModelSpecs().find(({ info }) => info.id === model && info.toy) ??
    refuse(`names ${model}, which is not a toy model`);
  const [patch, ...others] = parsePatch(text);
  const file = patch?.newFileName?.replace(/^b\/rtl\//, "") ?? "";
  if (!patch || others.length > 0 || !sound.sources.includes(file)) {
    return refuse(`must change exactly one source file of ${model}`);
  }
  const original = readFileSync(join(RTL_DIR, file), "utf8");
  const source = applyPatch(original, patch) || refuse(`no longer applies to rtl/${file}`);
  const lines = addedLines(original, source);
  if (lines.length === 0) refuse("must change or add a line, for the student to point at");
  const changes = patch.hunks.flatMap((hunk) => hunk.lines);
  const textsAfter = (sign: string): string[] =>
    changes.filter((line) => line.startsWith(sign)).map((line) => line.slice(1).trim());
  const texts = { faulty: textsAfter("+"), original: textsAfter("-") };

  const hash = createHash("sha256").update(recipeHash(sound)).update(source).digest("hex");
  const bug = { id, model, file, lines, ...texts, hash: hash.slice(0, 16) };
  return { bug, sound, source };
}

function bugIds(): string[] {
  const files = readdirSync(PATCHES_DIR).filter((file) => file.endsWith(".patch"));
  return files.map((file) => basename(file, ".patch")).sort();
}

/** `bugs` picks all faulty models, and `bugs/NAME` one. */
function isBugPattern(pattern: string): boolean {
  return /^bugs(\/|$)/.test(pattern);
}

export function readBugSpecs(patterns: readonly string[] = ["bugs"]): BugSpec[] {
  const ids = patterns.flatMap((pattern) => {
    const matches = bugIds().filter((id) => pattern === "bugs" || pattern === `bugs/${id}`);
    if (matches.length === 0) throw new Error(`There is no rtl/${pattern}.patch.`);
    return matches;
  });
  return [...new Set(ids)].map((id) =>
    parseBugSpec(id, readFileSync(join(PATCHES_DIR, `${id}.patch`), "utf8")),
  );
}

/** The models and the faulty models that a command's arguments pick; without any, all. */
export function chooseSpecs(patterns: readonly string[]): { models: ModelSpec[]; bugs: BugSpec[] } {
  if (patterns.length === 0) return { models: readModelSpecs(), bugs: readBugSpecs() };
  const ofModels = patterns.filter((pattern) => !isBugPattern(pattern));
  return {
    models: ofModels.length > 0 ? readModelSpecs(ofModels) : [],
    bugs: readBugSpecs(patterns.filter(isBugPattern)),
  };
}

/** Relative to `rtl/`, where Verilator runs, so that no model holds a path of this machine. */
function stagedPath({ id, file }: Bug): string {
  return posix.join("..", basename(SCRATCH_DIR), "patched", id, file);
}

/** Writes out the patched file, and gives the model that has it in place of the real one. */
export async function stageBug({ bug, sound, source }: BugSpec): Promise<ModelSpec> {
  const path = join(RTL_DIR, stagedPath(bug));
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, source);
  const sources = sound.sources.map((file) => (file === bug.file ? stagedPath(bug) : file));
  return { ...sound, sources };
}

export async function compileBug(tools: Toolchain, spec: BugSpec): Promise<BuiltModel> {
  const { bug } = spec;
  const built = await compileModel(tools, await stageBug(spec), join(SCRATCH_DIR, "bugs", bug.id));
  const manifest: Manifest = JSON.parse(built.manifest.replaceAll(stagedPath(bug), bug.file));
  manifest.info.hash = bug.hash;
  return { wasm: built.wasm, manifest: `${JSON.stringify(manifest)}\n` };
}

function builtFiles(id: string): string[] {
  return [`${id}.wasm`, `${id}.json`, `${id}.sv`];
}

export function isBugStale({ bug, source }: BugSpec): boolean {
  if (!builtFiles(bug.id).every((file) => existsSync(join(BUGS_DIR, file)))) return true;
  const read = (extension: string): string =>
    readFileSync(join(BUGS_DIR, bug.id + extension), "utf8");
  return JSON.parse(read(".json")).info.hash !== bug.hash || read(".sv") !== source;
}

/** Builds and stores a faulty model, with its source for the page to show. */
export async function buildBug(tools: Toolchain, spec: BugSpec): Promise<Buffer> {
  const { wasm, manifest } = await compileBug(tools, spec);
  const path = join(BUGS_DIR, spec.bug.id);
  await mkdir(BUGS_DIR, { recursive: true });
  await writeFile(`${path}.wasm`, wasm);
  await writeFile(`${path}.json`, manifest);
  await writeFile(`${path}.sv`, spec.source);
  return wasm;
}

/** Lists the faulty models, and deletes those that have no patch any more. */
export async function writeBugCatalog(): Promise<void> {
  const rows = readBugSpecs().map(({ bug }) => `  ${JSON.stringify(bug)}`);
  await mkdir(BUGS_DIR, { recursive: true });
  await writeFile(join(BUGS_DIR, CATALOG_FILE), `[\n${rows.join(",\n")}\n]\n`);

  const wanted = new Set([CATALOG_FILE, ...bugIds().flatMap(builtFiles)]);
  for (const file of await readdir(BUGS_DIR)) {
    if (!wanted.has(file)) await rm(join(BUGS_DIR, file));
  }
}
