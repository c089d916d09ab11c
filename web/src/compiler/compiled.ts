// What a caller of the compiler sees. It is small, since the workbench's first load holds it.
import type { Model } from "../engine/model.ts";
import type { Diagnostic } from "./diagnostic.ts";

export interface CompileProgress {
  /** What is going on, as in "Fetching the compiler (13 MB)". */
  message: string;
  /** From 0 to 1, where it is known. */
  share?: number;
}

export interface CompileOptions {
  /** Aborting ends the work at once, and rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(progress: CompileProgress): void;
}

export interface CompiledModel extends Model {
  warnings: readonly Diagnostic[];
}

/** What the compiler remarked on. A model of the catalog has nothing. */
export function warningsOf(model: Model | CompiledModel): readonly Diagnostic[] {
  return "warnings" in model ? model.warnings : [];
}
