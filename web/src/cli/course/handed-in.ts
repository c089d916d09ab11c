// The files that a class has handed in: loose, in folders, or in the zip of Moodle or Canvas.
import { readdir, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { unzipSync } from "fflate";
import { InputError } from "../../input/errors.ts";
import { isSource } from "../../tester/sources.ts";
import { readWhole } from "../files.ts";

const MOST_ZIP_BYTES = 500 * 2 ** 20;
const MOST_FILE_MEGABYTES = 2;
const MOST_FILES_OF_A_STUDENT = 100;
const LITTER = /(^|\/)(__MACOSX\/|\.[^/.])|(Thumbs\.db|desktop\.ini)$/;

const MOODLE = /(?:^|\/)([^/]+?)_(\d+)_assignsubmission_[a-z]+[_/]+(.+)$/;
const CANVAS = /(?:^|\/)([\p{Ll}\p{Lo}\d'-]+)_(LATE_|late_)?(\d+)_\d+_(.+)$/u;

/** Who an LMS says has handed a file in. */
export interface Sender {
  system: "moodle" | "canvas";
  name: string;
  number: string;
  isLate: boolean;
}

export interface HandedFile {
  /** As the lecturer would look for it. */
  path: string;
  /** As its student named it. */
  name: string;
  sender?: Sender;
  /** Undefined if it is not read, and then `trouble` says why. */
  bytes?: Uint8Array;
  trouble?: string;
}

function describe(path: string): HandedFile {
  const [, name, number = "", ownName = ""] = MOODLE.exec(path) ?? [];
  if (name)
    return { path, name: ownName, sender: { system: "moodle", name, number, isLate: false } };
  const [, letters, late, user = "", fileName = ""] = CANVAS.exec(path) ?? [];
  if (!letters) return { path, name: basename(path) };
  const sender: Sender = { system: "canvas", name: letters, number: user, isLate: Boolean(late) };
  return { path, name: fileName, sender };
}

function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

function troubleWith(path: string, size: number): string | undefined {
  if (!isSource(path) && !isZip(path) && !/\.json$/i.test(path))
    return "is neither answers nor Verilog";
  return size > MOST_FILE_MEGABYTES * 2 ** 20 ? `is over ${MOST_FILE_MEGABYTES} MB` : undefined;
}

/** Each entry is unpacked by itself, so that a damaged one spoils no other. */
function filesInZip(zip: string, bytes: Uint8Array, isStudents: boolean): HandedFile[] {
  const sizes = new Map<string, number>();
  unzipSync(bytes, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
  const names = [...sizes.keys()].filter((name) => !name.endsWith("/") && !LITTER.test(name));
  if (isStudents && names.length > MOST_FILES_OF_A_STUDENT) {
    throw new Error(`it has over ${MOST_FILES_OF_A_STUDENT} files`);
  }
  return names.flatMap((name) => {
    const file = describe(`${zip}/${name.replaceAll("\\", "/")}`);
    const isTooDeep = isStudents && isZip(name);
    const trouble = isTooDeep ? "is a zip within a zip" : troubleWith(name, sizes.get(name) ?? 0);
    if (trouble) return { ...file, trouble };
    return opened(file, () => unzipSync(bytes, { filter: (entry) => entry.name === name })[name]);
  });
}

/** A student's file, or the files of their own zip. */
function opened(file: HandedFile, read: () => Uint8Array | undefined): HandedFile[] {
  try {
    const bytes = read() ?? new Uint8Array();
    return isZip(file.path) ? filesInZip(file.path, bytes, true) : [{ ...file, bytes }];
  } catch (error) {
    return [{ ...file, trouble: `cannot be unpacked: ${(error as Error).message}` }];
  }
}

async function readFile(path: string, isGiven: boolean): Promise<HandedFile[]> {
  const file = describe(path.replaceAll("\\", "/"));
  if (isGiven && isZip(path) && !file.sender) {
    const bytes = await readWhole(path, MOST_ZIP_BYTES);
    try {
      return filesInZip(file.path, bytes, false);
    } catch (error) {
      throw new InputError(`${path} cannot be unpacked: ${(error as Error).message}.`);
    }
  }
  const stats = await stat(path).catch(() => undefined);
  const trouble = stats && troubleWith(path, stats.size);
  if (trouble) return [{ ...file, trouble }];
  const bytes = await readWhole(path, MOST_ZIP_BYTES);
  return opened(file, () => bytes);
}

export async function readHandedIn(paths: readonly string[]): Promise<HandedFile[]> {
  const files: HandedFile[] = [];
  for (const path of new Set(paths)) {
    if (!(await stat(path).catch(() => undefined))?.isDirectory()) {
      files.push(...(await readFile(path, true)));
      continue;
    }
    for (const name of (await readdir(path, { recursive: true })).sort()) {
      const isWanted = !LITTER.test(name) && (await stat(join(path, name))).isFile();
      if (isWanted) files.push(...(await readFile(join(path, name), false)));
    }
  }
  return files;
}
