// Reads dumps, and makes of one a run as a file would give it:
// no machine, types or state machines, and a layout of its own.

import { vcdChunks } from "../../web/src/engine/dumps.ts";
import { Run } from "../../web/src/engine/run.ts";
import { SignalTable, sizeOf } from "../../web/src/engine/signals.ts";
import { range } from "../../web/src/math/arrays.ts";
import { rememberAll } from "../../web/src/math/memo.ts";

const CLOCK_PERIOD = 10;

/** A value change dump's variables by their dotted names, with their widths, and values at any time. */
export function readVcd(text) {
  const [header, body] = text.split("$enddefinitions");
  const codes = new Map();
  const widths = new Map();
  const scopes = [];
  for (const [, keyword, rest] of header.matchAll(/\$(scope|upscope|var)\s+(.*?)\s*\$end/g)) {
    const words = rest.split(/\s+/);
    if (keyword === "scope") scopes.push(words[1]);
    else if (keyword === "upscope") scopes.pop();
    else codes.set([...scopes, words[3]].join(".").replace(/^(TOP|\$rootio)?\./, ""), words[2]);
    if (keyword === "var") widths.set(words[2], Number(words[1]));
  }

  const changes = new Map([...codes.values()].map((code) => [code, []]));
  let time = 0;
  for (const line of body.split("\n")) {
    const [, bits, code] = /^b([01]+) (\S+)$/.exec(line) ?? /^([01])(\S+)$/.exec(line) ?? [];
    if (line.startsWith("#")) time = Number(line.slice(1));
    else if (bits) changes.get(code).push({ time, value: BigInt(`0b${bits}`) });
  }
  const valueAt = (name, at) => {
    if (!codes.has(name)) throw new Error(`The dump has no ${name}.`);
    return changes.get(codes.get(name)).findLast((change) => change.time <= at)?.value;
  };
  const variables = [...codes].map(([name, code]) => ({
    name,
    width: widths.get(code),
    changes: changes.get(code),
  }));
  return { names: [...codes.keys()], variables, lastTime: time, valueAt };
}

function writeBits(bytes, signal, value) {
  for (const byte of range(sizeOf(signal))) {
    bytes[signal.offset + byte] = Number(BigInt.asUintN(8, value >> BigInt(8 * byte)));
  }
}

function readStates(text) {
  const { variables, lastTime } = readVcd(text);
  let size = 0;
  const changesAt = range(Math.ceil(lastTime / CLOCK_PERIOD)).map(() => []);
  const signals = variables.map(({ name, width, changes }) => {
    const signal = { name, kind: "wire", type: { width }, dimensions: [], offset: size, lsb: 0 };
    size += sizeOf(signal);
    for (const { time, value } of changes) {
      changesAt[Math.floor(time / CLOCK_PERIOD)].push({ signal, value });
    }
    return signal;
  });
  const bytes = new Uint8Array(size + 3);
  const views = changesAt.map((changes) => {
    for (const { signal, value } of changes) writeBits(bytes, signal, value);
    return new DataView(bytes.slice().buffer);
  });
  return { signals, views };
}

/** Writes a run out as a VCD, and makes runs of what is read back. */
export function throughVcd(original) {
  const { top, controller } = original.circuit;
  const { signals, views } = readStates([...vcdChunks(original)].join(""));
  const byName = new Map(signals.map((signal) => [signal.name, signal]));
  const table = new SignalTable("the dump", signals);
  const circuit = { name: "the dump", top, scopes: [], signals: table, fsms: [] };

  /** The dump's variable that holds what the design means by a name, which may be a part of it. */
  const variableOf = rememberAll((name) => {
    const whole = name.replace(/(\[\d+\]|\.\w+)$/, "");
    return byName.get(`${top}.${name}`) ?? (whole === name ? undefined : variableOf(whole));
  });
  const bind = rememberAll((name) => {
    const typed = original.circuit.signals.lookUp(name);
    return typed && { ...typed, name: `${top}.${name}`, offset: variableOf(name).offset };
  });

  /** `absent` is a variable to leave out, and `unknown` one whose `bits` are X from the cycle `from` on. */
  function runOf({ absent, unknown, bits = -1n, from = 0, onLookUp } = {}) {
    const mask = new Uint8Array(views[0].byteLength);
    if (unknown) writeBits(mask, unknown, bits);
    const maskView = unknown && new DataView(mask.buffer);
    const stateAt = (cycle) => ({
      view: views[cycle],
      unknown: cycle >= from ? maskView : undefined,
    });
    const play = (observe) => {
      for (const cycle of views.keys()) observe(stateAt(cycle), cycle, cycle === views.length - 1);
    };
    const lookUp = (name) => {
      onLookUp?.(name);
      return variableOf(name) === absent ? undefined : bind(name);
    };
    const recording = { circuit, faults: [], stateAt, play };
    return new Run(recording, original.expectation, { lookUp, controller });
  }
  return { variables: signals, variableOf, runOf };
}
