/// <reference lib="webworker" />
import { InputError } from "../../input/errors.ts";
import { checkTrace, type TraceReport } from "../../traces/check.ts";
import { busesOf } from "../../traces/columns.ts";
import type { Excerpt } from "../../traces/excerpt.ts";
import type { Mapping } from "../../traces/mapping.ts";
import { excerptFromStart, excerptRound } from "../../traces/open.ts";
import { Trace } from "../../traces/reader.ts";
import { cutText } from "../../traces/wording.ts";
import type { Report } from "../background.ts";
import { sharedMultiplier } from "../fetch-multiplier.ts";

/** Either a report or a question, and what a form needs to answer that. */
export interface Checked {
  signals: { name: string; width: number }[];
  cut: string | undefined;
  report?: TraceReport;
  question?: string;
}

/** Each reading of a file costs the browser a round trip, so it takes more than wellen asks for. */
const BLOCK_BYTES = 4_000_000;
const REPORT_INTERVAL_MS = 100;

function open(report: Report, reader: WebAssembly.Module, file: File): Trace {
  let block = { start: 0, bytes: new Uint8Array() };
  const read = (position: number, into: Uint8Array): number => {
    const end = Math.min(file.size, position + into.length);
    if (position < block.start || end > block.start + block.bytes.length) {
      const slice = file.slice(position, Math.max(end, position + BLOCK_BYTES));
      block = {
        start: position,
        bytes: new Uint8Array(new FileReaderSync().readAsArrayBuffer(slice)),
      };
    }
    const bytes = block.bytes.subarray(position - block.start, end - block.start);
    into.set(bytes);
    return bytes.length;
  };
  const trace = new Trace(reader, { name: file.name, size: file.size, read });
  let dueAt = 0;
  trace.onProgress = (share) => {
    if (performance.now() < dueAt) return;
    dueAt = performance.now() + REPORT_INTERVAL_MS;
    report({ share, message: "" });
  };
  return trace;
}

export async function check(
  report: Report,
  reader: WebAssembly.Module,
  file: File,
  mapping: Mapping,
): Promise<Checked> {
  const trace = open(report, reader, file);
  const signals = busesOf(trace.variables).map(({ name, width }) => ({ name, width }));
  const known = { signals, cut: cutText(trace.cutAt, trace.timescale) };
  try {
    return { ...known, report: await checkTrace(trace, mapping, sharedMultiplier) };
  } catch (error) {
    if (error instanceof InputError) return { ...known, question: error.message };
    throw error;
  }
}

/** Without a product, the trace's beginning. */
export function excerpt(
  report: Report,
  reader: WebAssembly.Module,
  file: File,
  product?: [TraceReport, index: number],
): Excerpt {
  const trace = open(report, reader, file);
  return product ? excerptRound(trace, ...product) : excerptFromStart(trace);
}
