// Tests students' Verilog in a thread that can be ended.
import { parentPort, workerData } from "node:worker_threads";
import { compile } from "../../compiler/compile.ts";
import { judgeFiles } from "../../exercises/ladder/judge.ts";
import { type Rung, receivedRung } from "../../exercises/ladder/rung.ts";
import type { Files } from "../../tester/sources.ts";

const yosys: WebAssembly.Module = workerData;

parentPort?.on("message", async ([rung, files]: [Rung | string, Files]) => {
  parentPort?.postMessage(
    await judgeFiles(receivedRung(rung), files, (project, clock) => compile(yosys, project, clock)),
  );
});
