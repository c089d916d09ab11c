// The Worker's half of downloading a core.
import { createTar } from "nanotar";
import { type ExportedCore, exportCore } from "../../core/export-core.ts";
import type { Operands } from "../../designs/design.ts";
import type { Multiplier } from "../../designs/product.ts";

export interface PackedCore extends Omit<ExportedCore, "files"> {
  /** A tar file with one folder. */
  archive: Blob;
}

export function packCore(
  yosys: WebAssembly.Module,
  multiplier: Multiplier,
  operands: Operands,
): PackedCore {
  const { files, ...core } = exportCore(yosys, multiplier, operands);
  const entries = Object.entries(files).map(([path, data]) => ({
    name: `${core.name}/${path}`,
    data,
  }));
  return { ...core, archive: new Blob([createTar(entries) as BlobPart]) };
}
