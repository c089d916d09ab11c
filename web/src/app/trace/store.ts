// The trace that is open. A file cannot be stored, so it lasts until the page is closed.
import { create } from "zustand";
import readerUrl from "../../../../wasm/traces/reader.wasm?url";
import { need } from "../../input/errors.ts";
import { decodeText } from "../../input/text.ts";
import { type Mapping, readMapping } from "../../traces/mapping.ts";
import type { Callable, Outcome } from "../background.ts";
import { createErrands, runErrand } from "../viewer/errands.ts";
import type { Offered } from "./in-worker.ts";
import type { Checked } from "./read-in-worker.ts";

interface Traced {
  file?: File;
  /** What the user has said. */
  mapping: Mapping;
  checked?: Checked;
  refusal?: string;
}

const MOST_MAPPING_BYTES = 100_000;

export const errands = createErrands();
export const useTrace = create<Traced>(() => ({ mapping: {} }));

let reader: WebAssembly.Module | undefined;

async function fetchReader(): Promise<WebAssembly.Module> {
  const response = await fetch(readerUrl).catch(() => undefined);
  need(
    response?.ok === true,
    "The reader is not stored on this device, and the server could not be reached.",
  );
  return WebAssembly.compile(await (response as Response).arrayBuffer());
}

export function withReader<Result>(
  call: (worker: Callable<Offered>, reader: WebAssembly.Module) => Promise<Result>,
): Promise<Outcome<Result>> {
  return runErrand<Result, Offered>(errands, "Read", async (worker) => {
    reader ??= await fetchReader();
    return call(worker, reader);
  });
}

export async function checkWith(mapping: Mapping, file = useTrace.getState().file): Promise<void> {
  const isSameFile = file === useTrace.getState().file;
  useTrace.setState({
    file,
    mapping,
    refusal: undefined,
    ...(!isSameFile && { checked: undefined }),
  });
  if (!file) return;
  const end = await withReader((worker, module) => worker.checkTrace(module, file, mapping));
  const present = useTrace.getState();
  if (present.file !== file || present.mapping !== mapping) return;
  if (end.status === "done") useTrace.setState({ checked: end.result });
  else
    useTrace.setState({
      checked: undefined,
      refusal: end.status === "failed" ? end.error : "Reading was cancelled.",
    });
}

/** A trace, a mapping, or both. A mapping goes on to the next trace of the same name. */
export async function takeFiles(files: readonly File[]): Promise<void> {
  const present = useTrace.getState();
  const saved = files.find(({ name }) => /\.json$/i.test(name));
  const file = files.find((one) => one !== saved) ?? present.file;
  try {
    need((saved?.size ?? 0) <= MOST_MAPPING_BYTES, `${saved?.name} is too large for a mapping.`);
    const mapping =
      saved && readMapping(saved.name, decodeText(new Uint8Array(await saved.arrayBuffer())));
    await checkWith(
      mapping ?? (!present.file || present.file.name === file?.name ? { ...present.mapping } : {}),
      file,
    );
  } catch (error) {
    useTrace.setState({ refusal: (error as Error).message });
  }
}
