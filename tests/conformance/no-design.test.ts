// A run needs no design, no state machine and no host port: this circuit has none of them.
import { describe, expect, test } from "vitest";
import { defaultWatches } from "../../web/src/designs/figure-signals.ts";
import { narrate, stepBoundary, stepName } from "../../web/src/designs/narration.ts";
import { requireBreakpoint, searchBreakpoints } from "../../web/src/engine/breakpoints.ts";
import { changesOf } from "../../web/src/engine/changes.ts";
import { csvChunks, vcdChunks } from "../../web/src/engine/dumps.ts";
import { hierarchyOf } from "../../web/src/engine/hierarchy.ts";
import { memoriesOf } from "../../web/src/engine/memories.ts";
import { Run } from "../../web/src/engine/run.ts";
import { SignalTable } from "../../web/src/engine/signals.ts";
import { SimulatedRecording } from "../../web/src/engine/simulation.ts";
import { PHASES } from "../../web/src/engine/timeline.ts";
import { readVcd, throughVcd } from "../support/vcd.ts";

const WIRES = { clk: 1, go: 1, a: 4, b: 4 };
const REGISTERS = { left: 3, addend: 8, bits: 4, sum: 8, ready: 1 };
const SIGNALS = Object.entries({ ...WIRES, ...REGISTERS }).map(([name, width], offset) => {
  const kind = name in WIRES ? "wire" : "register";
  return { name, kind, type: { width }, dimensions: [], offset, lsb: 0 };
});

/** Four bits by four, a bit a cycle. */
function nextRegisters({ go, a, b, left, addend, bits, sum }) {
  if (go) return { left: 4, addend: a, bits: b, sum: 0, ready: 0 };
  if (left === 0) return {};
  const added = sum + (bits & 1) * addend;
  return { left: left - 1, addend: 2 * addend, bits: bits >> 1, sum: added, ready: left === 1 };
}

/** Each signal has one byte of the state. */
function shiftAndAdd() {
  const bytes = new Uint8Array(SIGNALS.length + 3);
  const values = () => Object.fromEntries(SIGNALS.map(({ name, offset }) => [name, bytes[offset]]));
  const write = (changes) => {
    for (const { name, offset } of SIGNALS) bytes[offset] = changes[name] ?? bytes[offset];
  };
  const machine = {
    state: new DataView(bytes.buffer),
    resetState: bytes.slice(),
    drive: write,
    clock: (inputs) => write({ ...nextRegisters(values()), ...inputs }),
    flip: (offset, bit) => bytes.set([bytes[offset] ^ (1 << bit)], offset),
    save: (into = new Uint8Array(bytes.length)) => Object.assign(into, bytes),
    restore: (snapshot) => bytes.set(snapshot),
  };
  const signals = new SignalTable("shift_add", SIGNALS);
  return { name: "shift_add", top: "shift_add", scopes: [], signals, fsms: [], machine };
}

function multiply(a, b, faults = []) {
  const protocol = {
    clock: "clk",
    startAt: 0,
    cycleLimit: 20,
    done: "ready",
    doneLevel: 1,
    doneFrom: 1,
    output: "sum",
    firstWordDelay: 0,
    lastWordDelay: 0,
    inputs: (cycle) => ({ go: cycle === 0, a, b }),
    decode: ([sum]) => sum,
  };
  const recording = new SimulatedRecording(shiftAndAdd(), protocol, { faults });
  return new Run(recording, { protocol, expected: BigInt(a * b), checkpoints: [] });
}

const simulated = multiply(13, 11);
const dump = throughVcd(simulated);

describe.each([
  ["a machine", simulated, ""],
  ["a file", dump.runOf(), "shift_add."],
])("from %s", (_, run, prefix) => {
  test("it has a verdict, phases and sentences", () => {
    expect([run.verdict, run.result]).toEqual(["passed", 143n]);
    expect(PHASES.map((phase) => run.timeline.cyclesIn(phase))).toEqual([1, 4, 0, 0]);
    expect([0, 2, 5].map((cycle) => narrate(undefined, run.frame(cycle), String))).toEqual([
      "The operands go in.",
      "The circuit is at work.",
      "The result is out: 143, as expected.",
    ]);
    expect(stepBoundary(undefined, run.frame(1), 1)).toBe(5);
  });

  test("the debugger has signals, waves and breakpoints for it", () => {
    const { circuit } = run;
    expect([hierarchyOf(circuit).signals.length, memoriesOf(circuit)]).toEqual([9, []]);
    const watches = defaultWatches([], run);
    expect([watches[0], watches.at(-1)]).toEqual([`${prefix}sum`, `${prefix}ready`]);
    expect(changesOf(run, [circuit.signals.get(watches[0])])).toEqual([
      { cycles: [0, 2, 3, 5], values: [0, 13, 39, 143] },
    ]);

    const breakpoint = { kind: "if", text: "sum == 39" };
    const search = searchBreakpoints(run, [breakpoint], (frame) => stepName(undefined, frame));
    let next = search.next();
    while (!next.done) next = search.next();
    expect(next.value).toEqual([[3, 4]]);
    expect(() => requireBreakpoint(run, { kind: "state", text: "RUN" })).toThrow(
      "has no state machine",
    );
  });
});

test("a wrong result fails, and so does one that never comes", () => {
  const struck = (signal, bit) => multiply(13, 11, [{ signal, bit, cycle: 1 }]).divergence;
  expect(struck("sum", 0)).toMatchObject({ signal: "sum", expected: 143n, actual: 144n });
  expect(struck("left", 2)).toMatchObject({ signal: "ready", kind: "missing", cycle: 20 });
});

test("its dump ticks its own clock", () => {
  const { valueAt } = readVcd([...vcdChunks(simulated)].join(""));
  expect([10, 15].map((time) => valueAt("shift_add.clk", time))).toEqual([1n, 0n]);
});

describe("with X or Z", () => {
  test.for(["ready", "sum"])("in %s, the result is not checked", (name) => {
    const run = dump.runOf({ unknown: dump.variableOf(name), from: 3 });
    expect([run.verdict, run.result]).toEqual(["not checked", undefined]);
    expect(narrate(undefined, run.frame(5), String)).toBe(
      `Not checked: the result, since the run has no value for ${name}.`,
    );
  });

  test("waves and exports show it, bit by bit in a dump", () => {
    const sum = dump.variableOf("sum");
    const run = dump.runOf({ unknown: sum, bits: 0b110n, from: 3 });
    expect(changesOf(run, [sum])[0].values).toEqual([0, 13, undefined, undefined]);
    expect([...csvChunks(run, [sum])].slice(3, 5)).toEqual(["2,compute,0xd\n", "3,compute,x\n"]);
    expect([...vcdChunks(run)].join("").match(/^b\S*x\S*/gm)).toEqual(["b00100xx1", "b10001xx1"]);
  });
});
