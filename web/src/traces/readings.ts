// The ways in which a scope's signals might be a multiplier's ports, by their names and widths.
import { cross } from "d3-array";
import { need } from "../input/errors.ts";
import { range } from "../math/arrays.ts";
import { quoted } from "../math/format-number.ts";
import { RESET_NAME, rankOf } from "../tester/ports.ts";
import { NO_PORT, ROLES, type Role } from "../tester/settings.ts";
import type { Bus, Sampled } from "./columns.ts";
import { type Mapping, type Memory, NUMBERS, ORDERS, type Words } from "./mapping.ts";
import type { Reading } from "./transfers.ts";

type Ports = Reading["ports"];
type Timing = Pick<Reading, "handshake" | "latency" | "words" | "memory">;

export const CLOCK_NAME = /cl(oc)?k(?!_?(en|cnt|count|div|period))|^ck$/i;
/** A testbench's own answer would always be right. */
const REFERENCE_NAME = /exp|gold|ref|model|correct|want|check/i;
const COUNTER_NAME = /addr|count|cnt|index|idx|^[ijk]$|len|state|seed|error|fail|pass/i;
const INWARD = /(^|_)(i|in|din|input|s_axis)(_|$)|[a-z]In$|^in[A-Z]/;
const OUTWARD = /(^|_)(o|out|dout|output|m_axis|res|result)(_|$)|[a-z]Out$|^out[A-Z]/;
const MOST_NAMED = 3;
const MOST_UNNAMED = 5;
const MOST_LATENCY = 40;
const WORD_COUNTS = [2, 4, 8, 16, 32, 64, 128, 3, 6, 12];

export function scopeOf(name: string): string {
  return name.slice(0, Math.max(0, name.lastIndexOf(".")));
}

export function below(scope: string, name: string): string {
  return scope ? `${scope}.${name}` : name;
}

/** A logic analyser writes paths with slashes. */
export function leafOf(name: string): string {
  return name.replace(/.*[./]/, "");
}

export class ScopeGuess {
  readonly scope: string;
  /** By role, the likeliest first. Undefined stands for doing without. */
  readonly choices: Record<Role, (string | undefined)[]>;
  /** Whether x, y and the result are all known by their names. */
  readonly isPlain: boolean;
  private readonly own: readonly Bus[];
  private readonly all: ReadonlyMap<string, Bus>;
  private readonly given: Mapping;
  private readonly idsAbove: Set<number | undefined>;

  constructor(
    scope: string,
    scopes: ReadonlyMap<string, Bus[]>,
    all: ReadonlyMap<string, Bus>,
    given: Mapping,
  ) {
    this.scope = scope;
    this.all = all;
    this.given = given;
    const taken = ROLES.map((role) => this.givenPort(role));
    this.idsAbove = new Set(
      scope ? scopes.get(scopeOf(scope))?.map(({ parts }) => parts[0]?.id) : [],
    );
    this.own = (scopes.get(scope) ?? []).filter(({ name }) => !taken.includes(name));
    const guessed = this.guess();
    const entries = ROLES.map((role) => [
      role,
      given.ports?.[role] ? [this.givenPort(role)] : guessed[role],
    ]);
    this.choices = Object.fromEntries(entries);
    this.isPlain = (["x", "y", "result"] as const).every(
      (role) => given.ports?.[role] ?? this.named(role).length > 0,
    );
  }

  /** Every signal that a reading may use. */
  get buses(): Bus[] {
    const ties = Object.keys(this.given.ties ?? {}).map((name) => this.resolve(name));
    const memories = this.choices.result.flatMap((name) => [
      this.sibling(name, "we"),
      this.sibling(name, "addr"),
    ]);
    const addresses = NUMBERS.flatMap((role) =>
      this.choices[role].map((name) => this.sibling(name, "addr")),
    );
    const { addresses: stated = {}, write } = this.givenMemory() ?? {};
    const names = [
      ...Object.values(this.choices).flat(),
      ...ties,
      ...memories,
      ...addresses,
      ...Object.values(stated),
      write,
    ];
    return [...new Set(names)].flatMap((name) => this.all.get(name ?? "") ?? []);
  }

  /** A name below the scope, or else a whole path. */
  resolve(name: string): string {
    const path = [below(this.scope, name), name].find((one) => this.all.has(one));
    need(
      path !== undefined,
      `${this.scope || "The trace"} has no signal ${quoted(name)}. \`modmul signals FILE\` lists them.`,
    );
    return path as string;
  }

  /** A scope that names a modulus is no plain multiplier, whatever product it has inside. */
  hasModulusBeside({ x, y, result }: Ports): boolean {
    const isWide = (name: string): boolean => 2 * this.widthOf(name) > this.widthOf(x);
    return (
      this.given.op !== "mul" &&
      this.named("m").some(
        (name) =>
          ![x, y, result].includes(name) &&
          isWide(name) &&
          this.widthOf(name) < this.widthOf(x) + 8,
      )
    );
  }

  /** The likeliest first. Each comes with the ways of timing it. */
  *wirings(clock: string | undefined): Generator<Ports> {
    const { choices } = this;
    const [reset] = choices.reset;
    for (const [result, m, x, y] of cross(choices.result, choices.m).flatMap((head) =>
      cross(choices.x, choices.y).map((tail) => [...head, ...tail]),
    )) {
      if (!x || !y || !result || [x, y, m].includes(result)) continue;
      const isShared = x === y && (m ?? x) === x;
      const isMirrored =
        choices.x.includes(y) &&
        choices.y.includes(x) &&
        choices.x.indexOf(y) < choices.x.indexOf(x);
      if (!isShared && (x === y || m === x || m === y || isMirrored)) continue;
      yield { clock, reset, x, y, m, result };
    }
  }

  *readings(wiring: Ports, sampled: Sampled, isInWords: boolean): Generator<Reading> {
    const widths = Object.fromEntries(
      NUMBERS.flatMap((role) => wiring[role] ?? []).map((name) => [name, this.widthOf(name)]),
    );
    for (const [done, start] of cross(this.choices.done, this.choices.start)) {
      if (start && start === done) continue;
      const ports = { ...wiring, start, done };
      const timings = isInWords ? this.wordTimings(ports, sampled) : this.wholeTimings(ports);
      for (const timing of timings) yield { ports, widths, ...timing };
    }
  }

  private widthOf(name: string): number {
    return this.all.get(name)?.width ?? 0;
  }

  private givenPort(role: Role): string | undefined {
    const name = this.given.ports?.[role];
    return name && name !== NO_PORT ? this.resolve(name) : undefined;
  }

  private givenMemory(): Memory | undefined {
    const { memory } = this.given;
    if (!memory) return undefined;
    const addresses = Object.entries(memory.addresses).map(([role, name]) => [
      role,
      this.resolve(name),
    ]);
    return {
      ...memory,
      addresses: Object.fromEntries(addresses),
      write: this.resolve(memory.write),
    };
  }

  /** `opa_addr` for `opa_data`. */
  private sibling(name: string | undefined, suffix: "addr" | "we"): string | undefined {
    const stem = name?.replace(/_?[rw]?data(_[io])?$/i, "");
    const pattern =
      suffix === "we" ? /^_?(we|wen|wr|wr_en|write)(_o)?$/i : /^_?[rw]?addr(ess)?(_o)?$/i;
    if (stem === undefined || stem === name) return undefined;
    return this.own.find(
      (bus) => bus.name.startsWith(stem) && pattern.test(bus.name.slice(stem.length)),
    )?.name;
  }

  private fitting(role: Role): Bus[] {
    const isOutput = role === "done" || role === "result";
    const isFlag = !NUMBERS.includes(role as "x");
    return this.own.filter(({ name, width, parts: [first] }) => {
      const leaf = leafOf(name);
      if ((width === 1) !== isFlag || first?.direction === (isOutput ? "in" : "out")) return false;
      if ((isOutput ? INWARD : OUTWARD).test(leaf)) return false;
      if (!isFlag && (REFERENCE_NAME.test(leaf) || COUNTER_NAME.test(leaf))) return false;
      return !first?.isConstant || role === "m";
    });
  }

  /** An FST file says which signals are ports. In a VCD, a port is often known in the scope above too. */
  private isPort({ name, parts: [first] }: Bus): boolean {
    const isNamedAbove =
      this.scope.includes(".") && this.all.has(below(scopeOf(this.scope), leafOf(name)));
    return first?.direction !== undefined || isNamedAbove || this.idsAbove.has(first?.id);
  }

  private named(role: Exclude<Role, "clock" | "reset">): string[] {
    const rank = ({ name }: Bus): number => rankOf(role, leafOf(name));
    const known = this.fitting(role).filter((bus) => Number.isFinite(rank(bus)));
    const ports = known.filter((bus) => this.isPort(bus));
    const ranked = (ports.length > 0 ? ports : known).sort((a, b) => rank(a) - rank(b));
    return ranked.slice(0, MOST_NAMED).map(({ name }) => name);
  }

  private namedOrAny(role: (typeof NUMBERS)[number]): string[] {
    const named = this.named(role);
    if (named.length > 0) return named;
    const others = NUMBERS.flatMap((other) => this.named(other).slice(0, 1));
    const free = this.fitting(role).filter(
      ({ name, parts }) => !others.includes(name) && !parts[0]?.isConstant,
    );
    const ports = free.filter((bus) => this.isPort(bus));
    return (ports.length > 2 ? ports : free).slice(0, MOST_UNNAMED).map(({ name }) => name);
  }

  private guess(): ScopeGuess["choices"] {
    const flags = this.own.filter(({ width }) => width === 1).map(({ name }) => name);
    const clocks = flags.filter((name) => CLOCK_NAME.test(leafOf(name))).slice(0, MOST_NAMED);
    const dones = this.given.latency === undefined ? this.named("done") : [];
    // Where a signal plainly says done, doing without it would hide that it comes at the wrong time.
    const plainDones = dones.filter(
      (name) => rankOf("done", leafOf(name)) === 0 || OUTWARD.test(leafOf(name)),
    );
    const moduli = this.given.op === "mul" || this.given.m ? [] : this.namedOrAny("m");
    return {
      clock: clocks.length > 0 ? clocks : [undefined],
      reset: [flags.find((name) => RESET_NAME.test(leafOf(name)))],
      start: [...this.named("start"), undefined],
      done: plainDones.length > 0 ? plainDones : [...dones, undefined],
      x: this.namedOrAny("x"),
      y: this.namedOrAny("y"),
      m: [...moduli, undefined],
      result: this.namedOrAny("result"),
    };
  }

  private wholeTimings({ clock, start, done, x, y }: Ports): Timing[] {
    const { handshake, latency, words, memory } = this.given;
    if (x === y || words || memory || this.sibling(x, "addr")) return [];
    const latencies = latency === undefined && clock ? range(MOST_LATENCY) : [latency ?? 0];
    const kinds = start ? (["pulse", "stream"] as const) : ([done ? "stream" : "pulse"] as const);
    const delayed = cross(
      latencies,
      kinds,
      (cycles, kind): Timing => ({ handshake: kind, latency: cycles }),
    );
    const withDone: Timing[] = [
      { handshake: "pulse" },
      ...(start ? [{ handshake: "stream" as const }] : delayed),
    ];
    const settled: Timing[] = latency === undefined ? [{ handshake: "settled" }] : [];
    const all = done ? withDone : [...(clock || latency !== undefined ? delayed : []), ...settled];
    return all.filter((timing) => (handshake ?? timing.handshake) === timing.handshake);
  }

  private wordTimings(ports: Ports, sampled: Sampled): Timing[] {
    const { start, done, x, y, m } = ports;
    if (!start || !done) return [];
    const { order: givenOrder, ...stated } = this.given.words ?? {};
    const orders = givenOrder ? [givenOrder] : ORDERS;
    const memories = this.memoriesOf(ports, orders);
    if (memories.length > 0) return memories.map((memory) => ({ handshake: "pulse", memory }));

    const [starts = [], dones = []] = [start, done].map((name) => sampled.spansAt(name, 1n));
    const firstDone = dones.find(([from]) => from > (starts[0]?.[0] ?? 0))?.[0] ?? 0;
    const nextStart = starts.find(([from]) => from > firstDone)?.[0] ?? Number.POSITIVE_INFINITY;
    const strobes = (spans: typeof starts, from: number, to: number): number =>
      spans.reduce(
        (sum, span) => sum + Math.max(0, Math.min(span[1], to) - Math.max(span[0], from)),
        0,
      );
    const [taken, given] = [strobes(starts, 0, firstDone), strobes(dones, firstDone, nextStart)];
    const [[firstStart = 0] = []] = starts;
    const isHeld = !sampled.changes(x).some((cycle) => cycle > firstStart && cycle < firstDone);
    const sequences: Words["sequence"][] =
      x === y
        ? m
          ? [
              ["x", "y", "m"],
              ["m", "x", "y"],
            ]
          : [["x", "y"]]
        : [undefined];

    const layouts = sequences.flatMap((sequence) => {
      const strobed = taken / (sequence?.length ?? 1);
      const seen = [strobed, given, given / 2, given - 1].filter(
        (count) => count > 1 && Number.isInteger(count),
      );
      const counts = stated.operand
        ? [stated.operand]
        : isHeld && taken < 2
          ? [1]
          : [...new Set(seen.length > 0 ? seen : WORD_COUNTS)];
      return counts.flatMap((operand) => {
        const results = new Set(
          stated.result ? [stated.result] : [given, operand, 2 * operand].filter(Boolean),
        );
        return cross(taken > 1 ? [undefined, 0] : [0, 1], [undefined, 0, 1]).flatMap(
          ([startDelay, doneDelay]) =>
            [...results]
              .filter((result) => operand * result > 1)
              .map((result) => ({ operand, result, startDelay, doneDelay, sequence })),
        );
      });
    });
    return cross(
      layouts,
      orders,
      (layout, order): Timing => ({ handshake: "stream", words: { ...layout, ...stated, order } }),
    );
  }

  private memoriesOf(ports: Ports, orders: readonly Memory["order"][]): Memory[] {
    const stated = this.givenMemory();
    if (stated) return [stated];
    const addresses = Object.fromEntries(
      NUMBERS.map((role) => [role, this.sibling(ports[role], "addr")]),
    );
    const write = this.sibling(ports.result, "we");
    if (!write || !addresses.result || !addresses.x) return [];
    return cross([1, 0, 2], orders, (readDelay, order) => ({ order, addresses, write, readDelay }));
  }
}
