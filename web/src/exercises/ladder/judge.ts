// Compiles a student's module and holds it against its exercise.
import type { Build } from "../../compiler/compile.ts";
import { type Diagnostic, diagnosticsOf } from "../../compiler/diagnostic.ts";
import { readBigInt } from "../../engine/bits.ts";
import { InputError, need } from "../../input/errors.ts";
import { diagnose } from "../../math/diagnosis/diagnose.ts";
import { formatCount } from "../../math/format-number.ts";
import { type Compile, compileOwn } from "../../tester/compile-own.ts";
import type { Hardware } from "../../tester/driver.ts";
import { examine, startOwn, type Verdict } from "../../tester/examine.ts";
import { type PortInfo, portsOf } from "../../tester/ports.ts";
import type { Settings } from "../../tester/settings.ts";
import { type Files, Sources } from "../../tester/sources.ts";
import { circumstanceText } from "../../tester/wording.ts";
import { fileOf, type Rung, type UnitBench, type Values } from "./rung.ts";

/** Plain data. */
export interface Judgement {
  /** Nothing if it is right. */
  miss?: string;
  /** Its only fault is that it is over its budget. */
  isSlow?: boolean;
  /** If there is an error among them, the source was no attempt. */
  diagnostics: readonly Diagnostic[];
}

const PORT = /(input|output) +logic *(?:\[(\d+):0\])? *(\w+)/g;
const MOST_LATENCY = 8;

const AS_MULTIPLIER: Settings = {
  ports: {
    reset: "rst_i",
    start: "start_i",
    done: "done_o",
    x: "x_i",
    y: "y_i",
    m: "m_i",
    result: "result_o",
  },
  op: "montmul",
  rbits: 16,
  start: "pulse",
  maxCycles: 500,
  count: 3000,
};

function requirePorts({ starter }: Rung, ports: readonly PortInfo[]): void {
  const wanted = [...starter.matchAll(PORT)];
  for (const [declaration, direction, top = 0, name] of wanted) {
    const { width, isInput } = ports.find((port) => port.name === name) ?? {};
    const isKept = width === Number(top) + 1 && isInput === (direction === "input");
    need(isKept, `Keep the ports as they are given: ${declaration.replace(/ +/g, " ")}.`);
  }
  need(ports.length === wanted.length, "Keep the ports as they are given, and add none.");
}

function refuseDivision({ dividers: [place] }: Build): string | undefined {
  return (
    place &&
    `Line ${place.line} divides, with % or /. That simulates, but it is no answer: synthesis makes a whole ` +
      "divider of it, with a subtracter for every bit of the quotient, and doing without one is the point."
  );
}

function simulate(
  { machine, signals }: Hardware,
  cycles: readonly Values[],
  names: string[],
): Values[] {
  const outputs = names.map((name) => signals.get(name));
  return cycles.map((inputs) => {
    machine.clock(inputs);
    return Object.fromEntries(
      outputs.map((signal) => [signal.name, readBigInt(machine.state, signal)]),
    );
  });
}

function show(values: Values): string {
  return Object.entries(values)
    .map(([name, value]) => `${name} = ${value}`)
    .join(", ");
}

function missOfUnit(hardware: Hardware, bench: UnitBench, latency: number): string | undefined {
  const cycles = bench.cycles();
  const expected = bench.reference(cycles);
  const names = Object.keys(expected[0] ?? {});
  const seen = simulate(hardware, [...cycles, ...cycles.slice(0, MOST_LATENCY + 1)], names);
  const wrongCycles = (wanted: readonly Values[], delay = latency): number[] =>
    [...wanted.keys()].filter((at) =>
      names.some((name) => wanted[at]?.[name] !== seen[at + delay]?.[name]),
    );
  const wrong = wrongCycles(expected);
  const [first] = wrong;
  if (first === undefined) return undefined;

  const delay = [...Array(MOST_LATENCY).keys()].find(
    (other) => wrongCycles(expected, other).length === 0,
  );
  if (delay !== undefined)
    return `The values are right, but their latency is ${delay}, and must be ${latency}.`;

  const name = names.find((one) => expected[first]?.[one] !== seen[first + latency]?.[one]) ?? "";
  const observations = cycles.map((inputs, at) => ({
    ...bench.observe?.(inputs),
    r: 1n,
    expected: expected[at]?.[name] ?? 0n,
    actual: seen[at + latency]?.[name] ?? 0n,
  }));
  // The last cycle has none after it, which a slip in timing would need.
  const [, hint] =
    bench.slips?.find(([slip]) => wrongCycles(slip(cycles).slice(0, -1)).length === 0) ?? [];
  const general = hint
    ? undefined
    : diagnose(observations, { result: hardware.signals.get(name).type.width });
  const { actual, expected: right } = observations[first] ?? {};
  const example = `With ${show(cycles[first] ?? {})}, ${name} is ${actual}, not ${right}.`;
  const count = `${formatCount(wrong.length)} of ${formatCount(cycles.length)} cases fail.`;
  return [count, example, general?.kind === "unknown" ? "" : (hint ?? general?.text)]
    .join(" ")
    .trim();
}

function missOfMultiplier(verdict: Verdict): string | undefined {
  const { failure, diagnosis, wrongStep, wiring, streamLatency } = verdict;
  const { reset, done } = wiring.ports;
  if (failure) {
    const { x, y, m, actual, expected } = failure;
    const when = [`x = ${x}, y = ${y}`, m && `m = ${m}`, circumstanceText(failure)]
      .filter(Boolean)
      .join(", ");
    const what =
      actual === undefined ? `${done} never comes` : `the result is ${actual}, not ${expected}`;
    // The flags that a diagnosis offers would not help here.
    const cause = diagnosis?.kind === "timeout" ? "" : diagnosis?.text.replace(/ If a reset.*/, "");
    return [`With ${when}, ${what}.`, cause, wrongStep?.text].filter(Boolean).join(" ");
  }
  if (reset && wiring.resetLevel === 0)
    return `It works only while ${reset} is high, and the reset is active high.`;
  if (done && wiring.doneLevel === 0) return `${done} is low with the result, and must be high.`;
  const isPipeline = done || !wiring.latency || streamLatency !== undefined;
  return isPipeline ? undefined : "It is right only while its operands are held.";
}

async function judgeMultiplier(
  rung: Rung,
  files: Files,
  build: Build,
): Promise<Omit<Judgement, "diagnostics">> {
  const settings = { ...(rung.settings ?? AS_MULTIPLIER), top: rung.module };
  const { verdict, trouble } = await examine(files, settings, () => build);
  if (!verdict) return { miss: trouble?.[0]?.message ?? "It could not be tested." };
  const miss = missOfMultiplier(verdict);
  const [taken, budget] = [verdict.cycles?.max ?? 0, rung.budget ?? Number.POSITIVE_INFINITY];
  if (miss || taken <= budget) return { miss };
  const slow = `Every product is right, but takes up to ${taken} cycles, and the budget is ${budget}.`;
  return { miss: slow, isSlow: true };
}

/** With `isDry`, it only compiles them and looks at the ports. */
export async function judgeFiles(
  rung: Rung,
  files: Files,
  compile: Compile,
  isDry = false,
): Promise<Judgement> {
  try {
    const sources = new Sources(files);
    const top = sources.chooseTop(rung.module);
    const clock =
      rung.settings?.ports?.clock ?? (rung.starter.includes("clk_i") ? "clk_i" : "none");
    const { build } = await compileOwn(compile, sources, top, { ports: { clock } });
    const hardware = await startOwn(build);
    requirePorts(rung, portsOf(build, hardware));
    const judgement = { miss: refuseDivision(build), diagnostics: build.warnings };
    if (judgement.miss || isDry) return judgement;
    if (!rung.bench) return { ...judgement, ...(await judgeMultiplier(rung, files, build)) };
    return { ...judgement, miss: missOfUnit(hardware, rung.bench, rung.budget ?? 0) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { miss: error.message, diagnostics: diagnosticsOf(error) };
  }
}

export function judgeSource(
  rung: Rung,
  source: string,
  compile: Compile,
  isDry = false,
): Promise<Judgement> {
  return judgeFiles(rung, { [fileOf(rung)]: source }, compile, isDry);
}
