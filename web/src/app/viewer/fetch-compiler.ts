import compilerUrl from "../../../../wasm/compiler/yosys.bin?url";
import { canRunCompiler, unpackCompiler } from "../../compiler/support.ts";
import { need } from "../../input/errors.ts";
import type { Report } from "../background.ts";
import { isFile } from "../offline/storage.ts";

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

export async function fetchCompiler(
  report: Report,
  signal: AbortSignal,
): Promise<WebAssembly.Module> {
  need(canRunCompiler(), TOO_OLD);
  if (compiler) return compiler;
  const packed = await download(report, signal);
  report({ message: "Starting the compiler." });
  compiler = await unpackCompiler(packed);
  return compiler;
}
