// A thread for each core. One design that hangs, or takes all the memory, ends only its own.
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { formatDiagnostic } from "../../compiler/diagnostic.ts";
import type { Judgement } from "../../exercises/ladder/judge.ts";
import { type Rung, sentRung } from "../../exercises/ladder/rung.ts";
import type { Files } from "../../tester/sources.ts";
import { loadYosys } from "../yosys.ts";

/** Each holds a Yosys of some hundred megabytes. */
export const THREADS = Math.min(availableParallelism(), 8);

// This file is bundled into dist/cli, beside that one.
const SCRIPT = new URL(/* @vite-ignore */ "./lab-worker.js", import.meta.url);

function withPlaces(judgement: Judgement): Judgement {
  const errors = judgement.diagnostics.filter(({ severity }) => severity === "error");
  return errors.length > 0
    ? { ...judgement, miss: errors.map(formatDiagnostic).join("\n") }
    : judgement;
}

export class LabPool {
  private readonly idle: Worker[] = [];
  private readonly inTurn = pLimit(THREADS);
  private readonly seconds: number;
  private yosys: Promise<WebAssembly.Module> | undefined;

  constructor(seconds: number) {
    this.seconds = seconds;
  }

  /** Throws on a Node.js that is too old, which must not cost a student anything. */
  start(): Promise<WebAssembly.Module> {
    this.yosys ??= loadYosys("Marking Verilog compiles RTL");
    return this.yosys;
  }

  judge(rung: Rung, files: Files): Promise<Judgement> {
    return this.inTurn(async () => {
      const worker = this.idle.pop() ?? new Worker(SCRIPT, { workerData: await this.start() });
      const signal = AbortSignal.timeout(1000 * this.seconds);
      try {
        worker.postMessage([sentRung(rung), files]);
        const [judgement] = await once(worker, "message", { signal });
        this.idle.push(worker);
        return withPlaces(judgement);
      } catch (error) {
        await worker.terminate();
        if (!signal.aborted) throw error;
        throw new Error(`It was stopped after ${this.seconds} s of compiling and testing.`);
      }
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.idle.splice(0).map((worker) => worker.terminate()));
  }
}
