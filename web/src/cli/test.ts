// `modmul test`: the user's own Verilog.
import { readdir, stat } from "node:fs/promises";
import { dirname, join, normalize, sep } from "node:path";
import { sum } from "d3-array";
import { estimateArea } from "../compiler/area.ts";
import { formatDiagnostic } from "../compiler/diagnostic.ts";
import { areaText, type Resources } from "../compiler/resources.ts";
import { unpackLibrary } from "../compiler/support.ts";
import { LIBRARY_FILE } from "../designs/model-index.ts";
import { decodeSource } from "../input/text.ts";
import { assignmentsOf } from "../math/assignments.ts";
import { plainText } from "../scene/rich-text.ts";
import { type Examination, examine, type Verdict } from "../tester/examine.ts";
import { portsGiven, ROLES, type Settings } from "../tester/settings.ts";
import { filesNamedIn, isSource, MOST_CHARACTERS, requireWithinLimits } from "../tester/sources.ts";
import {
  circumstanceText,
  countsText,
  failureRows,
  handshakeText,
  inferenceRows,
} from "../tester/wording.ts";
import { readWhole } from "./files.ts";
import { readShipped } from "./load.ts";
import { EXIT_MISMATCH, formatJson, formatTable, print } from "./output.ts";
import { progressLine } from "./progress.ts";
import { compileInTime, errorOf, loadYosys } from "./yosys.ts";

export interface TestArguments extends Omit<Settings, "parameters" | "ports" | "ties"> {
  G?: string[];
  port?: string[];
  tie?: string[];
  area?: boolean;
  json?: boolean;
}

async function sourcesIn(path: string): Promise<string[]> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) return [path];
  const names = await readdir(path, { recursive: true });
  return names
    .filter(isSource)
    .sort()
    .map((name) => join(path, name));
}

/** With the files that they include or read, where those lie beside them. */
async function readFiles(paths: readonly string[]): Promise<Record<string, string>> {
  const pending = new Set((await Promise.all(paths.map(sourcesIn))).flat().map(normalize));
  const files = new Map<string, string>();
  for (const path of pending) {
    requireWithinLimits(
      pending.size,
      sum(files.values(), ({ length }) => length),
    );
    const text = decodeSource(await readWhole(path, MOST_CHARACTERS));
    files.set(path.replaceAll(sep, "/"), text);
    for (const name of filesNamedIn(text)) {
      const places = [join(dirname(path), name), normalize(name)];
      const stats = await Promise.all(places.map((place) => stat(place).catch(() => undefined)));
      const found = places.find((_, index) => stats[index]?.isFile());
      if (found) pending.add(found);
    }
  }
  return Object.fromEntries(files);
}

function settingsOf({ G, port, tie, ...rest }: TestArguments): Settings {
  return {
    ...rest,
    ports: portsGiven(port),
    ties: assignmentsOf("--tie", "len=32", tie),
    parameters: assignmentsOf("-G", "N=32", G),
  };
}

function reportText(top: string, verdict: Verdict, area: Resources | undefined): string {
  const rows = [
    ["top", top],
    ...inferenceRows(verdict),
    ...(area ? [["area", areaText(area)]] : []),
    ["cases", countsText(verdict)],
    ...failureRows(verdict),
  ];
  return formatTable(rows.map((row) => row.map(plainText)));
}

function reportJson(
  { top, build }: Examination,
  verdict: Verdict,
  area: Resources | undefined,
): string {
  const { wiring, computes, passed, failed, cycles, failure, diagnosis, wrongStep: step } = verdict;
  const { op, bits, rbits, m } = computes;
  return formatJson({
    top,
    ports: Object.fromEntries(ROLES.map((role) => [role, wiring.ports[role]])),
    ties: wiring.ties,
    handshake: handshakeText(verdict),
    computes: { op, bits, rbits, m },
    passed,
    failed,
    exhaustive: verdict.isExhaustive,
    cycles: { min: cycles?.min, max: cycles?.max },
    constantTime: cycles && !verdict.leaksTiming,
    failure: failure && {
      x: failure.x,
      y: failure.y,
      m: failure.m,
      expected: failure.expected,
      actual: failure.actual,
      when: circumstanceText(failure),
    },
    diagnosis: diagnosis && { kind: diagnosis.kind, text: plainText(diagnosis.text) },
    divergence: step && {
      cycle: step.cycle,
      signal: step.signal,
      iteration: step.iteration,
      expected: step.expected,
      actual: step.actual,
    },
    area,
    warnings: build?.warnings.map(formatDiagnostic),
  });
}

export async function test(paths: string[], options: TestArguments): Promise<void> {
  const [files, settings] = [await readFiles(paths), settingsOf(options)];
  const yosys = (): Promise<WebAssembly.Module> => loadYosys("modmul test compiles RTL");
  const progress = progressLine("case");
  const found = await examine(
    files,
    settings,
    async (project, clock) => compileInTime(await yosys(), project, clock),
    progress.update,
  );
  progress.clear();
  const { top = "", verdict, project, build, trouble = [] } = found;
  for (const warning of build?.warnings ?? [])
    console.error(`warning: ${formatDiagnostic(warning)}`);
  if (!verdict || !project) throw errorOf(trouble);

  const library =
    options.area && (await unpackLibrary(new Blob([await readShipped(LIBRARY_FILE)])));
  const area = library ? estimateArea(await yosys(), library, project) : undefined;
  if (verdict.failed > 0) process.exitCode = EXIT_MISMATCH;
  await print(options.json ? reportJson(found, verdict, area) : reportText(top, verdict, area));
}
