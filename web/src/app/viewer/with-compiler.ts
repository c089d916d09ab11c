// Fetches the compiler, and hands it to a Worker. Import it on use.
import compilerUrl from "../../../../wasm/compiler/yosys.bin?url";
import { refuse } from "../../compiler/diagnostic.ts";
import {
  canRunCompiler,
  MOST_COMPILE_SECONDS,
  TOO_LONG,
  unpackCompiler,
} from "../../compiler/support.ts";
import { InputError, need } from "../../input/errors.ts";
import type { Callable, Report } from "../background.ts";
import { isFile } from "../offline/storage.ts";
import { type ErrandKind, type Errands, runErrand } from "./errands.ts";
import type { Offered } from "./in-worker.ts";

const TOO_OLD =
  "Compiling RTL needs a newer browser: Chrome or Edge 137, Firefox 131, Safari 18.4, or later. " +
  "The built models work in this one.";
const NOT_STORED =
  "The compiler is not stored on this device, and the server could not be reached. " +
  "Once you are online, the Offline page can store it.";

/** Its machine code is shared with every Worker that is handed it, and so stays warm. */
let compiler: WebAssembly.Module | undefined;

async function download(report: Report, signal: AbortSignal): Promise<Blob> {
  const response = await fetch(compilerUrl, { signal }).catch(() => {
    throw new Error(NOT_STORED);
  });
  need(
    isFile(compilerUrl, response),
    "The server does not have the compiler. If the site was updated, update too.",
  );
  const size = Number(response.headers.get("Content-Length"));
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      received += chunk.length;
      const message = `Fetching the compiler, once: ${(received / 1e6).toFixed(0)} MB so far.`;
      report({ share: size > 0 ? received / size : undefined, message });
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).blob();
}

async function fetchCompiler(report: Report, signal: AbortSignal): Promise<WebAssembly.Module> {
  need(canRunCompiler(), TOO_OLD);
  if (compiler) return compiler;
  const packed = await download(report, signal);
  report({ message: "Starting the compiler." });
  compiler = await unpackCompiler(packed);
  return compiler;
}

export class Cancelled extends InputError {}

/** Work that reports no share of its progress is stopped after a while: it is still compiling. */
export async function withCompiler<Result>(
  errands: Errands,
  kind: ErrandKind,
  call: (worker: Callable<Offered>, yosys: WebAssembly.Module) => Promise<Result>,
): Promise<Result> {
  const ending = new AbortController();
  const end = await runErrand(errands, kind, async (worker, report) => {
    const yosys = await fetchCompiler(report, ending.signal);
    report({ message: "" });
    const tooLate = new Promise<undefined>((resolve) => {
      const look = (): void => {
        if (errands.getState()[kind]?.share === undefined) resolve(undefined);
      };
      const timer = setTimeout(look, 1000 * MOST_COMPILE_SECONDS);
      ending.signal.addEventListener("abort", () => clearTimeout(timer));
    });
    return Promise.race([call(worker, yosys), tooLate]);
  });
  ending.abort();
  if (end.status === "cancelled") throw new Cancelled("Compiling was cancelled.");
  if (end.status === "failed") refuse(end.error);
  return end.result ?? refuse(TOO_LONG);
}
