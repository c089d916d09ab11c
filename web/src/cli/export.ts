import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { InputError } from "../input/errors.ts";
import { fileError } from "./files.ts";
import { print } from "./output.ts";
import { PART_NAME, writeWhole } from "./write-file.ts";

/** By path, with `/` between folders. */
type Hashes = Map<string, string>;

/** Lists what an export wrote, so that the next one can tell its own files from the user's. */
const RECORD_FILE = "modmul-export.json";
const RECORD = z.object({ version: z.literal(1), files: z.record(z.string(), z.string()) });

/** File managers leave these wherever they look. They are left alone. */
const LITTER = new Set([".DS_Store", "Thumbs.db", "desktop.ini"]);

/** They name the others, so a visitor must not get them before the others are there. */
const WRITTEN_LAST = ["models.json", "index.html", "service-worker.js"];

function hashOf(path: string): string {
  return createHash("sha256").update(fs.readFileSync(path)).digest("hex");
}

function hashSite(site: string): Hashes {
  const paths = fs
    .readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((path) => fs.statSync(join(site, path)).isFile())
    .map((path) => path.replaceAll("\\", "/"))
    .sort((one, other) => WRITTEN_LAST.indexOf(one) - WRITTEN_LAST.indexOf(other));
  return new Map(paths.map((path) => [path, hashOf(join(site, path))]));
}

function refusal(folder: string, reason: string): InputError {
  const advice = "Nothing was written. Choose a new or empty folder, or move that away.";
  return new InputError(`${folder} ${reason}. ${advice}`);
}

function readRecord(folder: string): Hashes {
  const path = join(folder, RECORD_FILE);
  if (!fs.existsSync(path)) return new Map();
  const text = fs.readFileSync(path, "utf8");
  try {
    return new Map(Object.entries(RECORD.parse(JSON.parse(text)).files));
  } catch {
    throw refusal(folder, `holds a ${RECORD_FILE} that is damaged or from a newer version`);
  }
}

/** The files in `folder`. Stops at the first that is not, byte for byte, one of `known`. */
function ownFiles(folder: string, known: Hashes[], below = ""): [string, string][] {
  const knownPaths = known.flatMap((hashes) => [...hashes.keys()]);
  return fs.readdirSync(join(folder, below), { withFileTypes: true }).flatMap((entry) => {
    const path = below + entry.name;
    if (entry.isFile() && (path === RECORD_FILE || LITTER.has(entry.name))) return [];
    // Not being wanted, it is removed with the files of the earlier version.
    if (entry.isFile() && PART_NAME.test(entry.name)) return [[path, ""]];
    if (entry.isDirectory() && knownPaths.some((other) => other.startsWith(`${path}/`))) {
      return ownFiles(folder, known, `${path}/`);
    }
    if (!entry.isFile() || !knownPaths.includes(path)) {
      throw refusal(folder, `is not empty: it holds ${path}, which no export wrote`);
    }
    const hash = hashOf(join(folder, path));
    if (!known.some((hashes) => hashes.get(path) === hash)) {
      throw refusal(folder, `is not empty: its ${path} is not as an export wrote it`);
    }
    return [[path, hash]];
  });
}

async function writeExport(site: string, folder: string): Promise<string> {
  if (fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw refusal(folder, "is a file, not a folder");
  }
  const wanted = hashSite(site);
  fs.mkdirSync(folder, { recursive: true });
  // Files of this version count as well, so that an interrupted export can be repeated.
  const present = new Map(ownFiles(folder, [readRecord(folder), wanted]));

  for (const [path, hash] of wanted) {
    if (present.get(path) === hash) continue;
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    await writeWhole(join(folder, path), [fs.readFileSync(join(site, path))]);
  }
  for (const path of present.keys()) {
    if (!wanted.has(path)) fs.rmSync(join(folder, path));
  }
  const record = { version: 1, files: Object.fromEntries(wanted) };
  await writeWhole(join(folder, RECORD_FILE), [`${JSON.stringify(record, null, 2)}\n`]);
  return `${present.size > 0 ? "Updated" : "Wrote"} the site in ${folder}: ${wanted.size} files.`;
}

export async function exportSite(site: string, folder: string): Promise<void> {
  if (!folder) throw new InputError("The folder's name is empty.");
  const summary = await writeExport(site, folder).catch((error) => {
    throw fileError("export to", folder, error);
  });
  await print(`${summary}\nAny static web server can serve that folder, under any path.\n`);
}
