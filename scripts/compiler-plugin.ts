// Packs Yosys for shipping. Plain hosts compress nothing, and some refuse a file over 25 MB.
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { parseTar } from "nanotar";
import type { Plugin } from "vite";
import { ROOT } from "../wasm/build/paths.ts";
import { COMPILER_FILE, LIBRARY_FILE } from "../web/src/designs/model-index.ts";

// The package exports only its own runner, which would bring a second file system.
const YOSYS_FOLDER = join(ROOT, "node_modules/@yowasp/yosys/gen");

const HEADER_BYTES = 8;
const CUSTOM_SECTION = 0;

/** A third of the module is names and debugging tables. */
function withoutCustomSections(wasm: Buffer): Buffer {
  const kept = [wasm.subarray(0, HEADER_BYTES)];
  for (let start = HEADER_BYTES; start < wasm.length; ) {
    let [end, size] = [start + 1, 0];
    for (let scale = 1, byte = 0x80; byte & 0x80; scale *= 0x80) {
      byte = wasm.readUInt8(end++);
      size += (byte & 0x7f) * scale;
    }
    if (wasm[start] !== CUSTOM_SECTION) kept.push(wasm.subarray(start, end + size));
    start = end + size;
  }
  return Buffer.concat(kept);
}

/** Of the files in Yosys's folder `share`, those that synthesis for Xilinx reads. */
function library(archive: Buffer): string {
  const wanted = parseTar(archive).filter(
    ({ name, type }) => type === "file" && /^((xilinx|choices)\/)?[^/]+$/.test(name),
  );
  return JSON.stringify(
    Object.fromEntries(wanted.map(({ name, text }) => [`share/${name}`, text])),
  );
}

function pack(source: string, target: string, prepare: (bytes: Buffer) => Buffer | string): void {
  const [from, packed] = [join(YOSYS_FOLDER, source), join(ROOT, target)];
  if (existsSync(packed) && statSync(packed).mtimeMs >= statSync(from).ctimeMs) return;
  mkdirSync(dirname(packed), { recursive: true });
  // The site and the command may be built at the same time.
  const partial = `${packed}.${process.pid}`;
  writeFileSync(partial, gzipSync(prepare(readFileSync(from))));
  renameSync(partial, packed);
}

export function packYosys(): void {
  pack("yosys.core.wasm", COMPILER_FILE, withoutCustomSections);
  pack("yosys-resources.0.tar", LIBRARY_FILE, library);
}

export function packCompiler(): Plugin {
  return { name: "pack-compiler", buildStart: packYosys };
}
