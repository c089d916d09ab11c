// A file is written whole or not at all, and never over the user's own work.
import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { open, rename, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../input/errors.ts";
import { fileError, STANDARD_STREAM } from "./files.ts";
import { print } from "./output.ts";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const START_BYTES = 4096;

/** A file while it is written. Only a process that is killed outright leaves one behind. */
export const PART_NAME = /^\.modmul-[\da-f]{12}\.part$/;

type Chunks = Iterable<string | Uint8Array>;

export interface Output {
  flag: string;
  path: string | undefined;
  /** How this kind of output begins. A file that begins otherwise is not ours to replace. */
  start: RegExp;
}

function statOf(path: string): fs.Stats | undefined {
  return fs.existsSync(path) ? fs.statSync(path) : undefined;
}

/** Where the bytes go, past any links, also if the file is yet to be made. */
function targetOf(path: string): string {
  try {
    return fs.realpathSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  }
  const place = join(fs.realpathSync(dirname(path)), basename(path));
  const isLink = fs.lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(resolve(dirname(place), fs.readlinkSync(place))) : place;
}

/** The same for all names of a file. A device such as /dev/null has none, since it can be shared. */
function identityOf(path: string): string | undefined {
  const stats = statOf(path);
  if (!stats) return targetOf(path);
  return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

function isStandardOutput(path: string): boolean {
  const { dev, ino } = fs.fstatSync(1);
  return path === STANDARD_STREAM || identityOf(path) === `${dev}:${ino}`;
}

async function holdsOtherWork(path: string, start: RegExp): Promise<boolean> {
  const stats = statOf(path);
  if (!stats?.isFile() || stats.size === 0 || isStandardOutput(path)) return false;
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(START_BYTES)).finally(() => file.close());
  return !start.test(String(buffer));
}

/** Call it before any work, so that a refusal comes at once and nothing has been written. */
export async function guardOutputs(
  outputs: readonly Output[],
  inputs: readonly (string | undefined)[],
  force = false,
): Promise<void> {
  const read = inputs.flatMap((path) => (path && statOf(path) ? (identityOf(path) ?? []) : []));
  const flagsByFile = new Map<string, string>();
  for (const { flag, path, start } of outputs) {
    if (path === undefined) continue;
    if (path === "") throw new InputError(`${flag} has an empty file name.`);
    try {
      const identity = isStandardOutput(path) ? STANDARD_STREAM : identityOf(path);
      if (identity === undefined) continue;
      const rival = flagsByFile.get(identity);
      flagsByFile.set(identity, flag);
      if (rival) throw new InputError(`${rival} and ${flag} would both write ${path}.`);
      if (read.includes(identity)) {
        throw new InputError(`${flag} would overwrite ${path}, which this command reads.`);
      }
      if (!force && identity !== STANDARD_STREAM && (await holdsOtherWork(path, start))) {
        throw new InputError(
          `${flag} would overwrite ${path}, which is not an earlier output of ${flag}. ` +
            "Choose another name, or add --force.",
        );
      }
    } catch (error) {
      throw fileError("write", path, error as Error);
    }
  }
}

async function replace(target: string, chunks: Chunks): Promise<void> {
  const old = statOf(target);
  // Renaming would get past a file's own write protection.
  if (old) fs.accessSync(target, fs.constants.W_OK);
  const part = join(dirname(target), `.modmul-${randomBytes(6).toString("hex")}.part`);
  const stop = (signal: NodeJS.Signals): void => {
    fs.rmSync(part, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  try {
    fs.writeFileSync(part, "", { flag: "wx" });
    if (old) fs.chmodSync(part, old.mode);
    // Opened so that it cannot be made again, just after a signal has removed it.
    await writeFile(part, chunks, { flag: fs.constants.O_WRONLY });
    await rename(part, target);
  } finally {
    fs.rmSync(part, { force: true });
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}

export async function writeWhole(path: string, chunks: Chunks): Promise<void> {
  try {
    if (isStandardOutput(path)) for (const chunk of chunks) await print(chunk);
    else if (statOf(path)?.isFile() === false) await writeFile(path, chunks);
    else await replace(targetOf(path), chunks);
  } catch (error) {
    throw fileError("write", path, error as Error);
  }
}
