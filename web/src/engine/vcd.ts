import type { Run } from "./run.ts";
import { elementsOf, type Signal } from "./signals.ts";

const CLOCK_PERIOD = 10;
const CLOCK_CODE = "!";
const FIRST_CODE_CHARACTER = 34;
const CODE_CHARACTERS = 93;

interface Trace {
  signal: Signal;
  code: string;
  value?: bigint;
}

function identifierCode(index: number): string {
  const character = String.fromCharCode(FIRST_CODE_CHARACTER + (index % CODE_CHARACTERS));
  const rest = Math.floor(index / CODE_CHARACTERS);
  return rest === 0 ? character : character + identifierCode(rest);
}

/** Frames are taken with the clock low, so its two levels are written out separately. */
function isClock({ name }: Signal): boolean {
  return /(^|\.)clk_i$/.test(name);
}

function* header(top: string, traces: readonly Trace[]): Generator<string> {
  yield "$timescale 1ns $end\n";
  let open: string[] = [];
  for (const { signal, code } of traces) {
    const scopes = [top, ...signal.name.split(".")];
    const name = scopes.pop();
    while (open.some((scope, depth) => scope !== scopes[depth])) {
      open.pop();
      yield "$upscope $end\n";
    }
    for (const scope of scopes.slice(open.length)) yield `$scope module ${scope} $end\n`;
    open = scopes;
    const { width, low = 0, element } = signal.type;
    const lsb = element ? 0 : low;
    const range = width > 1 ? ` [${lsb + width - 1}:${lsb}]` : "";
    yield `$var ${signal.kind === "wire" ? "wire" : "reg"} ${width} ${code} ${name}${range} $end\n`;
  }
  yield `${"$upscope $end\n".repeat(open.length)}$enddefinitions $end\n`;
}

/** A whole run as a value change dump, in pieces. Cycle c begins at 10c ns. */
export function* vcdChunks(run: Run): Generator<string> {
  const traces: Trace[] = run.model.signals.variables.flatMap(elementsOf).map((signal, index) => ({
    signal,
    code: isClock(signal) ? CLOCK_CODE : identifierCode(index),
  }));
  yield* header(run.model.manifest.top, traces);

  const dataTraces = traces.filter(({ code }) => code !== CLOCK_CODE);
  for (const frame of run.frames()) {
    const time = frame.cycle * CLOCK_PERIOD;
    const lines = [`#${time}`, `1${CLOCK_CODE}`];
    for (const trace of dataTraces) {
      const { name, type } = trace.signal;
      const value = BigInt.asUintN(type.width, frame.read(name));
      if (value === trace.value) continue;
      trace.value = value;
      lines.push(type.width > 1 ? `b${value.toString(2)} ${trace.code}` : `${value}${trace.code}`);
    }
    lines.push(`#${time + CLOCK_PERIOD / 2}`, `0${CLOCK_CODE}`);
    yield `${lines.join("\n")}\n`;
  }
}
