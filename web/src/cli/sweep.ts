// `modmul sweep`: every combination of some parameters, compiled, checked and synthesized.
import { stringify } from "csv-stringify/sync";
import { apartTotal, LUTS_PER_DSP } from "../compiler/resources.ts";
import { unpackLibrary } from "../compiler/support.ts";
import { requireModel } from "../designs/catalog.ts";
import { LIBRARY_FILE } from "../designs/model-index.ts";
import { parameterValue } from "../designs/sizing.ts";
import { combinationsOf, settingsText } from "../designs/sweep-grid.ts";
import { type Measured, measurePoint, WrongProduct } from "../designs/sweep-point.ts";
import { figuresOf } from "../designs/sweep-record.ts";
import type { ModelInfo } from "../engine/manifest.ts";
import { need } from "../input/errors.ts";
import { assignmentsOf } from "../math/assignments.ts";
import { paretoFront } from "../math/pareto.ts";
import { readShipped } from "./load.ts";
import { EXIT_BAD_INPUT, EXIT_MISMATCH, formatJson, formatTable, print } from "./output.ts";
import { guardOutputs, writeWhole } from "./write-file.ts";
import { loadYosys } from "./yosys.ts";

export interface SweepOptions {
  G?: string[];
  csv?: string;
  force?: boolean;
  json?: boolean;
}

interface Point extends Measured {
  info: ModelInfo;
  settings: Record<string, string>;
}

const CSV_START = /^model,/;

function costsOf({ cycles, resources }: Point): [number, number] {
  return [cycles.compute ?? 0, resources.luts + LUTS_PER_DSP * resources.dsps];
}

function paramsOf({ rtl }: ModelInfo): Record<string, number | bigint> {
  const params = Object.entries(rtl).map(([name, value]) => {
    const number = parameterValue(name, value);
    return [name, number < 2n ** 31n ? Number(number) : number];
  });
  return Object.fromEntries(params);
}

function reportJson(points: readonly Point[], front: readonly Point[]): string {
  return formatJson(
    points.map((point) => ({
      params: paramsOf(point.info),
      bits: point.info.bits,
      cycles: point.cycles,
      ...point.resources,
      pareto: front.includes(point),
    })),
  );
}

function reportText(points: readonly Point[], front: readonly Point[]): string {
  const rows = points.map((point) => {
    const { luts, flipFlops, dsps, blockRams, depth, period } = point.resources;
    return [
      settingsText(point.settings) || point.info.id,
      ...[point.cycles.compute ?? 0, luts, flipFlops, dsps, blockRams, depth, period.toFixed(2)],
      apartTotal(point.resources, "luts"),
      front.includes(point) ? "*" : "",
    ];
  });
  const core = ["cycles", "LUTs", "FFs", "DSPs", "BRAMs", "depth", "ns"];
  return formatTable([["size", ...core, "LUTs apart", "Pareto"], ...rows]);
}

function reportCsv(points: readonly Point[], front: readonly Point[]): string {
  const records = points.map((point) => ({
    model: point.info.id,
    ...point.info.rtl,
    bits: point.info.bits,
    ...figuresOf(point),
    pareto: front.includes(point) ? "yes" : "no",
  }));
  return stringify(records, { header: true });
}

export async function sweep(id: string, options: SweepOptions): Promise<void> {
  need(!(options.json && options.csv === "-"), "--json and --csv - both want the standard output.");
  const lists = assignmentsOf("-G", "W=8,16,32", options.G);
  const { sizes, skipped } = combinationsOf(requireModel(id), lists);
  await guardOutputs([{ flag: "--csv", path: options.csv, start: CSV_START }], [], options.force);
  const tools = {
    yosys: await loadYosys("sweep compiles RTL"),
    library: await unpackLibrary(new Blob([await readShipped(LIBRARY_FILE)])),
  };
  for (const reason of skipped) console.error(`warning: left out ${reason}`);

  const points: Point[] = [];
  for (const [index, { info, settings }] of sizes.entries()) {
    const name = settingsText(settings) || id;
    const showStage = (stage: string): void => {
      if (process.stderr.isTTY) console.error(`${index + 1} of ${sizes.length}: ${stage} ${name}`);
    };
    try {
      points.push({ info, settings, ...(await measurePoint(tools, info, undefined, showStage)) });
    } catch (error) {
      // The other points may have taken minutes, and are worth having.
      console.error(`error: ${name} was not measured. ${(error as Error).message}`);
      process.exitCode =
        error instanceof WrongProduct ? EXIT_MISMATCH : (process.exitCode ?? EXIT_BAD_INPUT);
    }
  }

  const front = paretoFront(points, costsOf);
  if (options.csv !== "-") await print((options.json ? reportJson : reportText)(points, front));
  if (options.csv !== undefined && points.length > 0) {
    await writeWhole(options.csv, [reportCsv(points, front)]);
  }
}
