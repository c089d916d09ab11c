// A run as text for other tools: a value change dump, or CSV.

import { need } from "../input/errors.ts";
import { readBigInt } from "./bits.ts";
import { enumName } from "./frame.ts";
import { bitsIn, hasChanged, type State } from "./recording.ts";
import type { Run } from "./run.ts";
import type { Signal } from "./signals.ts";
import { elementsOf } from "./signals.ts";

const CLOCK_PERIOD = 10;
const CLOCK_CODE = "!";
const FIRST_CODE_CHARACTER = 34;
const CODE_CHARACTERS = 93;

interface Variable {
  signal: Signal;
  code: string;
}

function identifierCode(index: number): string {
  const character = String.fromCharCode(FIRST_CODE_CHARACTER + (index % CODE_CHARACTERS));
  const rest = Math.floor(index / CODE_CHARACTERS);
  return rest === 0 ? character : character + identifierCode(rest);
}

function* header(top: string, variables: readonly Variable[]): Generator<string> {
  yield "$timescale 1ns $end\n";
  let open: string[] = [];
  for (const { signal, code } of variables) {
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

/** A recording does not tell X from Z, so both come out as x. */
function digitsOf({ view, unknown }: State, signal: Signal): string {
  const bits = readBigInt(view, signal).toString(2);
  const mask = unknown && readBigInt(unknown, signal);
  if (!mask) return bits;
  const { width } = signal.type;
  const marks = mask.toString(2).padStart(width, "0");
  return bits
    .padStart(width, "0")
    .replace(/./g, (bit, place) => (marks[place] === "1" ? "x" : bit));
}

function valueChange(state: State, { signal, code }: Variable): string {
  const bits = digitsOf(state, signal);
  return signal.type.width > 1 ? `b${bits} ${code}\n` : `${bits}${code}\n`;
}

/** What to keep of a run. The top's clock is always kept. */
export interface DumpLimits {
  /** The path of an instance. */
  scope?: string;
  signals?: readonly Signal[];
  cycles?: [first: number, last: number];
}

/** As they were typed: `pe[3]`, and `100:200`, `100:` or `:200`. */
export function readLimits(run: Run, scope = "", cycles = ""): DumpLimits {
  const isInside = ({ name }: Signal): boolean => name.startsWith(`${scope}.`);
  need(
    scope === "" || run.circuit.signals.variables.some(isInside),
    `${run.circuit.name} has no instance "${scope}".`,
  );
  const [, first, last] = /^\s*(\d*)\s*(?::|-|\.\.)\s*(\d*)\s*$/.exec(cycles || ":") ?? [];
  const [from, to] = [Number(first), last ? Number(last) : run.lastCycle];
  need(
    from <= Math.min(to, run.lastCycle),
    `The cycles must be FIRST:LAST, from 0 to ${run.lastCycle}, not "${cycles}".`,
  );
  return { scope, cycles: [from, to] };
}

/** A run as a value change dump, a cycle at a time. Cycle c begins at 10c ns. */
export function* vcdChunks(
  run: Run,
  { scope = "", signals: chosen, cycles }: DumpLimits = {},
): Generator<string> {
  const [first, last] = cycles ?? [0, run.lastCycle];
  const all = run.circuit.signals.variables.flatMap(elementsOf);
  const clock = all.filter(({ name }) => name === run.expectation.protocol.clock);
  const inScope = (chosen ?? all).filter(
    ({ name }) => scope === "" || name.startsWith(`${scope}.`),
  );
  const signals = [
    ...new Map([...clock, ...inScope].map((signal) => [signal.name, signal])).values(),
  ];
  // Frames are taken with the clock low, so its two levels are written out separately.
  const isClock = ({ name }: Signal): boolean =>
    `.${name}`.endsWith(`.${run.expectation.protocol.clock}`);
  const variables = signals.map((signal, index) => ({
    signal,
    code: isClock(signal) ? CLOCK_CODE : identifierCode(index),
  }));
  yield [...header(run.circuit.top, variables)].join("");

  const data = variables.filter(({ code }) => code !== CLOCK_CODE);
  let previous: State | undefined;
  for (const frame of run.scan()) {
    if (frame.cycle < first) continue;
    if (frame.cycle > last) return;
    let changes = "";
    for (const variable of data) {
      if (!previous || hasChanged(previous, frame, variable.signal))
        changes += valueChange(frame, variable);
    }
    previous = frame;
    const time = frame.cycle * CLOCK_PERIOD;
    yield `#${time}\n1${CLOCK_CODE}\n${changes}#${time + CLOCK_PERIOD / 2}\n0${CLOCK_CODE}\n`;
  }
}

/** Values are written `0x…`, which a spreadsheet keeps as text, unrounded. */
function cell(state: State, signal: Signal): string {
  const bits = bitsIn(state, signal);
  if (bits === undefined) return "x";
  return signal.type.names ? enumName(signal, Number(bits)) : `0x${bits.toString(16)}`;
}

/** One row per cycle. */
export function* csvChunks(run: Run, signals: readonly Signal[]): Generator<string> {
  const names = signals.map(({ name }) => name);
  yield `${["cycle", "phase", ...names].join(",")}\n`;
  for (const frame of run.scan()) {
    const values = signals.map((signal) => cell(frame, signal));
    yield `${[frame.cycle, frame.phase, ...values].join(",")}\n`;
  }
}
