// A viewer's work for the Worker.

import type { Resources } from "../../compiler/resources.ts";
import { loadDesign, requireModel } from "../../designs/catalog.ts";
import type { Operands } from "../../designs/design.ts";
import type { Plan } from "../../designs/edited.ts";
import { runProduct, type Source } from "../../designs/product.ts";
import { type DumpLimits, vcdChunks } from "../../engine/dumps.ts";
import type { Fault } from "../../engine/faults.ts";
import type { Judgement } from "../../exercises/ladder/judge.ts";
import type { Examination } from "../../tester/examine.ts";
import type { Report } from "../background.ts";
import { fetchMultiplier } from "../fetch-multiplier.ts";
import type { Compiled } from "./compile-in-worker.ts";
import type { PackedCore } from "./core-in-worker.ts";
import type { sweepPoint } from "./sweep-in-worker.ts";
import type * as Tester from "./test-in-worker.ts";

/** Text goes into blobs of this many cycles, which the browser may keep on disk. */
const CYCLES_PER_BLOB = 64;

export const offered = {
  async search(report: Report, source: Source, m: bigint): Promise<unknown> {
    if (source.kind === "own") return undefined;
    const design = await loadDesign(
      source.kind === "catalog" ? requireModel(source.id) : source.info,
    );
    return design.parameterSets?.search(m, report);
  },

  async compile(_: Report, yosys: WebAssembly.Module, plan: Plan): Promise<Compiled> {
    return (await import("./compile-in-worker.ts")).compileAndTry(yosys, plan);
  },

  async examine(...given: Parameters<typeof Tester.examineFiles>): Promise<Examination> {
    return (await import("./test-in-worker.ts")).examineFiles(...given);
  },

  async judge(...given: Parameters<typeof Tester.judgeRung>): Promise<Judgement> {
    return (await import("./test-in-worker.ts")).judgeRung(...given);
  },

  async area(_: Report, ...given: Parameters<typeof Tester.areaOf>): Promise<Resources> {
    return (await import("./test-in-worker.ts")).areaOf(...given);
  },

  async sweepPoint(...given: Parameters<typeof sweepPoint>): ReturnType<typeof sweepPoint> {
    return (await import("./sweep-in-worker.ts")).sweepPoint(...given);
  },

  async core(
    _: Report,
    yosys: WebAssembly.Module,
    source: Source,
    operands: Operands,
  ): Promise<PackedCore> {
    const { packCore } = await import("./core-in-worker.ts");
    return packCore(yosys, await fetchMultiplier(source), operands);
  },

  async vcd(
    report: Report,
    source: Source,
    operands: Operands,
    faults: readonly Fault[],
    limits: DumpLimits,
  ): Promise<Blob> {
    const run = runProduct(await fetchMultiplier(source), operands, { faults });
    const blobs: Blob[] = [];
    let chunks: string[] = [];
    for (const chunk of vcdChunks(run, limits)) {
      if (chunks.push(chunk) < CYCLES_PER_BLOB) continue;
      blobs.push(new Blob(chunks));
      chunks = [];
      report({ share: (blobs.length * CYCLES_PER_BLOB) / run.lastCycle, message: "" });
    }
    return new Blob([...blobs, ...chunks]);
  },
};

export type Offered = typeof offered;
