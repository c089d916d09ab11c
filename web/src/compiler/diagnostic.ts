import { InputError } from "../input/errors.ts";

/** Lines and columns count from 1. */
export interface SourcePlace {
  file: string;
  line: number;
  column: number;
}

export interface Diagnostic {
  severity: "error" | "warning";
  /** Full sentences, in plain words. */
  message: string;
  place?: SourcePlace;
  /** The signal that it is about. Without a place, its declaration is the place. */
  signal?: string;
}

export function formatDiagnostic({ place, message }: Diagnostic): string {
  return place ? `${place.file}:${place.line}:${place.column}: ${message}` : message;
}

/** The RTL cannot be run. Its message names the first error. */
export class CompileError extends InputError {
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[]) {
    const first = diagnostics.find(({ severity }) => severity === "error");
    super(first ? formatDiagnostic(first) : "The RTL did not compile.");
    this.diagnostics = diagnostics;
  }
}

/** For an error that belongs to no line. */
export function refuse(message: string): never {
  throw new CompileError([{ severity: "error", message }]);
}

/** Whatever stopped a model from running, as remarks to list. */
export function diagnosticsOf(error: Error): readonly Diagnostic[] {
  if (error instanceof CompileError) return error.diagnostics;
  return [{ severity: "error", message: error.message }];
}
