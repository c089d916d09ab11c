// Writes a folder of files, or updates one that was written earlier, and never the user's own work.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { InputError } from "../input/errors.ts";
import { fileError } from "./files.ts";
import { PART_NAME, writeWhole } from "./write-file.ts";

/** By path, with `/` between folders. */
type Hashes = Map<string, string>;

export interface FolderContents {
  /** Lists what was written, so that the next export can tell its own files from the user's. */
  recordFile: string;
  /** In the order in which they are written. */
  paths: readonly string[];
  read(path: string): string | Uint8Array;
  /** A folder at the top that belongs to other programs, and is left alone. */
  scratchFolder?: string;
  /** Files that the user has written and given as input. No later export may take them for its own. */
  inputs?: readonly string[];
}

const RECORD = z.object({ version: z.literal(1), files: z.record(z.string(), z.string()) });

/** File managers leave these wherever they look. They are left alone. */
const LITTER = new Set([".DS_Store", "Thumbs.db", "desktop.ini"]);

function hashOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

function refusal(folder: string, reason: string): InputError {
  const advice = "Nothing was written. Choose a new or empty folder, or move that away.";
  return new InputError(`${folder} ${reason}. ${advice}`);
}

function readRecord(folder: string, recordFile: string): Hashes {
  const path = join(folder, recordFile);
  if (!fs.existsSync(path)) return new Map();
  const text = fs.readFileSync(path, "utf8");
  try {
    return new Map(Object.entries(RECORD.parse(JSON.parse(text)).files));
  } catch {
    throw refusal(folder, `holds a ${recordFile} that is damaged or from a newer version`);
  }
}

/** The files in `folder`. Stops at the first that is not, byte for byte, one of `known`. */
function ownFiles(
  folder: string,
  contents: FolderContents,
  known: Hashes[],
  below = "",
): [string, string][] {
  const knownPaths = known.flatMap((hashes) => [...hashes.keys()]);
  return fs.readdirSync(join(folder, below), { withFileTypes: true }).flatMap((entry) => {
    const path = below + entry.name;
    if (entry.isFile() && (path === contents.recordFile || LITTER.has(entry.name))) return [];
    if (entry.isDirectory() && path === contents.scratchFolder) return [];
    // Not being wanted, it is removed with the files of the earlier version.
    if (entry.isFile() && PART_NAME.test(entry.name)) return [[path, ""]];
    if (entry.isDirectory() && knownPaths.some((other) => other.startsWith(`${path}/`))) {
      return ownFiles(folder, contents, known, `${path}/`);
    }
    if (!entry.isFile() || !knownPaths.includes(path)) {
      throw refusal(folder, `is not empty: it holds ${path}, which no export wrote`);
    }
    const hash = hashOf(fs.readFileSync(join(folder, path)));
    if (!known.some((hashes) => hashes.get(path) === hash)) {
      throw refusal(folder, `is not empty: its ${path} is not as an export wrote it`);
    }
    return [[path, hash]];
  });
}

/** A folder that is left empty goes too, or the next export would take it for the user's. */
function remove(folder: string, path: string): void {
  fs.rmSync(join(folder, path));
  for (let parent = dirname(path); parent !== "."; parent = dirname(parent)) {
    if (fs.readdirSync(join(folder, parent)).length > 0) return;
    fs.rmdirSync(join(folder, parent));
  }
}

async function write(folder: string, contents: FolderContents): Promise<boolean> {
  const { recordFile, paths, read, inputs = [] } = contents;
  if (fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw refusal(folder, "is a file, not a folder");
  }
  const wanted = new Map(paths.map((path) => [path, hashOf(read(path))]));
  fs.mkdirSync(folder, { recursive: true });
  // Files of this version count as well, so that an interrupted export can be repeated.
  const present = new Map(ownFiles(folder, contents, [readRecord(folder, recordFile), wanted]));

  for (const [path, hash] of wanted) {
    if (present.get(path) === hash) continue;
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    await writeWhole(join(folder, path), [read(path)]);
  }
  for (const path of present.keys()) {
    if (!wanted.has(path)) remove(folder, path);
  }
  const usersOwn = inputs.filter(fs.existsSync).map((path) => fs.realpathSync(path));
  const recorded = [...wanted].filter(
    ([path]) => !usersOwn.includes(fs.realpathSync(join(folder, path))),
  );
  const record = { version: 1, files: Object.fromEntries(recorded) };
  await writeWhole(join(folder, recordFile), [`${JSON.stringify(record, null, 2)}\n`]);
  return present.size > 0;
}

/** Resolves to the word for what it did. */
export async function writeFolder(
  folder: string,
  contents: FolderContents,
): Promise<"Wrote" | "Updated"> {
  if (!folder) throw new InputError("The folder's name is empty.");
  const wasThere = await write(folder, contents).catch((error) => {
    throw fileError("export to", folder, error);
  });
  return wasThere ? "Updated" : "Wrote";
}
