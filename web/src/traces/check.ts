// From a trace to a verdict on its products. The command and the page both come here.

import type { Multiplier } from "../designs/product.ts";
import type { Divergence } from "../engine/checkpoint.ts";
import { InputError, need } from "../input/errors.ts";
import { exponentOf } from "../math/diagnosis/algorithms.ts";
import type { Diagnosis } from "../math/diagnosis/diagnose.ts";
import type { WrongStep } from "../tester/first-wrong.ts";
import type { Follower, Shape } from "../tester/follower.ts";
import type { Ports } from "../tester/ports.ts";
import { type Computes, factorOf } from "../tester/recognise.ts";
import { listed, NO_PORT, ROLES } from "../tester/settings.ts";
import { hostBuses, hostScopes, hostTransfers, identifyModel, type LoadModel } from "./built-in.ts";
import { type Bus, busesOf, Columns, Sampled } from "./columns.ts";
import { Finder, type Finding, requireScope } from "./find.ts";
import type { Mapping } from "./mapping.ts";
import { excerptRound, openProduct } from "./open.ts";
import { hasFailed, judgeTransfers, type TracedProduct } from "./products.ts";
import type { Trace } from "./reader.ts";
import { below, scopeOf } from "./readings.ts";

/** Plain data. */
export interface TraceReport {
  timescale: string;
  cutAt: number | undefined;
  scope: string;
  /** By their whole paths. */
  ports: Ports;
  /** With nothing left to work out. */
  mapping: Mapping;
  /** The id of our own model, if it is a trace of one. */
  model?: string;
  computes: Computes;
  shape: Shape;
  /** When each cycle but the first begins. */
  edges: readonly number[];
  products: TracedProduct[];
  diagnosis: Diagnosis | undefined;
  /** These two are of the first product that failed. */
  follower?: Follower;
  divergence?: (Divergence | WrongStep) & { time: number };
}

type Verdicts = Omit<TraceReport, "timescale" | "cutAt">;

function mappingOf(
  { guess: { scope }, reading }: Finding,
  { op, bits, rbits, m }: Computes,
  given: Mapping,
): Mapping {
  const { ports, handshake, latency, words, memory } = reading;
  const short = (name: string): string =>
    name.startsWith(below(scope, "")) ? name.slice(below(scope, "").length) : name;
  const shortened = (names: Record<string, string | undefined>): Record<string, string> =>
    Object.fromEntries(
      Object.entries(names).flatMap(([role, name]) => (name ? [[role, short(name)]] : [])),
    );
  return {
    ...given,
    scope,
    ports: { ...Object.fromEntries(ROLES.map((role) => [role, NO_PORT])), ...shortened(ports) },
    ...{ handshake, latency, words, op, bits, rbits },
    memory: memory && {
      ...memory,
      addresses: shortened(memory.addresses),
      write: short(memory.write),
    },
    m: m === undefined ? undefined : `0x${m.toString(16)}`,
  };
}

function checkForeign(trace: Trace, buses: readonly Bus[], given: Mapping): Verdicts {
  const finder = new Finder(given);
  const { finding, columns } = finder.find(trace, buses);
  const { guess, reading, claim } = finding;
  const { ports, memory } = reading;
  const computes = finder.computes(finding);
  const names = [
    ...Object.values(ports),
    ...Object.values(memory?.addresses ?? {}),
    ...Object.keys(given.ties ?? {}).map((name) => guess.resolve(name)),
    memory?.write,
  ];
  const used = guess.buses.filter(({ name }) => names.includes(name));
  const sampled = new Sampled(columns ?? new Columns(trace, used), used, ports.clock);
  const r = factorOf(computes);
  const rules = {
    r,
    isModular: computes.op !== "mul",
    m: computes.m,
    isUnreduced: given.unreduced,
    hasHandshake: Boolean(ports.start ?? ports.done),
    cutAt: trace.cutAt,
  };
  const widths = {
    operands: computes.bits,
    result: claim.resultBits,
    word: reading.widths[ports.x],
  };
  return {
    ...judgeTransfers(finder.transfers(sampled, guess, reading), sampled, rules, widths),
    ...{ scope: guess.scope, ports, computes, edges: sampled.edges },
    mapping: mappingOf(finding, computes, given),
    shape: { bits: computes.bits, r },
  };
}

async function checkBuiltIn(
  trace: Trace,
  buses: readonly Bus[],
  given: Mapping,
  load: LoadModel,
): Promise<Verdicts | undefined> {
  const chosen =
    given.scope === undefined
      ? undefined
      : requireScope([...new Set(buses.map(({ name }) => scopeOf(name)))], given.scope);
  const scopes = hostScopes(buses).filter((scope) => (chosen ?? scope) === scope);
  if (scopes.length === 0 || given.ports?.x) return undefined;
  const columns = new Columns(
    trace,
    scopes.flatMap((scope) => hostBuses(buses, scope)),
  );
  const found: { scope: string; sampled: Sampled; multiplier: Multiplier }[] = [];
  for (const scope of scopes) {
    const sampled = new Sampled(columns, hostBuses(buses, scope), below(scope, "clk_i"));
    need(
      sampled.edges.length > 0,
      `${below(scope, "clk_i")} never rises in this trace. Dump the signals after both edges of the clock.`,
    );
    const isInsideOne = found.some((outer) => scope.startsWith(below(outer.scope, "")));
    const multiplier = isInsideOne
      ? undefined
      : await identifyModel(sampled, scope, trace.variables, load);
    if (multiplier) found.push({ scope, sampled, multiplier });
  }
  need(
    found.length < 2,
    `There are several multipliers: ${listed(found.map(({ scope }) => scope))}. Choose one with --scope PATH.`,
  );
  const [only] = found;
  if (!only) {
    throw new InputError(
      `No product was found. ${scopes[0]} has our host port, but no built model takes what is written to it. Its size may be another, or its first product may be missing. Products of polynomials are not checked in traces.`,
    );
  }
  const { scope, sampled, multiplier } = only;
  const { id, bits, operation } = multiplier.model.info;
  const { factor, isUnreduced } = multiplier.design;
  const [r, isModular] = [factor.value, operation === "modular"];
  const rules = { r, isModular, isUnreduced, hasHandshake: true, cutAt: trace.cutAt };
  const [clock, start, done, data, result] = [
    "clk_i",
    "start_i",
    "done_o",
    "host_wdata_i",
    "host_rdata_o",
  ].map((name) => below(scope, name)) as [string, string, string, string, string];
  return {
    ...judgeTransfers(hostTransfers(sampled, scope, multiplier), sampled, rules, {
      operands: bits,
    }),
    scope,
    ports: { clock, start, done, x: data, y: data, m: rules.isModular ? data : undefined, result },
    mapping: { scope },
    model: id,
    computes: rules.isModular ? { op: "montmul", bits, rbits: exponentOf(r) } : { op: "mul", bits },
    shape: { bits, r },
    edges: sampled.edges,
  };
}

/** It throws if it cannot find the multiplier, or has to ask. */
export async function checkTrace(
  trace: Trace,
  given: Mapping,
  load: LoadModel,
): Promise<TraceReport> {
  const buses = busesOf(trace.variables);
  const verdicts =
    (await checkBuiltIn(trace, buses, given, load)) ?? checkForeign(trace, buses, given);
  const report: TraceReport = { timescale: trace.timescale, cutAt: trace.cutAt, ...verdicts };
  const index = report.products.findIndex(hasFailed);
  if (index < 0) return report;

  const excerpt = excerptRound(trace, report, index);
  const { run, follower } = openProduct(
    excerpt,
    report,
    index,
    report.model === undefined ? undefined : await load(report.model),
  );
  const { divergence } = run;
  const signal =
    report.model && divergence
      ? below(report.scope, divergence.signal)
      : (divergence?.signal ?? "");
  return {
    ...report,
    follower,
    divergence: divergence && { ...divergence, signal, time: excerpt.times[divergence.cycle] ?? 0 },
  };
}
