// Compiles a user's files, as leniently as the simulators that they were written for.
import type { Build } from "../compiler/compile.ts";
import { CompileError, type Diagnostic } from "../compiler/diagnostic.ts";
import type { Project } from "../compiler/front/elaborate.ts";
import { parameterValue } from "../designs/sizing.ts";
import { need } from "../input/errors.ts";
import { quoted } from "../math/format-number.ts";
import { RESET_NAME } from "./ports.ts";
import { NO_PORT, type Settings } from "./settings.ts";
import type { Sources } from "./sources.ts";

/** The page, the command and the tests each have their own way to Yosys. */
export type Compile = (project: Project, clock: string | undefined) => Build | Promise<Build>;

type Files = Project["files"];

function errorsIn({ diagnostics }: CompileError): Diagnostic[] {
  return diagnostics.filter(({ severity }) => severity === "error");
}

function mapTexts(files: Files, change: (text: string, path: string) => string): Files {
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, change(text, path)]),
  );
}

/** Verilog-2001 may call a signal `bit` or `final`. */
function withOldKeywords(files: Files, names: Record<string, string>): Files {
  return mapTexts(files, (text, path) =>
    path.endsWith(".sv") && /\.v$/i.test(names[path] ?? "")
      ? `\`begin_keywords "1364-2005" ${text}\n\`end_keywords`
      : text,
  );
}

/**
 * Synthesis knows an asynchronous reset only by the `if` that opens its block. Any other is made
 * synchronous, which is the same in a test, where reset lasts some cycles.
 */
function withSynchronousResets(files: Files, errors: readonly Diagnostic[]): Files {
  const dropEdge = (edge: string, name: string): string =>
    RESET_NAME.test(name) ? edge.replace(/[^\n]/g, " ") : edge;
  return mapTexts(files, (text, path) => {
    const lines = errors.flatMap(({ place }) => (place?.file === path ? place.line : []));
    const lists = [...text.matchAll(/@\s*\([^)]*edge[^)]*\)/g)];
    const lineOf = (index: number): number => text.slice(0, index).split("\n").length;
    const guilty = new Set(
      lines.map((line) => lists.findLast(({ index }) => lineOf(index) <= line)?.index),
    );
    return text.replace(/@\s*\([^)]*edge[^)]*\)/g, (list, index) =>
      guilty.has(index)
        ? list
            .replace(/(?:\bor\b|,)\s*(?:pos|neg)edge\s+(\w+)/g, dropEdge)
            .replace(/(?:pos|neg)edge\s+(\w+)\s*(?:\bor\b|,)/g, dropEdge)
        : list,
    );
  });
}

function withOwnNames<Value>(value: Value, names: Record<string, string>): Value {
  const rename = (key: string, field: unknown): unknown =>
    key === "file" ? (names[String(field)] ?? field) : field;
  return JSON.parse(JSON.stringify(value ?? null, rename)) ?? undefined;
}

function parametersOf({ parameters = {} }: Settings): Project["parameters"] {
  const entries = Object.entries(parameters).map(([name, text]) => {
    need(/^\w+$/.test(name), `${quoted(name)} is not the name of a parameter.`);
    const value = parameterValue(name, text);
    return [
      name,
      value < 2n ** 31n ? Number(value) : `${value.toString(2).length}'h${value.toString(16)}`,
    ];
  });
  return Object.fromEntries(entries);
}

/** The project is the one that compiled, for synthesis. */
export async function compileOwn(
  compile: Compile,
  sources: Sources,
  top: string,
  settings: Settings,
): Promise<{ build: Build; project: Project }> {
  const { names, ...arranged } = sources.project(top);
  const clock = settings.ports?.clock === NO_PORT ? "" : settings.ports?.clock;
  let project: Project = { ...arranged, parameters: parametersOf(settings) };
  const attempt = async (files: Files): Promise<Build | CompileError> => {
    try {
      return await compile({ ...project, files }, clock);
    } catch (error) {
      if (error instanceof CompileError) return error;
      throw error;
    }
  };

  let outcome = await attempt(project.files);
  const remedies = [
    (files: Files) => withOldKeywords(files, names),
    (files: Files, errors: Diagnostic[]) =>
      withSynchronousResets(
        files,
        errors.filter(({ message }) => /asynchronous/i.test(message)),
      ),
  ];
  for (const remedy of remedies) {
    if (!(outcome instanceof CompileError)) break;
    const files = remedy(project.files, errorsIn(outcome));
    if (JSON.stringify(files) === JSON.stringify(project.files)) continue;
    const next = await attempt(files);
    if (next instanceof CompileError && errorsIn(next).length >= errorsIn(outcome).length) continue;
    [outcome, project] = [next, { ...project, files }];
  }
  if (outcome instanceof CompileError)
    throw new CompileError(withOwnNames(outcome.diagnostics, names));

  const { description, warnings, dividers, simulator } = outcome;
  const renamed = withOwnNames({ description, warnings, dividers }, names);
  const suspect = withOwnNames(simulator.suspect, names);
  return { build: { ...outcome, ...renamed, simulator: { ...simulator, suspect } }, project };
}
