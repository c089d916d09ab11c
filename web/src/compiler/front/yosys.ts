// Runs Yosys, which is a WASI program, on files in memory.
import {
  ConsoleStdout,
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from "@bjorn3/browser_wasi_shim";
import { refuse } from "../diagnostic.ts";

export const OUT_OF_ROOM =
  "The compiler ran out of room. Look for a function that calls itself, or a signal that is far too large.";

export interface YosysOutput {
  status: number;
  /** What it printed on its standard output, and on its standard error. */
  output: string;
  log: string;
  /** A file that the script wrote at the top level; empty if it wrote none. */
  read(name: string): string;
}

/** Code that is copied from a web page or a PDF brings these along, and nobody can see them. */
const ODD_SPACE = /[\p{Zs}\u200b]/gu;

function folderOf(files: Record<string, string>): Map<string, Inode> {
  const top = new Map<string, Inode>();
  for (const [path, text] of Object.entries(files)) {
    const names = path.split("/");
    let folder = top;
    for (const name of names.slice(0, -1)) {
      if (!folder.has(name)) folder.set(name, new Directory(new Map()));
      folder = (folder.get(name) as Directory).contents;
    }
    folder.set(
      names.at(-1) ?? "",
      new File(new TextEncoder().encode(text.replace(ODD_SPACE, " "))),
    );
  }
  return top;
}

/** The shim's own files are copied whole at every write, which a large netlist cannot afford. */
class Printed extends ConsoleStdout {
  private readonly pieces: string[];

  constructor() {
    const decoder = new TextDecoder();
    const pieces: string[] = [];
    super((bytes) => pieces.push(decoder.decode(bytes, { stream: true })));
    this.pieces = pieces;
  }

  get text(): string {
    return this.pieces.join("");
  }
}

function exitStatus(system: WASI, instance: WebAssembly.Instance): number {
  try {
    return system.start(instance as Parameters<WASI["start"]>[0]);
  } catch {
    return refuse(OUT_OF_ROOM);
  }
}

/** Each run has a new instance, so that nothing of one stays in memory or affects the next. */
export function runYosys(
  yosys: WebAssembly.Module,
  script: string,
  files: Record<string, string>,
): YosysOutput {
  const [output, log] = [new Printed(), new Printed()];
  const folder = folderOf(files);
  const descriptors = [new OpenFile(new File([])), output, log, new PreopenDirectory("/", folder)];
  const system = new WASI(["yosys", "-q", "-p", script], ["NO_COLOR=1"], descriptors, {
    debug: false,
  });
  const instance = new WebAssembly.Instance(yosys, {
    // No file here is a link. The shim's own answer, "not supported", makes paths unresolvable.
    wasi_snapshot_preview1: { ...system.wasiImport, path_readlink: () => wasi.ERRNO_INVAL },
  });
  const status = exitStatus(system, instance);
  const read = (name: string): string =>
    new TextDecoder().decode((folder.get(name) as File | undefined)?.data);
  return { status, output: output.text, log: log.text, read };
}
